import { sql } from 'kysely';
import type { Database } from '../engines/engine.ts';
import { openMemory } from '../engines/sqlite.ts';
import { migrate } from '../migrations.ts';
import { type Schema } from '../schema.ts';
import type { Row } from './file.ts';

/** What a backup must know of a workspace's tables. */
export interface Layout {
  schema: Schema;
  /** Tables that mean nothing without the processes that are running now. They are not copied. */
  volatile: readonly string[];
  /** Tables that fill with no work being done. A restore may replace their rows. */
  incidental: readonly string[];
}

/** Each workspace writes these for itself. A restored log goes its own way, so it gets an id of its own. */
export const OWN_TABLES = ['schema_versions', 'workspace'];

/** A full-text index is SQLite's alone, and is made anew from its table's rows. */
const PLAIN_TABLES = sql<{ name: string }>`
  select name from pragma_table_list where type = 'table' and name not like 'sqlite_%' order by name`;

export function anyTable(db: Database) {
  return db.withTables<Record<string, Row>>();
}

/**
 * The tables that a schema makes, each with the number of rows that it starts with. They are found
 * by making them, so none can be forgotten, and another program's tables in the same database are left alone.
 */
export async function tablesOf(schema: Schema): Promise<Map<string, number>> {
  const scratch = openMemory();
  try {
    await migrate(scratch, schema);
    const tables = new Map<string, number>();
    for (const { name } of (await PLAIN_TABLES.execute(scratch.reader)).rows) {
      tables.set(name, await countRows(scratch.reader, name));
    }
    return tables;
  } finally {
    await scratch.close();
  }
}

export async function countRows(db: Database, table: string): Promise<number> {
  const counting = anyTable(db)
    .selectFrom(table)
    .select(({ fn }) => fn.countAll().as('count'));
  return Number((await counting.executeTakeFirstOrThrow()).count);
}
