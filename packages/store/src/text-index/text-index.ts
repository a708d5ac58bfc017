import { type Compilable, type Kysely, PostgresAdapter, sql } from 'kysely';
import { batches } from '../batches.ts';
import { type Migration, required } from '../schema.ts';
import type { TextQuery } from './dialect.ts';
import { fts5 } from './fts5.ts';
import { tsvector } from './tsvector.ts';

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
  async put<Tables>(db: Kysely<Tables>, entries: readonly IndexEntry[]): Promise<void> {
    const table = sql.id(this.#table);
    for (const some of batches(entries, 256)) {
      await sql`delete from ${table} where id in (${sql.join(some.map(({ id }) => id))})`.execute(db);
      const rows = some
        .filter(({ terms }) => terms.length > 0)
        .map(({ id, terms }, at) => sql`(${sql.lit(at + 1)}, ${id}, ${[...new Set(terms)].join(' ')})`);
      if (rows.length === 0) continue;
      await sql`insert into ${table} (key, id, terms)
        select column1 + (select coalesce(max(key), 0) from ${table}), column2, column3
        from (values ${sql.join(rows)}) as added`.execute(db);
    }
  }

  /** The ids that match, those last put first. It stops at the limit, however many more there are. */
  find<Tables>(db: Kysely<Tables>, query: TextQuery, limit: number): Compilable<{ id: string }> {
    const matches = dialectOf(db).matches(this.#table, query, limit);
    const ids = sql<{
      id: string;
    }>`select id from ${sql.id(this.#table)} where key in (${matches}) order by key desc`;
    return { compile: () => ids.compile(db) };
  }
}
