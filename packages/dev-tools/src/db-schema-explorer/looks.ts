import { createHash } from 'node:crypto';
import { type Migration, required } from '@tutti/core';
import { z } from 'zod';
import type { Tx } from './context.ts';
import type { Table } from './schema.ts';

const Digests = z.array(z.tuple([z.string(), z.string()]));

const createLooks: Migration = async (db) => {
  await db.schema
    .createTable('db_looks')
    .addColumn('database', 'text', (column) => column.primaryKey())
    .addColumn('tables', 'text', required)
    .execute();
};

export const migrations = [createLooks];

/** Tells of each table that differs from the last look. The first look has nothing to differ from. */
export async function noteLook(tx: Tx, database: string, found: readonly Table[]): Promise<void> {
  const now = new Map(
    found.map((table) => [
      table.name,
      createHash('sha256').update(JSON.stringify(table)).digest('base64url'),
    ]),
  );
  const tables = JSON.stringify([...now]);
  const last = await tx.db
    .selectFrom('db_looks')
    .select('tables')
    .where('database', '=', database)
    .executeTakeFirst();
  if (last?.tables === tables) return;
  await tx.db
    .insertInto('db_looks')
    .values({ database, tables })
    .onConflict((row) => row.column('database').doUpdateSet({ tables }))
    .execute();
  if (!last) return;

  const before = new Map(Digests.parse(JSON.parse(last.tables)));
  for (const [table, digest] of now) {
    if (before.get(table) === digest) continue;
    tx.publish('db:schema-changed', {
      database,
      table,
      changeType: before.has(table) ? 'altered' : 'created',
    });
  }
  for (const table of before.keys()) {
    if (!now.has(table)) tx.publish('db:schema-changed', { database, table, changeType: 'dropped' });
  }
}
