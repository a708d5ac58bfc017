import { randomUUID } from 'node:crypto';
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import type { Client, ClientConfig, PoolConfig } from 'pg';
import { codeOf, messageOf } from '../errors.ts';
import { type Database, type Engine, FALLBACK_POLL_MS, LOCK_TIMEOUT_MS } from './engine.ts';
import { withNamedStatements } from './statement-names.ts';

const CHANNEL = 'tutti_commits';
const PAGE = 500;

/** SQLSTATE classes for connections, resources, locks and shutdowns; then the system's own codes. */
const FAILURE_CODE = /^(08|25006|25P03|28|3D|53|55P03|57|58|XX|E[A-Z_]+$)/;
const FAILURE_MESSAGE =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|cached plan must not change/;

/**
 * A process that freezes or is cut off while it holds the write lock would stop all the others. The
 * database ends its transaction after this much silence, which is less than they wait for the lock.
 */
const SILENCE_LIMIT_MS = 10_000;

/** Compiling a statement that only looks costly takes over a second, however few rows it touches. */
const NO_COMPILING = 'set local jit = off';

/**
 * How long the writer trusts what it remembers. A plan that was made for a small table scans it, and would
 * be kept until the table is next analysed. And a row that is changed by hand takes no turn at the lock.
 */
const MEMORY_MS = 5_000;

/** The tables live in the connection's current schema, so one database can hold several workspaces. */
export async function openPostgres(connectionString: string): Promise<Engine> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Counts and sums come back as strings unless told otherwise; Tutti's all fit a double exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const config: ClientConfig = {
    connectionString,
    types,
    fallback_application_name: 'tutti',
    connectionTimeoutMillis: 10_000,
    // Without probes, a connection to a machine that has vanished waits for its answer for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 5_000,
  };

  const pool = (own: PoolConfig) => {
    const connections = new pg.Pool({ ...config, ...own });
    // A dead connection fails its next query, and the pool replaces it. Unheard, it ends the process.
    connections.on('error', ignore).on('connect', (client) => client.on('error', ignore));
    return new PostgresDialect({ pool: withNamedStatements(connections) });
  };
  const dialect = pool({ max: 1, pipeline: true });
  const reader: Database = new Kysely({ dialect: pool({ max: 8 }) });
  const writer: Database = new Kysely({ dialect });
  /** Tells this process's notices from the others'. */
  const self = randomUUID();
  let rememberedSince = performance.now();
  /** Each holder of the lock takes the next number, so a gap shows that another had it in between. */
  const turns = { areCounted: false, last: Number.NaN, hasGap: true };

  let listener: Client | undefined;
  let poll: NodeJS.Timeout | undefined;

  return {
    reader,
    writer,
    dialect,
    othersMayHaveWritten: () => turns.hasGap,
    types: { bytewiseText: sql`text collate "C"`, rowKey: 'bigint' },

    // Through a cursor, so that the rows come a page at a time and the query keeps to one core.
    readLong: <Row>(
      { sql: text, parameters }: CompiledQuery<Row>,
      giveWay: (ranMs: number) => Promise<void>,
    ) =>
      reader.transaction().execute(async (connection) => {
        await connection.executeQuery(
          CompiledQuery.raw(`${NO_COMPILING}; set local cursor_tuple_fraction = 1`),
        );
        await connection.executeQuery(
          CompiledQuery.raw(`declare scan no scroll cursor for ${text}`, [...parameters]),
        );
        const all: Row[] = [];
        let began = performance.now();
        for await (const rows of pagesOfCursor<Row>(connection)) {
          all.push(...rows);
          if (rows.length === PAGE) await giveWay(performance.now() - began);
          began = performance.now();
        }
        return all;
      }),

    async begin(connection) {
      const forgets = performance.now() - rememberedSince > MEMORY_MS;
      if (forgets) rememberedSince = performance.now();
      const { rows } = await connection.executeQuery<{ turn: number }>(
        CompiledQuery.raw(`begin;
          ${forgets ? 'discard plans' : ''};
          ${NO_COMPILING};
          set local lock_timeout = ${LOCK_TIMEOUT_MS};
          set local idle_in_transaction_session_timeout = ${SILENCE_LIMIT_MS};
          set local tcp_user_timeout = ${SILENCE_LIMIT_MS};
          select pg_advisory_xact_lock(hashtext('tutti'), hashtext(current_schema()));
          ${turns.areCounted ? '' : 'create sequence if not exists write_turns'};
          select nextval('write_turns') as turn`),
      );
      const turn = rows[0]?.turn ?? Number.NaN;
      turns.hasGap = forgets || turn !== turns.last + 1;
      turns.last = turn;
    },

    async othersAreWaiting() {
      const { rows } = await sql`
        select from pg_locks join pg_database on pg_database.oid = database
        where not granted and locktype = 'advisory' and datname = current_database()
          and classid = hashtext('tutti')::oid and objid = hashtext(current_schema())::oid`.execute(reader);
      return rows.length > 0;
    },

    executeAll: (connection, statements) =>
      connection
        .getExecutor()
        .provideConnection((line) =>
          Promise.all(statements.map((statement) => line.executeQuery(statement))),
        ),

    async commit(connection) {
      await connection.executeQuery(CompiledQuery.raw(`notify ${CHANNEL}, '${self}'; commit`));
      turns.areCounted = true;
    },

    watch(onCommit) {
      const listen = async () => {
        const client = new pg.Client(config);
        listener = client;
        const drop = () => {
          if (listener === client) listener = undefined;
          client.end().catch(ignore);
        };
        client.on('notification', ({ payload }) => payload !== self && onCommit()).on('error', drop);
        await client
          .connect()
          .then(() => client.query(`listen ${CHANNEL}`))
          .then(onCommit, drop);
      };
      void listen();
      poll = setInterval(() => (listener ? onCommit() : void listen()), FALLBACK_POLL_MS).unref();
    },

    snapshot: (read) => reader.transaction().setIsolationLevel('repeatable read').execute(read),

    async *scan(connection, table) {
      await sql`declare scan no scroll cursor for table ${sql.id(table)}`.execute(connection);
      yield* pagesOfCursor<Record<string, unknown>>(connection);
      await sql`close scan`.execute(connection);
    },

    async backUp(connection, label, conceal) {
      // The upgrade would do the same to these tables, in this very transaction.
      await conceal?.(connection);
      const { rows } = await sql<{ home: string; name: string }>`
        select table_schema as home, table_name as name from information_schema.tables
        where table_schema = current_schema() and table_type = 'BASE TABLE'`.execute(connection);
      for (const { home, name } of rows) {
        const schema = `${home}-${label}`;
        await sql`create schema if not exists ${sql.id(schema)}`.execute(connection);
        await sql`create table ${sql.id(schema, name)} as table ${sql.id(name)}`.execute(connection);
      }
    },

    async wipe(tables) {
      for (const table of tables) await sql`vacuum full ${sql.id(table)}`.execute(writer);
    },

    isFailure: (error) => FAILURE_CODE.test(codeOf(error)) || FAILURE_MESSAGE.test(messageOf(error)),

    async close() {
      clearInterval(poll);
      await Promise.all([listener?.end(), reader.destroy(), writer.destroy()]);
    },
  };
}

async function* pagesOfCursor<Row>(connection: Database): AsyncGenerator<Row[]> {
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE)} from scan`.execute(connection);
    if (rows.length === 0) return;
    yield rows;
  }
}

function ignore(): void {}
