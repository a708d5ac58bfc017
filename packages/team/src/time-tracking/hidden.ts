import { defineSweeper } from '@tutti/core';
import { sql } from 'kysely';
import type { Db, Tx } from './context.ts';
import type { Tables } from './migrations.ts';

/** Leaves out the rows that an import has written and not yet revealed. `column` has an entry's number. */
export const isRevealed = (column = 'number') => sql<boolean>`${sql.ref(column)} not between
  coalesce((select "firstNumber" from time_hidden), 0) and coalesce((select "lastNumber" from time_hidden), 0)`;

/** Where every read of entries begins. */
export function storedEntries(db: Db) {
  return db.selectFrom('time_entries').where(isRevealed());
}

/** Takes the next `count` numbers for entries that no one is to see yet, and gives the first. */
export async function hideNext({ db, nextId }: Pick<Tx, 'db' | 'nextId'>, count: number): Promise<number> {
  const { number: lastNumber } = await nextId('ENTRY', count);
  const firstNumber = lastNumber - count + 1;
  if (count > 0) await db.insertInto('time_hidden').values({ firstNumber, lastNumber }).execute();
  return firstNumber;
}

export async function reveal(db: Db): Promise<void> {
  await db.deleteFrom('time_hidden').execute();
}

/** Deletes the last `size` hidden entries, and says whether there were any. */
export async function sweepHidden(db: Db, size: number): Promise<boolean> {
  const hidden = await db.selectFrom('time_hidden').selectAll().executeTakeFirst();
  if (!hidden) return false;
  const from = Math.max(hidden.firstNumber, hidden.lastNumber - size + 1);
  for (const table of ['time_entries', 'time_imports'] as const)
    await db.deleteFrom(table).where('number', '>=', from).where('number', '<=', hidden.lastNumber).execute();
  if (from === hidden.firstNumber) await db.deleteFrom('time_hidden').execute();
  else
    await db
      .updateTable('time_hidden')
      .set({ lastNumber: from - 1 })
      .execute();
  return true;
}

export const hiddenSweeper = defineSweeper<Tables>({
  name: 'sweep-hidden-time',
  find: (db) => db.selectFrom('time_hidden').selectAll().executeTakeFirst(),
  sweep: sweepHidden,
});
