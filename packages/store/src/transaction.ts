import { CompiledQuery } from 'kysely';
import type { Database, Engine } from './engines/engine.ts';
import type { EventDraft } from './log/event-log.ts';
import type { SpanDraft } from './log/span-log.ts';

/** Runs `work` under the write lock, and commits all of it or none. */
export function transact<R>(engine: Engine, work: (db: Database) => Promise<R>): Promise<R> {
  return engine.writer.connection().execute(async (db) => {
    try {
      await engine.begin(db);
      const result = await work(db);
      await engine.commit(db);
      return result;
    } catch (error) {
      // After some failures the database has rolled back by itself, and refuses to do so again.
      await db.executeQuery(CompiledQuery.raw('rollback')).catch(() => {});
      throw error;
    }
  });
}

const SAVEPOINT = CompiledQuery.raw('savepoint attempt');
const RELEASE = CompiledQuery.raw('release savepoint attempt');
const ROLLBACK = CompiledQuery.raw('rollback to savepoint attempt');

/** A part of a write transaction, with the events and spans that commit if it does. */
export class WriteScope {
  readonly db: Database;
  readonly events: EventDraft[] = [];
  readonly spans: SpanDraft[] = [];
  readonly #engine: Engine;

  constructor(engine: Engine, db: Database) {
    this.#engine = engine;
    this.db = db;
  }

  /**
   * Runs `work` in a savepoint. If it fails, its rows, events and spans are dropped and the
   * transaction goes on. Only a failure of the storage is thrown, since it dooms the transaction.
   */
  async attempt<R>(work: (scope: WriteScope) => Promise<R>): Promise<PromiseSettledResult<R>> {
    const inner = new WriteScope(this.#engine, this.db);
    await this.db.executeQuery(SAVEPOINT);
    try {
      const value = await work(inner);
      await this.db.executeQuery(RELEASE);
      this.#adopt(inner);
      return { status: 'fulfilled', value };
    } catch (reason) {
      if (this.#engine.isFailure(reason)) throw reason;
      await this.db.executeQuery(ROLLBACK);
      await this.db.executeQuery(RELEASE);
      return { status: 'rejected', reason };
    }
  }

  /** The same with no savepoint, and so with no statement, for work that refuses only before it has changed a row. */
  async attemptUnguarded<R>(work: (scope: WriteScope) => Promise<R>): Promise<PromiseSettledResult<R>> {
    const inner = new WriteScope(this.#engine, this.db);
    const [outcome] = await Promise.allSettled([work(inner)]);
    if (outcome.status === 'fulfilled') this.#adopt(inner);
    return outcome;
  }

  #adopt(inner: WriteScope): void {
    for (const event of inner.events) this.events.push(event);
    for (const span of inner.spans) this.spans.push(span);
  }
}
