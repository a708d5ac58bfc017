import { once } from 'node:events';
import type { Caller } from '@tutti/core';
import type { EventName, StreamFrame } from '@tutti/events';
import type { WebSocket } from 'ws';

/** Past this much unsent data a watcher gets no more. It loses nothing: its events wait in the log. */
const HIGH_WATER_BYTES = 1_000_000;
const FLUSH_PATIENCE_MS = 1_000;

export interface Interest {
  caller: Caller;
  /** Undefined for every event. */
  names: readonly EventName[] | undefined;
  spans: boolean;
  /** Whether events come abridged, and spans without their arguments. */
  light: boolean;
}

/** One WebSocket client, and how far through the log it has been taken. */
export class Watcher {
  readonly interest: Interest;
  /** The same for watchers that see the same events, so that they can share a frame. */
  readonly view: string;
  position: number;
  readonly #socket: WebSocket;
  readonly #onDrain: () => void;
  #responsive = true;

  constructor(socket: WebSocket, interest: Interest, position: number, onDrain: () => void) {
    this.interest = interest;
    const { role, projects, servers, actor, keyId } = interest.caller;
    this.view = JSON.stringify([
      role,
      servers,
      projects && [projects, actor.id, keyId],
      interest.names,
      interest.light,
    ]);
    this.position = position;
    this.#socket = socket;
    this.#onDrain = onDrain;
    socket.on('pong', () => {
      this.#responsive = true;
    });
  }

  get isReady(): boolean {
    return this.#socket.bufferedAmount < HIGH_WATER_BYTES;
  }

  send(frame: Buffer): void {
    const fills = this.#socket.bufferedAmount + frame.length >= HIGH_WATER_BYTES / 2;
    this.#socket.send(frame, { binary: false }, fills ? this.#onDrain : undefined);
  }

  /** Resolves once the client has read all that was sent, or has had a fair chance to. */
  async flushed(): Promise<void> {
    this.#socket.ping();
    await once(this.#socket, 'pong', { signal: AbortSignal.timeout(FLUSH_PATIENCE_MS) }).catch(() => {});
  }

  /** Drops a client that has not read as far as the last heartbeat. It can resume from its last event. */
  heartbeat(): void {
    if (!this.#responsive) return this.#socket.terminate();
    this.#responsive = false;
    this.#socket.ping();
    this.send(encode({ type: 'heartbeat' }));
  }

  close(code = 1001, reason = 'Tutti is stopping'): void {
    this.#socket.close(code, reason);
    this.#socket.terminate();
  }
}

export function encode(frame: StreamFrame): Buffer {
  return Buffer.from(JSON.stringify(frame));
}
