import { closeSync, fstatSync, futimesSync, openSync, watch } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { backup } from '@photostructure/sqlite';
import { CompiledQuery, Kysely, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { codeOf } from '../errors.ts';
import { type Database, type Engine, FALLBACK_POLL_MS, LOCK_TIMEOUT_MS } from './engine.ts';
import { refuseLostDatabase } from './lost-database.ts';
import { ReaderThreads } from './reader-threads.ts';
import { openSqliteFile, type SqliteFile } from './sqlite-file.ts';

const FAILURE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|NOMEM|CORRUPT|NOTADB|READONLY|CANTOPEN|PROTOCOL|PERM)/;

/** Commits with an upgrade, as the file's `user_version`, so that a crash only puts the wipe off. */
const WIPE_DUE = 1;

/** A process that has waited this long for the lock keeps ringing the bell. */
const IMPATIENT_MS = 100;

const common = {
  types: { bytewiseText: sql`text`, rowKey: 'integer' },
  async executeAll(connection, statements) {
    for (const statement of statements) await connection.executeQuery(statement);
  },
  isFailure: (error) => FAILURE.test(codeOf(error)),
  async *scan(connection, table) {
    const rows = connection
      .withTables<Record<string, Record<string, unknown>>>()
      .selectFrom(table)
      .selectAll();
    for await (const row of rows.stream()) yield [row];
  },
} satisfies Partial<Engine>;

export const databaseFile = (dataDir: string) => join(dataDir, 'tutti.db');

/** One file in `dataDir`, which any number of processes may have open. */
export async function openSqlite(dataDir: string, { toRestore = false } = {}): Promise<Engine> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = databaseFile(dataDir);
  const bellPath = join(dataDir, 'tutti.db-bell');
  if (!toRestore) refuseLostDatabase(file, bellPath);
  // SQLite gives its side files the mode of this one.
  closeSync(openSync(file, 'a', 0o600));

  // SQLite's own wait for a lock would block the event loop.
  const writing = await whenUnlocked(() => openSqliteFile(file, { timeout: 0 }));
  await whenUnlocked(() => writing.pragma('journal_mode = wal'));
  writing.pragma('synchronous = full');
  const reading = openSqliteFile(file);
  reading.pragma('query_only = on');

  // Watching the write-ahead log misses commits, so each commit touches this file.
  const bell = openSync(bellPath, 'a', 0o600);
  // Others find a commit by polling if this fails, and the commit must still be answered.
  const ring = () => bestEffort(() => futimesSync(bell, new Date(), new Date()));
  const listening = new AbortController();

  const reader = connect(reading);
  const threads = new ReaderThreads(file);

  return {
    ...common,
    reader,
    writer: connect(writing),
    dialect: dialectOf(writing),
    othersMayHaveWritten: othersCommits(writing),
    readLong: (query, giveWay) => threads.read(query, giveWay),
    snapshot: (read) => reader.transaction().execute(read),

    begin(connection) {
      const since = performance.now();
      return whenUnlocked(() => {
        if (performance.now() - since > IMPATIENT_MS) ring();
        // A deferred transaction would fail as soon as another process had committed since its first read.
        return run(connection, 'begin immediate');
      });
    },

    // No one else can commit meanwhile, so only those who wait ring.
    othersAreWaiting: async () => Date.now() - fstatSync(bell).mtimeMs < IMPATIENT_MS,

    async commit(connection) {
      await run(connection, 'commit');
      ring();
    },

    watch(onCommit) {
      const hasNews = othersCommits(writing);
      const check = () => bestEffort(() => hasNews() && onCommit());
      bestEffort(() => watch(bellPath, { persistent: false, signal: listening.signal }, check));
      const poll = setInterval(check, FALLBACK_POLL_MS).unref();
      listening.signal.addEventListener('abort', () => clearInterval(poll));
    },

    async backUp(_connection, label, conceal) {
      const folder = join(dataDir, 'backups');
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // What a crash leaves under this name is removed when the upgrade is tried again.
      const unfinished = join(folder, 'unfinished.db');
      for (const ending of ['', '-wal', '-shm']) await rm(unfinished + ending, { force: true });
      await backup(reading, unfinished);
      if (conceal) {
        await amend(unfinished, conceal);
        writing.pragma(`user_version = ${WIPE_DUE}`);
      }
      await rename(unfinished, join(folder, `${label}.db`));
    },

    async wipe() {
      if (writing.pragma('user_version', { simple: true }) !== WIPE_DUE) return;
      await whenUnlocked(() => writing.exec('vacuum'));
      // Nothing is being served yet, so this may block while another process finishes a read.
      writing.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`);
      const isBusy = writing.pragma('wal_checkpoint(truncate)', { simple: true });
      if (!isBusy) writing.pragma('user_version = 0');
      writing.pragma('busy_timeout = 0');
    },

    async close() {
      listening.abort();
      closeSync(bell);
      await threads.close();
      reading.close();
      writing.close();
    },
  };
}

/** A private database for tests. It has one connection, so a read waits for a write in progress. */
export function openMemory(): Engine {
  const memory = openSqliteFile(':memory:');
  const database = connect(memory);
  return {
    ...common,
    reader: database,
    writer: database,
    dialect: dialectOf(memory),
    othersMayHaveWritten: () => true,
    readLong: async (query) => (await database.executeQuery(query)).rows,
    othersAreWaiting: async () => false,
    begin: (connection) => run(connection, 'begin'),
    commit: (connection) => run(connection, 'commit'),
    snapshot: (read) => database.transaction().execute(read),
    watch: () => {},
    backUp: async () => {},
    wipe: async () => {},
    close: async () => memory.close(),
  };
}

/** Gives a function that says whether another connection has committed since it last did. Only that moves the data version. */
function othersCommits(handle: SqliteFile): () => boolean {
  const dataVersion = handle.prepare('pragma data_version').pluck();
  let seen: unknown;
  return () => {
    const before = seen;
    seen = dataVersion.get();
    return seen !== before;
  };
}

/** Changes a file that no one else has open, and leaves nothing of what it held in its free pages. */
async function amend(file: string, change: (db: Database) => Promise<void>): Promise<void> {
  const handle = openSqliteFile(file);
  try {
    await connect(handle).transaction().execute(change);
    handle.exec('vacuum');
  } finally {
    handle.close();
  }
}

/** Kysely prepares every statement anew, which costs more than running most of them. */
function dialectOf(handle: SqliteFile): SqliteDialect {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod(text) {
      const statement = handle.prepare(text);
      return {
        reader: statement.columns().length > 0,
        all: (values): unknown[] => statement.all(...values),
        run: (values) => statement.run(...values),
        iterate: (values) => statement.iterate(...values),
      };
    },
  });
  const database = { prepare: (text: string) => statements.memo(text), close: () => handle.close() };
  return new SqliteDialect({ database });
}

function connect(handle: SqliteFile): Database {
  return new Kysely({ dialect: dialectOf(handle) });
}

async function run(connection: Database, statement: string): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw(statement));
}

async function whenUnlocked<R>(attempt: () => R | Promise<R>): Promise<R> {
  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(1 + Math.random() * 4);
    }
  }
}

function bestEffort(action: () => unknown): void {
  try {
    action();
  } catch {
    // The poll comes round again.
  }
}
