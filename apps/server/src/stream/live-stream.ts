import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Access,
  type Caller,
  identityOf,
  type Log,
  mayChangeClientsView,
  Pump,
  type Suite,
  ToolError,
  visibleEvents,
  visibleSpans,
  withoutDeletedWords,
} from '@tutti/core';
import type { Envelope } from '@tutti/events';
import { eventsHead, readSpanPage, type Store } from '@tutti/store';
import type { WebSocket } from 'ws';
import { abridged } from './abridge.ts';
import { encode, type Interest, Watcher } from './watcher.ts';

const FRAME = { limit: 500, bytes: 2 ** 20 };
/** The pause after a round, in which a busy log gathers the next batch. */
const BATCH_MS = 4;
const HEARTBEAT_MS = 15_000;
const MOST_FOR_A_CALLER = 500;
const POLICY_VIOLATION = 1008;

/**
 * Takes each watcher through the log. Catching up and following live are the same thing: watchers
 * at the same place with the same view share one read and one frame, and those that keep up converge.
 */
export class LiveStream {
  readonly #store: Store;
  readonly #access: Access;
  readonly #watchers = new Set<Watcher>();
  readonly #pump: Pump;
  readonly #heartbeat: NodeJS.Timeout;
  #spanPosition = 0;

  constructor(suite: Suite, log: Log) {
    this.#store = suite.store;
    this.#access = suite.access;
    this.#pump = new Pump(
      () => this.#round(),
      (err) => log.warn({ err }, 'The stream is waiting for the database'),
    );
    suite.bus.subscribePattern('*', this.#pump.wake);
    // Spans are not events, so the bus does not tell of them.
    suite.store.onCommit(this.#pump.wake);
    this.#heartbeat = setInterval(() => {
      for (const watcher of this.#watchers) watcher.heartbeat();
    }, HEARTBEAT_MS);
  }

  checkRoomFor(caller: Caller): void {
    const own = [...this.#watchers].filter(
      ({ interest }) => identityOf(interest.caller) === identityOf(caller),
    );
    if (own.length < MOST_FOR_A_CALLER) return;
    throw new ToolError('too_many_requests', `A person or key may keep ${MOST_FOR_A_CALLER} streams open.`);
  }

  add(socket: WebSocket, interest: Interest, from: { seq: number; spanSeq: number }): void {
    if (this.#spanWatchers().length === 0) this.#spanPosition = from.spanSeq;
    const watcher = new Watcher(socket, interest, from.seq, this.#pump.wake);
    this.#watchers.add(watcher);
    const unwatch = this.#access.watch(interest.caller, () => {
      this.#watchers.delete(watcher);
      watcher.close(POLICY_VIOLATION, 'Your access has changed');
    });
    socket
      .on('error', () => socket.terminate())
      .on('close', () => {
        this.#watchers.delete(watcher);
        unwatch();
      });
    watcher.send(encode({ type: 'hello', workspaceId: this.#store.workspaceId, seq: from.seq }));
    this.#pump.wake();
  }

  /** A watcher that keeps up gets every event so far. Any other finds the rest where it resumes. */
  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#pump.stop();
    if (this.#watchers.size > 0) await this.#sendEvents().catch(() => {});
    await Promise.all([...this.#watchers].map((watcher) => watcher.flushed()));
    for (const watcher of this.#watchers) watcher.close();
  }

  async #round(): Promise<void> {
    if (this.#watchers.size === 0) return;
    const behind = [await this.#sendEvents(), await this.#sendSpans()].includes(true);
    if (behind) this.#pump.wake();
    await sleep(behind ? 0 : BATCH_MS);
  }

  /** Says whether some watcher has more to come. */
  async #sendEvents(): Promise<boolean> {
    const head = await eventsHead(this.#store.db);
    // No one gets an event from after they were shut out.
    await this.#access.review();
    const groups = new Map<string, [Watcher, ...Watcher[]]>();
    for (const watcher of this.#watchers) {
      if (watcher.position >= head || !watcher.isReady) continue;
      const key = `${watcher.position} ${watcher.view}`;
      if (!groups.get(key)?.push(watcher)) groups.set(key, [watcher]);
    }

    let behind = false;
    for (const group of groups.values()) {
      const [{ position, interest }] = group;
      const { events: batch, reached } = await this.#store.follow({
        after: position,
        through: head,
        names: interest.names,
        ...FRAME,
      });
      const frame = await this.#frameOf(batch, interest);
      for (const watcher of group) {
        if (frame) watcher.send(frame);
        watcher.position = reached;
      }
      behind ||= reached < head;
    }
    return behind;
  }

  async #frameOf(batch: readonly Envelope[], { caller, light }: Interest): Promise<Buffer | false> {
    if (caller.role === 'client')
      return batch.some((event) => mayChangeClientsView(caller, event)) && encode({ type: 'changed' });
    const events = await withoutDeletedWords(this.#store.db, visibleEvents(caller, batch));
    return events.length > 0 && encode({ type: 'events', events: light ? events.map(abridged) : events });
  }

  async #sendSpans(): Promise<boolean> {
    if (this.#spanWatchers().length === 0) return false;
    const { items: batch, hasMore } = await readSpanPage(this.#store.db, {
      after: this.#spanPosition,
      ...FRAME,
    });
    const light = batch.map((span) => ({ ...span, arguments: null }));
    this.#spanPosition = batch.at(-1)?.seq ?? this.#spanPosition;
    for (const watcher of this.#spanWatchers()) {
      const spans = visibleSpans(watcher.interest.caller, watcher.interest.light ? light : batch);
      if (spans.length > 0 && watcher.isReady) watcher.send(encode({ type: 'spans', spans }));
    }
    return hasMore;
  }

  #spanWatchers(): Watcher[] {
    return [...this.#watchers].filter((watcher) => watcher.interest.spans);
  }
}
