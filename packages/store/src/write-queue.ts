import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Engine } from './engines/engine.ts';
import { StorageError } from './errors.ts';
import { appendEvents } from './log/event-log.ts';
import { recordSpans, type SpanDraft } from './log/span-log.ts';
import { transact, WriteScope } from './transaction.ts';

const LARGEST_GROUP = 256;
/** How long a write that no one waits for lingers, in the hope of sharing a commit. */
const LINGER_MS = 150;

interface Job {
  /** Does the work, and returns what answers its caller once the commit is safe. */
  run(scope: WriteScope): Promise<() => void>;
  fail(error: unknown): void;
}

interface Hooks {
  /** Runs first under the lock. By throwing, it refuses the whole group. */
  guard(db: Database): Promise<void>;
  onCommit(events: readonly string[]): void;
}

/** Lets writes that arrive together share one commit, and so one wait for the disk. */
export class WriteQueue {
  readonly #engine: Engine;
  readonly #hooks: Hooks;
  readonly #waiting: Job[] = [];
  /** The newest write. Writes end in the order that they came. */
  #last: Promise<unknown> | undefined;
  #draining: Promise<void> | undefined;
  #lingering: NodeJS.Timeout | undefined;

  constructor(engine: Engine, hooks: Hooks) {
    this.#engine = engine;
    this.#hooks = hooks;
  }

  write<R>(work: (scope: WriteScope) => Promise<R>, { linger }: { linger: boolean }): Promise<R> {
    const written = new Promise<R>((resolve, reject) => {
      const run = async (scope: WriteScope) => {
        const outcome = await scope.attempt(work);
        return () => (outcome.status === 'fulfilled' ? resolve(outcome.value) : reject(outcome.reason));
      };
      this.#waiting.push({ run, fail: reject });
      if (linger) this.#linger();
      else this.#flush();
    });
    this.#last = written;
    return written;
  }

  /** A lingering write of one span, which needs no savepoint. */
  record(span: SpanDraft): Promise<void> {
    const written = new Promise<void>((resolve, reject) => {
      const run = async (scope: WriteScope) => {
        scope.spans.push(span);
        return resolve;
      };
      this.#waiting.push({ run, fail: reject });
      this.#linger();
    });
    this.#last = written;
    return written;
  }

  /** Resolves once the writes queued so far are done, however many follow them. */
  async flushed(): Promise<void> {
    this.#flush();
    await Promise.allSettled([this.#last]);
  }

  /** Resolves once nothing is queued. */
  async idle(): Promise<void> {
    this.#flush();
    await this.#draining;
  }

  #linger(): void {
    this.#lingering ??= setTimeout(() => this.#flush(), LINGER_MS);
  }

  #flush(): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
    if (this.#waiting.length > 0) this.#draining ??= this.#drain();
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      await this.#commit(this.#waiting.splice(0, LARGEST_GROUP));
    }
    this.#draining = undefined;
  }

  async #commit(group: readonly Job[]): Promise<void> {
    const answers: (() => void)[] = [];
    let events: string[] = [];
    try {
      await transact(this.#engine, async (db) => {
        await this.#hooks.guard(db);
        const scope = new WriteScope(this.#engine, db);
        for (const job of group) answers.push(await job.run(scope));
        events = await appendEvents(db, scope.events);
        await recordSpans(db, scope.spans);
      });
    } catch (error) {
      for (const job of group) job.fail(StorageError.from(error));
      return;
    }
    for (const answer of answers) answer();
    this.#hooks.onCommit(events);
  }
}
