import { batches, defineJob } from '@tutti/core';
import { z } from 'zod';
import type { Tx, Working } from './context.ts';
import { announce, nextPlace } from './delivery.ts';
import type { Reader, Tables } from './migrations.ts';
import { named } from './readers.ts';

/** Gives those that changed. */
export async function mark(tx: Tx, reader: Reader, ids: readonly string[], read: boolean) {
  const itemIds: string[] = [];
  for (const some of batches(ids)) {
    const rows = await tx.db
      .updateTable('inbox_items')
      .set({ read: Number(read) })
      .where('id', 'in', some)
      .where('read', '=', Number(!read))
      .returning('id')
      .execute();
    itemIds.push(...rows.map(({ id }) => id));
  }
  if (itemIds.length > 0) tx.publish('inbox:items-marked', { ...named(reader), itemIds, read });
  return itemIds;
}

export async function putOff(tx: Tx, item: Tables['inbox_items'], until: string | null, read = false) {
  const { id: itemId, snoozedUntil: previousUntil } = item;
  if (until === previousUntil) return;
  const state = { snoozedUntil: until, read: Number(read) };
  await tx.db.updateTable('inbox_items').set(state).where('id', '=', itemId).execute();
  if (until) await tx.enqueue(wake, { itemId }, { at: new Date(until), key: itemId });
  else await tx.dequeue(wake, itemId);
  tx.publish('inbox:item-snoozed', {
    ...named(item),
    itemId,
    until,
    previousUntil,
    wasRead: item.read === 1,
  });
}

/** Brings an item back to the top, unless news or an answer has ended its snooze. */
export const wake = defineJob({
  name: 'wake',
  input: z.strictObject({ itemId: z.string() }),
  run: async ({ itemId }, ctx: Working) =>
    ctx.write(async (tx) => {
      const item = await tx.db
        .updateTable('inbox_items')
        .set({ snoozedUntil: null, latest: (await nextPlace(tx)).number })
        .where('id', '=', itemId)
        .where('snoozedUntil', 'is not', null)
        .returningAll()
        .executeTakeFirst();
      if (item) await announce(tx, item);
    }),
});
