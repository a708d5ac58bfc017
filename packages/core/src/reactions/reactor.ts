import type { Actor, EventName } from '@tutti/events';
import { Pump, readEvents, turnOf } from '@tutti/store';
import type { Kernel } from '../context/kernel.ts';
import { isHistory } from '../declare/history.ts';
import { type Server, subscriptionsOf } from '../declare/server.ts';
import { coreTables } from '../tables.ts';
import { type Attempt, prepareAttempt } from './attempt.ts';
import { Backlog } from './backlog.ts';
import { readCursor, saveCursor } from './cursor.ts';
import { nextParked, type Parked, unpark } from './parking.ts';

const BATCH = 200;
const GATHER_MS = 50;
/** How long it leaves the work to another process that it finds at it. */
const STAND_BY_MS = 200;
/** How many ignored events the saved cursor may trail by. Skipping them again costs one query. */
const LAZY_CURSOR = 1_000;

/** Walks one server through the log. Any number of processes may do so at once, and the first is left to it. */
export class Reactor {
  readonly events: readonly EventName[];
  readonly #kernel: Kernel;
  readonly #server: Server;
  readonly #pump: Pump;
  readonly #waiting = new Set<{ head: number; caller: Actor | undefined; release: () => void }>();
  /** Every event up to here is handled, ignored or parked. */
  #position = -1;
  /** The saved cursor, as this process last found or left it. */
  #cursor: number | undefined;
  #hasParked = false;
  /** Whether any process has reacted since this one last looked for parked events. */
  #mayHaveParked = true;
  /** Whose events have filled a whole batch since it was last up to date. */
  #floodedBy: string | undefined;
  #steppedAt = -Infinity;
  #gathering: NodeJS.Timeout | undefined;
  #retryTimer: NodeJS.Timeout | undefined;
  #endRest: (() => void) | undefined;

