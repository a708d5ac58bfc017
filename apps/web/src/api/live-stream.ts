import type { Envelope, Span, StreamFrame } from '@tutti/events';
import { fromServer } from './http.ts';

export type StreamStatus = 'connecting' | 'live' | 'offline';

interface Signals {
  events: readonly Envelope[];
  spans: readonly Span[];
  status: StreamStatus;
  /** All that a client hears. */
  changed: undefined;
  /** The server now holds another log, so nothing that was read before is true. */
  replaced: undefined;
  /** A connection ended, or could not be made. */
  dropped: undefined;
}

/** Two missed heartbeats, and a little. */
const SILENCE_LIMIT_MS = 35_000;
const HELLO_LIMIT_MS = 4_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3_000;

/** The page's one WebSocket. It resumes after the last event it saw, with no gap and no repeat. Long texts come cut short. */
export class LiveStream {
  status: StreamStatus = 'connecting';
  readonly #listeners: { [Name in keyof Signals]: Set<(value: Signals[Name]) => void> } = {
    events: new Set(),
    spans: new Set(),
    status: new Set(),
    changed: new Set(),
    replaced: new Set(),
    dropped: new Set(),
  };
  #position: { workspaceId: string; seq: number } | undefined;
  #close: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  on<Name extends keyof Signals>(name: Name, listener: (value: Signals[Name]) => void): () => void {
    this.#listeners[name].add(listener);
    return () => this.#listeners[name].delete(listener);
  }

  /** Resolves once the first attempt has ended. What is read after that cannot miss an event. */
  async settled(): Promise<void> {
    if (this.status !== 'connecting') return;
    await new Promise<void>((resolve) => {
      const off = this.on('status', () => {
        off();
        resolve();
      });
    });
  }

  connect(): void {
    this.#close?.();
    const url = new URL('/ws?spans=true&light=true', location.origin.replace(/^http/, 'ws'));
    if (this.#position) url.searchParams.set('after', String(this.#position.seq));

    const socket = new WebSocket(url);
    const listening = new AbortController();
    const { signal } = listening;
    socket.addEventListener('message', ({ data }) => this.#receive(fromServer(String(data))), {
      signal,
    });
    socket.addEventListener('close', () => this.drop(), { signal });
    this.#close = () => {
      listening.abort();
      socket.close();
    };
    this.#after(HELLO_LIMIT_MS, () => this.drop());
  }

  /** Gives up on the connection, and tries again after a pause that grows. */
  drop(): void {
    this.#close?.();
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    this.#after(pause * (0.75 + Math.random() / 2), () => this.connect());
    this.#become('offline');
    this.#emit('dropped', undefined);
  }

  #receive(frame: StreamFrame): void {
    this.#after(SILENCE_LIMIT_MS, () => this.drop());
    if (frame.type === 'hello') this.#greet(frame);
    if (frame.type === 'changed') this.#emit('changed', undefined);
    if (frame.type === 'spans') this.#emit('spans', frame.spans);
    if (frame.type === 'events' && this.#position) {
      this.#position.seq = frame.events.at(-1)?.seq ?? this.#position.seq;
      this.#emit('events', frame.events);
    }
  }

  #greet({ workspaceId, seq }: { workspaceId: string; seq: number }): void {
    if (this.#position && (this.#position.workspaceId !== workspaceId || seq < this.#position.seq)) {
      this.#position = undefined;
      this.connect();
      this.#emit('replaced', undefined);
      return;
    }
    this.#position = { workspaceId, seq };
    this.#failures = 0;
    this.#become('live');
  }

  #become(status: StreamStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.#emit('status', status);
  }

  #after(delayMs: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delayMs);
  }

  #emit<Name extends keyof Signals>(name: Name, value: Signals[Name]): void {
    for (const listener of this.#listeners[name]) listener(value);
  }
}

export const stream = new LiveStream();
