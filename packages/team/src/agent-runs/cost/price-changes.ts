import type { ModelPrice } from '@tutti/events';
import type { Db, Tx } from '../context.ts';
import { readPrice } from './prices.ts';
import { priceUnpriced } from './usage.ts';

export async function storedPrice(db: Db, model: string) {
  const row = await db.selectFrom('agent_prices').selectAll().where('model', '=', model).executeTakeFirst();
  return { price: readPrice(row?.price ?? null), version: row?.version ?? 0 };
}

/** Null removes it. Gives how many requests have got a price. */
export async function setPrice(tx: Tx, model: string, after: ModelPrice | null): Promise<number> {
  const old = await storedPrice(tx.db, model);
  const row = { price: after && JSON.stringify(after), version: old.version + 1 };
  await tx.db
    .insertInto('agent_prices')
    .values({ model, ...row })
    .onConflict((taken) => taken.column('model').doUpdateSet(row))
    .execute();
  tx.publish('agent:price-set', { model, version: row.version, before: old.price, after });
  return after ? priceUnpriced(tx, model, after) : 0;
}
