import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Engine } from '../engines/engine.ts';
import { StorageError } from '../errors.ts';
import { appendEvents, type StoredEvent } from '../log/event-log.ts';
import { recordSpans, type SpanDraft } from '../log/span-log.ts';
import { NOBODY, type Presence } from '../sharing/presence.ts';
import { Turns } from '../sharing/turns.ts';
import { WriteScope } from './write-scope.ts';
import { Writer } from './writer.ts';

const LARGEST_GROUP = 256;
const MOST_TURNS = 4;
/** A group that has run for this long takes no more writes. */
const LONGEST_GROUP_MS = 100;
/** How long a write that no one waits for lingers, in the hope of sharing a commit. */
const LINGER_MS = 150;

interface Job {
  /** Its place in the order of arrival. */
  readonly number: number;
  /** Does the work, and returns what answers its caller once the commit is safe. */
  run(scope: WriteScope): Promise<() => void>;
  fail(error: unknown): void;
}

interface Hooks {
  /** Runs first under the lock. By throwing, it refuses the whole group. */
  guard(db: Database): Promise<void>;
  onCommit(events: readonly StoredEvent[]): void;
}

/** Lets writes that arrive together share one commit, and so one wait for the disk. Callers take turns. */
export class WriteQueue {
  readonly #writer: Writer;
  readonly #presence: Presence;
  readonly #hooks: Hooks;
  readonly #writes = new Turns<Job>();
  /** Reactions and slices. They have commits of their own, so a caller never waits for more than one. */
  readonly #background = new Turns<Job>();
  #wasBackground = true;
  /** Spans cost next to nothing, and so go with the next commit. */
  readonly #records: Job[] = [];
  readonly #unfinished = new Map<Job, Promise<unknown>>();
  #arrivals = 0;
  #draining: Promise<void> | undefined;
  #lingering: NodeJS.Timeout | undefined;

  constructor(engine: Engine, presence: Presence, hooks: Hooks) {
    this.#writer = new Writer(engine);
    this.#presence = presence;
    this.#hooks = hooks;
  }

  write<R>(
    work: (scope: WriteScope) => Promise<R>,
    { caller, kind }: { caller: string; kind: 'awaited' | 'lingering' | 'background' },
  ): Promise<R> {
    const { job, done } = this.#open((scope) => scope.attempt(work));
    (kind === 'background' ? this.#background : this.#writes).add(caller, job);
    if (kind === 'lingering') this.#linger();
    else this.#flush();
    return done;
  }

  /** A lingering write of one span, which needs no savepoint. */
  record(span: SpanDraft): Promise<void> {
    const { job, done } = this.#open<void>(async (scope) => {
      scope.spans.push(span);
      return { status: 'fulfilled', value: undefined };
    });
    this.#records.push(job);
    this.#linger();
    return done;
  }

  /** Resolves once the writes queued so far are done, however many follow them. */
  async flushed(): Promise<void> {
    this.#flush();
    await Promise.allSettled(this.#unfinished.values());
  }

  /** Resolves once nothing is queued. */
  async idle(): Promise<void> {
    this.#flush();
    await this.#draining;
  }

  get hasWaitingCaller(): boolean {
    return this.#writes.size > this.#writes.countOf(NOBODY);
  }

  get #hasWaiting(): boolean {
    return this.#writes.size + this.#background.size + this.#records.length > 0;
  }

  #open<R>(attempt: (scope: WriteScope) => Promise<PromiseSettledResult<R>>): { job: Job; done: Promise<R> } {
    const job: Job = { number: this.#arrivals++, run: async () => () => {}, fail: () => {} };
    const done = new Promise<R>((resolve, reject) => {
      job.fail = reject;
      job.run = async (scope) => {
        const outcome = await attempt(scope);
        return () => (outcome.status === 'fulfilled' ? resolve(outcome.value) : reject(outcome.reason));
      };
    });
    this.#unfinished.set(job, done);
    return { job, done };
  }

  #linger(): void {
    this.#lingering ??= setTimeout(() => this.#flush(), LINGER_MS);
  }

  #flush(): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
    if (this.#hasWaiting) this.#draining ??= this.#drain();
  }

  async #drain(): Promise<void> {
    while (this.#hasWaiting) {
      await this.#gather();
      await this.#commit();
    }
    this.#draining = undefined;
  }

  /** Waits a turn of the event loop, and a few more for as long as each brings a lone caller's further writes. */
  async #gather(): Promise<void> {
    for (let turns = 0, waiting = -1; turns < MOST_TURNS && this.#writes.size > waiting; turns++) {
      waiting = this.#presence.hasSeveral ? Infinity : this.#writes.size;
      await nextTurn();
    }
  }

  /** Among several callers, a commit has one write of each, so that none waits for another's pile. */
  *#nextGroup(): Generator<Job> {
    const isBackground = this.#background.size > 0 && (this.#writes.size === 0 || !this.#wasBackground);
    this.#wasBackground = isBackground;
    const writes = isBackground ? this.#background : this.#writes;
    const count = Math.min(this.#presence.hasSeveral ? writes.callerCount : writes.size, LARGEST_GROUP);
    const until = performance.now() + (isBackground ? this.#presence.sliceMs(NOBODY) : LONGEST_GROUP_MS);
    for (let taken = 0; taken < count && (taken === 0 || performance.now() < until); taken++) {
      const job = writes.take();
      if (!job) break;
      // Spans are listed in the order that they are stored.
      const later = this.#records.findIndex(({ number }) => number > job.number);
      yield* this.#records.splice(0, later === -1 ? Infinity : later);
      yield job;
    }
    yield* this.#records.splice(0);
  }

  async #commit(): Promise<void> {
    const group: Job[] = [];
    const answers: (() => void)[] = [];
    let events: StoredEvent[] = [];
    try {
      await this.#writer.transact(async () => {
        const { db } = this.#writer;
        await this.#hooks.guard(db);
        const scope = new WriteScope(this.#writer);
        for (const job of this.#nextGroup()) {
          group.push(job);
          answers.push(await job.run(scope));
        }
        events = await appendEvents(db, scope.events);
        await recordSpans(db, scope.spans);
      });
    } catch (error) {
      // If the lock could not be had, none of those who wait should wait for it again.
      if (group.length === 0) {
        group.push(...this.#records.splice(0));
        for (const writes of [this.#writes, this.#background])
          for (let job = writes.take(); job; job = writes.take()) group.push(job);
      }
      for (const job of group) job.fail(StorageError.from(error));
      return;
    } finally {
      for (const job of group) this.#unfinished.delete(job);
    }
    for (const answer of answers) answer();
    this.#hooks.onCommit(events);
  }
}
