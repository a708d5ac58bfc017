import { CompiledQuery, type DialectAdapter, type Kysely, type QueryResult } from 'kysely';
import { groupBy } from '../batches.ts';
import type { Database, Engine } from '../engines/engine.ts';
import { type Answers, ReadMemo } from './read-memo.ts';
import { speaking } from './speaking.ts';
import { transact } from './transact.ts';

const SAVEPOINT = CompiledQuery.raw('savepoint attempt');
const RELEASE = CompiledQuery.raw('release savepoint attempt');
const ROLLBACK = CompiledQuery.raw('rollback to savepoint attempt');

/** How a table's gathered changes are written. */
export interface Gathering<Change> {
  readonly table: string;
  write(db: Database, changes: Change[]): Promise<unknown>;
}

/** Work that can fail alone. It gets its savepoint with its first statement, and so may never need one. */
interface Part {
  isOpen: boolean;
  /** How many changes had been gathered when it began, and how many were written when it opened. */
  readonly gathered: number;
  written: number;
}

const writers = new WeakMap<DialectAdapter, Writer>();

/** The writer behind a transaction's `db`. A read, a migration and a restore have none. */
export function writerOf<Tables>(db: Kysely<Tables>): Writer | undefined {
  return writers.get(db.getExecutor().adapter);
}

/**
 * Runs a store's transactions in as few statements as it can, since on PostgreSQL each is a round trip
 * under the lock. Those who use `db` see just what they would if every statement were run as it is given.
 */
export class Writer {
  readonly db: Database;
  readonly #engine: Engine;
  readonly #memo = new ReadMemo();
  /** Each counter's value, gathered changes included. Empty until they are read. */
  readonly counters = new Map<string, number>();
  #connection: Database | undefined;
  #parts: Part[] = [];
  #gathered: { by: Gathering<unknown>; change: unknown }[] = [];
  #written = 0;
  readonly #unwrittenTables = new Set<string>();
  /** Takes down the statements of gathered changes, to be sent together. */
  readonly #noting: Database;
  readonly #noted: CompiledQuery[] = [];
  /** After the storage has failed, SQLite may have rolled back, and would commit a further statement by itself. */
  #failure: unknown;
  #lastStatement: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.db = speaking(engine.dialect, (query) => this.execute(query));
    this.#noting = speaking(engine.dialect, async (query) => {
      this.#noted.push(query);
      return { rows: [] };
    });
    writers.set(this.db.getExecutor().adapter, this);
  }

  /** Runs `work` under the write lock, and commits all of it or none. */
  async transact(work: () => Promise<void>): Promise<void> {
    try {
      await transact(this.#engine, async (connection) => {
        [this.#connection, this.#failure] = [connection, undefined];
        if (this.#engine.othersMayHaveWritten()) this.#forget();
        try {
          await work();
          await this.#inTurn((db) => this.#writeGathered(db));
        } finally {
          this.#connection = undefined;
        }
      });
    } catch (error) {
      this.#forget();
      throw error;
    } finally {
      [this.#parts, this.#gathered, this.#written] = [[], [], 0];
      this.#unwrittenTables.clear();
      this.#noted.length = 0;
    }
  }

  /** If `work` fails, its changes are dropped and the transaction goes on. A failure of the storage is thrown. */
  async attempt<R>(work: () => Promise<R>): Promise<PromiseSettledResult<R>> {
    const part = { isOpen: false, gathered: this.#gathered.length, written: this.#written };
    this.#parts.push(part);
    try {
      const value = await work();
      if (part.isOpen) await this.#inTurn((db) => db.executeQuery(RELEASE));
      return { status: 'fulfilled', value };
    } catch (reason) {
      if (this.#engine.isFailure(reason)) throw reason;
      if (part.isOpen)
        await this.#inTurn((db) => db.executeQuery(ROLLBACK).then(() => db.executeQuery(RELEASE)));
      // What earlier parts had gathered may have been written inside this one, and is now due again.
      this.#gathered.length = part.gathered;
      this.#written = part.written;
      for (const { by } of this.#gathered.slice(part.written)) this.#unwrittenTables.add(by.table);
      this.#forget();
      return { status: 'rejected', reason };
    } finally {
      this.#parts.pop();
    }
  }

  execute<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (query.query.kind !== 'SelectQueryNode') this.#forget(query.sql);
    const opening = this.#parts.filter(({ isOpen }) => !isOpen);
    for (const part of opening) part.isOpen = true;

    return this.#inTurn(async (db) => {
      for (const part of opening) {
        await db.executeQuery(SAVEPOINT);
        part.written = this.#written;
      }
      for (const table of this.#unwrittenTables) if (query.sql.includes(table)) await this.#writeGathered(db);
      return db.executeQuery<Row>(query);
    });
  }

  /** The same for a query whose answers can be kept. */
  recall<Row>(query: CompiledQuery<Row>, answers: Answers<Row>): Promise<Row[]> {
    const read = async () => (await this.execute<Row>(query)).rows;
    return this.#memo.recall(answers, JSON.stringify(query.parameters), read);
  }

  /** Puts a change off until a statement names its table, or else until the commit. */
  gather<Change>(by: Gathering<Change>, change: Change): void {
    if (!this.#connection) throw ended();
    this.#memo.forget(by.table);
    this.#gathered.push({ by, change });
    this.#unwrittenTables.add(by.table);
  }

  async #writeGathered(db: Database): Promise<void> {
    const due = this.#gathered.slice(this.#written);
    this.#written = this.#gathered.length;
    this.#unwrittenTables.clear();
    for (const [gathering, own] of groupBy(due, ({ by }) => by)) {
      await gathering.write(
        this.#noting,
        own.map(({ change }) => change),
      );
    }
    await this.#engine.executeAll(db, this.#noted.splice(0));
  }

  #forget(statement?: string): void {
    this.#memo.forget(statement);
    if (statement?.includes('counters') ?? true) this.counters.clear();
  }

  #inTurn<R>(work: (connection: Database) => Promise<R>): Promise<R> {
    const done = this.#lastStatement.then(() => {
      if (!this.#connection) throw ended();
      if (this.#failure) throw this.#failure;
      return work(this.#connection);
    });
    this.#lastStatement = done.catch((error: unknown) => {
      if (this.#engine.isFailure(error)) this.#failure = error;
    });
    return done;
  }
}

const ended = () => new Error('This transaction has ended.');
