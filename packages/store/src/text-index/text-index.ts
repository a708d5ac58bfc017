import { type Compilable, type Kysely, PostgresAdapter, sql } from 'kysely';
import { batches } from '../batches.ts';
import type { Database } from '../engines/engine.ts';
import { insertRows } from '../prepared.ts';
import { type Migration, required } from '../schema.ts';
import type { TextQuery } from './dialect.ts';
import { fts5 } from './fts5.ts';
import { tsvector } from './tsvector.ts';

type Rows = Record<string, { key: number; id: string; terms: string }>;

export interface IndexEntry {
  id: string;
  /** Each of lower-case letters, digits and characters beyond ASCII. With none, it leaves the index. */
  terms: readonly string[];
}

const dialectOf = <Tables>(db: Kysely<Tables>) =>
  db.getExecutor().adapter instanceof PostgresAdapter ? tsvector : fts5;

/**
 * Finds ids by their terms, on the database's own full-text index. Its owner splits text into terms, so both
 * databases find the same. They lie in a plain table, which a backup takes from one database to the other.
 */
export class TextIndex {
  readonly #table: string;

  constructor(table: string) {
    this.#table = table;
  }

  readonly create: Migration = async (db, types) => {
    await db.schema
      .createTable(this.#table)
      .addColumn('key', types.rowKey, (column) => column.primaryKey())
      .addColumn('id', 'text', (column) => required(column).unique())
      .addColumn('terms', 'text', required)
      .execute();
    for (const statement of dialectOf(db).index(this.#table)) await statement.execute(db);
  };

  /** Replaces what it has under these ids, which must all differ. Call it under the write lock. */
  async put(database: Database, entries: readonly IndexEntry[]): Promise<void> {
    const db = database.withTables<Rows>();
    for (const ids of batches(entries.map(({ id }) => id)))
      await db.deleteFrom(this.#table).where('id', 'in', ids).execute();

    const kept = entries.filter(({ terms }) => terms.length > 0);
    if (kept.length === 0) return;
    const { rows } = await sql<{ last: number | null }>`select max(key) as last from ${sql.id(this.#table)}`.execute(db);
    const first = (rows[0]?.last ?? 0) + 1;
    await insertRows(
      db,
      this.#table,
      kept.map(({ id, terms }, at) => ({ key: first + at, id, terms: [...new Set(terms)].join(' ') })),
    );
  }

  /** The ids that match, those last put first. It stops at the limit, however many more there are. */
  find<Tables>(db: Kysely<Tables>, query: TextQuery, limit: number): Compilable<{ id: string }> {
    const matches = dialectOf(db).matches(this.#table, query, limit);
    const ids = sql<{ id: string }>`select id from ${sql.id(this.#table)} where key in (${matches}) order by key desc`;
    return { compile: () => ids.compile(db) };
  }
}
