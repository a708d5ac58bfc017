import type { CompiledQuery, Dialect, Expression, Kysely } from 'kysely';

/** A connection before anyone has said which tables it has. Narrow it with `withTables`. */
export type Database = Kysely<unknown>;

/** Column types that the two databases spell differently. */
export interface ColumnTypes {
  /** Text that sorts byte by byte whatever the database's locale, such as a rank. */
  readonly bytewiseText: Expression<unknown>;
  /** A 64-bit integer that, as a primary key, is the row's own address in SQLite. */
  readonly rowKey: 'integer' | 'bigint';
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly reader: Database;
  readonly writer: Database;
  readonly dialect: Dialect;
  readonly types: ColumnTypes;
  /** Whether another process is waiting for the write lock, which this one has held for a while. */
  othersAreWaiting(): Promise<boolean>;
  /** Runs a query that may take long, without holding up this thread. If its rows are parsed here, it calls `giveWay` between pages. */
  readLong<Row>(query: CompiledQuery<Row>, giveWay: (ranMs: number) => Promise<void>): Promise<Row[]>;
  /** Opens a transaction on one of the writer's connections, holding the workspace's one write lock. */
  begin(connection: Database): Promise<void>;
  /** Under the lock: false only if it is certain that no other connection has written since this was last asked. */
  othersMayHaveWritten(): boolean;
  /** Runs statements of a transaction in order, in one round trip. None takes effect after one that fails. */
  executeAll(connection: Database, statements: readonly CompiledQuery[]): Promise<unknown>;
  /** Commits, and lets other processes know. */
  commit(connection: Database): Promise<void>;
  /** Calls back when another process may have committed. */
  watch(onCommit: () => void): void;
  /** Runs `read` on the data as it stood at one moment, while others go on writing. */
  snapshot<R>(read: (connection: Database) => Promise<R>): Promise<R>;
  /** Every row of a table within a snapshot, a few at a time. */
  scan(connection: Database, table: string): AsyncIterable<Record<string, unknown>[]>;
  /** Copies the data aside. The caller holds the write lock and has changed nothing yet. */
  backUp(connection: Database, label: string, conceal?: (copy: Database) => Promise<void>): Promise<void>;
  /** After an upgrade that concealed secrets in these tables, rids the storage of their old rows. */
  wipe(tables: readonly string[]): Promise<void>;
  /** Whether the storage itself failed, as opposed to the statement being wrong. */
  isFailure(error: unknown): boolean;
  close(): Promise<void>;
}

/** How long a write waits for the lock before it gives up. */
export const LOCK_TIMEOUT_MS = 15_000;

/** How often to look for other processes' commits, in case a notice was missed. */
export const FALLBACK_POLL_MS = 1_000;
