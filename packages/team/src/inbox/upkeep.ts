import { defineTask } from '@tutti/core';
import type { Db } from './context.ts';
import type { Tables } from './migrations.ts';
import { planReminders } from './reminders.ts';

const HOUR_MS = 3_600_000;
const KEPT_DAYS = 90;
const AT_ONCE = 200;

export const upkeep = defineTask({
  name: 'upkeep',
  everyMs: () => HOUR_MS,
  async run({ call, signal, suite: { store, clock } }) {
    await call(planReminders, {});
    const before = new Date(clock().getTime() - KEPT_DAYS * 24 * HOUR_MS).toISOString();
    while (!signal.aborted && (await store.write(({ db }) => forgetRead(db.withTables<Tables>(), before))));
  },
});

/** Says whether there may be more. */
async function forgetRead(db: Db, before: string): Promise<boolean> {
  const old = db.selectFrom('inbox_items').select('id').where('read', '=', 1).where('at', '<', before);
  const ids = (await old.limit(AT_ONCE).execute()).map(({ id }) => id);
  if (ids.length === 0) return false;
  await db.deleteFrom('inbox_entries').where('itemId', 'in', ids).execute();
  await db.deleteFrom('inbox_items').where('id', 'in', ids).execute();
  return true;
}