  constructor(kernel: Kernel, server: Server) {
    this.events = subscriptionsOf(server);
    this.#kernel = kernel;
    this.#server = server;
    this.#pump = new Pump(
      () => this.#step(),
      (err) => kernel.log.warn({ err, server: server.name }, 'Reactions are waiting for the database'),
    );
  }

  get position(): number {
    return this.#position;
  }

  readonly wake = (): void => this.#pump.wake();

  /** For news from the bus. The first is handled at once, and what follows closely is gathered into a batch. */
  readonly notify = (): void => {
    if (this.#gathering) return;
    const waitMs = this.#steppedAt + GATHER_MS - performance.now();
    if (waitMs > 0) this.#wakeAfter(waitMs);
    else this.wake();
  };

  /** Waits until the log up to `head` is handled, but a `caller` not for another's bulk. Gives a sentence for whatever is still missing. */
  async catchUp(head: number, patienceMs: number, caller?: Actor): Promise<string[]> {
    if (this.#position < head && !this.#skipTo(head) && !(caller && this.#isOthersBulk(head, caller)))
      await this.#reach(head, patienceMs, caller);
    const { name } = this.#server;
    const missing = [];
    if (this.#position < head)
      missing.push(`${name} is still catching up, so the latest changes may be missing.`);
    if (this.#hasParked)
      missing.push(`${name} has parked events, whose effects are missing: see list-parked-events.`);
    return missing;
  }

  async stop(): Promise<void> {
    await this.#pump.stop();
    clearTimeout(this.#gathering);
    clearTimeout(this.#retryTimer);
    for (const waiter of this.#waiting) waiter.release();
  }

  #wakeAfter(ms: number): void {
    clearTimeout(this.#gathering);
    this.#gathering = setTimeout(() => {
      this.#gathering = undefined;
      this.wake();
    }, ms);
  }

  /** Most calls follow events that do not concern their server, which the log's tail shows with no query. */
  #skipTo(head: number): boolean {
    const stretch = { after: this.#position, through: head, names: this.events, limit: 1 };
    const isClear = !this.#hasParked && this.#kernel.store.tail.read(stretch)?.items.length === 0;
    if (isClear) this.#position = head;
    return isClear;
  }

  /** Whether what is left to handle is another caller's flood, or nothing but another's import or large undo. */
  #isOthersBulk(head: number, caller: Actor): boolean {
    if (this.#floodedBy !== undefined && this.#floodedBy !== turnOf(caller)) return true;
    const stretch = { after: this.#position, through: head, names: this.events, limit: BATCH };
    const { tail, presence } = this.#kernel.store;
    const isBulk = (actor: Actor) =>
      isHistory(actor)
        ? actor.id !== caller.id
        : turnOf(actor) !== turnOf(caller) && presence.isFlooding(turnOf(actor));
    const left = tail.read(stretch)?.items ?? [];
    return left.length > 0 && left.every(({ actor }) => isBulk(actor));
  }

  #reach(head: number, patienceMs: number, caller: Actor | undefined): Promise<void> {
    return new Promise((resolve) => {
      const release = () => {
        clearTimeout(timer);
        this.#waiting.delete(waiter);
        resolve();
      };
      const timer = setTimeout(release, patienceMs);
      const waiter = { head, caller, release };
      this.#waiting.add(waiter);
      this.#endRest?.();
      this.wake();
    });
  }

  async #step(): Promise<void> {
    this.#steppedAt = performance.now();
    const { store } = this.#kernel;
    const head = await store.head();
    const saved = await readCursor(store.db, this.#server.name);
    const standsBy = saved !== (this.#cursor ?? saved) && this.#waiting.size === 0;
    this.#mayHaveParked ||= saved !== this.#cursor;
    this.#cursor = saved;
    const reached = standsBy ? saved : await this.#handleBatch(saved, head);
    if (this.#hasParked || this.#mayHaveParked) await this.#retryParked();

    this.#position = Math.max(this.#position, reached);
    for (const waiter of this.#waiting) if (waiter.head <= this.#position) waiter.release();
    if (reached >= head) this.#floodedBy = undefined;
    else if (standsBy) this.#wakeAfter(STAND_BY_MS);
    else this.wake();
  }

  /** Handles the next batch of events up to `head`, and says how far that got. */
  async #handleBatch(saved: number, head: number): Promise<number> {
    const { store } = this.#kernel;
    const { name, reactions } = this.#server;
    const after = Math.max(saved, this.#position);
    if (after >= head) return after;

    const { events, reached } = await store.follow({
      after,
      through: head,
      names: this.events,
      limit: BATCH,
    });
    const concerns = events.length > 0 ? await reactions[0]?.select?.(store.db) : undefined;
    const due = events.filter(
      (event) => (concerns?.(event) ?? true) && reactions.every(({ when }) => when?.(event) ?? true),
    );
    if (due.length === 0 && reached - saved < LAZY_CURSOR) return reached;

    const caller = due[0] ? turnOf(due[0].actor) : name;
    const isFlood = due.length === BATCH && due.every(({ actor }) => turnOf(actor) === caller);
    if (isFlood) this.#noticeFlood(caller);

    const attempts: Attempt[] = [];
    for (const event of due) attempts.push(await prepareAttempt(this.#kernel, this.#server, event));
    const backlog = new Backlog(reactions, attempts);
    this.#mayHaveParked = true;

    do {
      const began = performance.now();
      await this.#commitSlice(backlog, reached, store.presence.sliceMs(caller));
      if (backlog.nextSeq || reached < head) await this.#rest(caller, performance.now() - began);
    } while (backlog.nextSeq);
    return reached;
  }

  /** Calls may have begun to wait before the flood showed. */
  #noticeFlood(turn: string): void {
    this.#floodedBy = turn;
    for (const { caller, release } of this.#waiting) if (caller && turnOf(caller) !== turn) release();
  }

  /** Gives way between two slices, unless or until a call waits for this server. */
  async #rest(caller: string, ranMs: number): Promise<void> {
    if (this.#waiting.size > 0) return;
    await new Promise<void>((resolve) => {
      this.#endRest = resolve;
      void this.#kernel.store.presence.giveWay(caller, ranMs).then(resolve);
    });
  }

  /** Commits as many of a batch's reactions as fit into `sliceMs`. */
  #commitSlice(backlog: Backlog, reached: number, sliceMs: number): Promise<void> {
    const { name } = this.#server;
    return this.#kernel.store.writeInBackground(async (scope) => {
      // Another process may have got here first. This check is what makes a reaction take effect once.
      const cursor = await readCursor(scope.db, name);
      backlog.dropThrough(cursor);
      const until = performance.now() + sliceMs;
      do await backlog.advance(scope);
      while (backlog.nextSeq && performance.now() < until);
      const through = backlog.nextSeq ? backlog.nextSeq - 1 : reached;
      if (through <= cursor) return;
      await saveCursor(scope.db, name, through);
      if (cursor === this.#cursor) this.#cursor = through;
    }, name);
  }

  async #retryParked(): Promise<void> {
    const db = coreTables(this.#kernel.store.db);
    let parked = await nextParked(db, this.#server.name);
    const due = parked.filter(({ retryAt }) => Date.parse(retryAt) <= Date.now());
    if (due.length > 0) {
      await this.#retry(due);
      parked = await nextParked(db, this.#server.name);
    }

    const [next] = parked;
    [this.#hasParked, this.#mayHaveParked] = [next !== undefined, false];
    clearTimeout(this.#retryTimer);
    if (next)
      this.#retryTimer = setTimeout(this.wake, Math.max(0, Date.parse(next.retryAt) - Date.now())).unref();
  }

  async #retry(due: readonly Parked[]): Promise<void> {
    const { store } = this.#kernel;
    const attempts = new Map<Parked, Attempt>();
    for (const parked of due.toSorted((a, b) => a.seq - b.seq)) {
      const [event] = await readEvents(store.db, { after: parked.seq - 1, limit: 1 });
      if (event) attempts.set(parked, await prepareAttempt(this.#kernel, this.#server, event));
    }
    await store.write(async (scope) => {
      for (const [parked, attempt] of attempts) {
        if (await unpark(coreTables(scope.db), parked)) await attempt.run(scope, parked.attempts);
      }
    });
  }
}
