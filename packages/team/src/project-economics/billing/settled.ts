import { insertRows } from '@tutti/core';
import type { ItemStanding } from '@tutti/events';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Db } from '../context.ts';
import { changeLabour } from '../costs/totals.ts';
import type { Scope } from '../rates/pricing.ts';
import type { Tables } from '../tables.ts';
import type { Item } from './item.ts';

/** Some of the settled items. */
export type Selection = (eb: ExpressionBuilder<Tables, 'settled_items'>) => Expression<SqlBool>;

export interface Settlement {
  item: Item;
  standing: ItemStanding;
  reason: string;
  coveredSeconds: number;
}

/** Usage and a fixed fee may grow after they are settled, and what they grow by is an item of its own. */
export function idOfItem({ kind, sourceId }: Item, documentId: string): string {
  return kind === 'usage' || kind === 'fee' ? `${sourceId} ${documentId}` : sourceId;
}

export async function settle(db: Db, documentId: string, settlements: readonly Settlement[]): Promise<void> {
  const rows = settlements.map(({ item, ...outcome }) => {
    const { sourceId, entryNumber, projectId, kind, date, quantity } = item;
    return {
      itemId: idOfItem(item, documentId),
      sourceId,
      entryNumber,
      projectId,
      kind,
      date,
      quantity,
      documentId,
      ...outcome,
    };
  });
  await insertRows(db, 'settled_items', rows);
  await flagLabour(db, (eb) => eb('documentId', '=', documentId), 1);
}

/** Makes items unbilled again, and says how many there were. */
export async function free(db: Db, selection: Selection): Promise<number> {
  await flagLabour(db, selection, 0);
  const { numDeletedRows } = await db.deleteFrom('settled_items').where(selection).executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Keeps the running sums of unbilled time true. */
async function flagLabour(db: Db, selection: Selection, settled: 0 | 1): Promise<void> {
  const scope: Scope = (eb) =>
    eb('entryId', 'in', db.selectFrom('settled_items').select('itemId').where(selection));
  await changeLabour(db, scope, () =>
    db.updateTable('economics_labour').set({ settled }).where(scope).execute(),
  );
}

/** Each of a project's fees that is settled, wholly or in part, by the first day of its period. */
export function settledFees(db: Db, projectId: string) {
  return db
    .selectFrom('settled_items')
    .select((eb) => ['date', eb.fn.sum<number>('quantity').as('quantity'), eb.fn.max('reason').as('reason')])
    .where((eb) => eb.and({ projectId, kind: 'fee' }))
    .groupBy('date')
    .execute();
}

/** The days with time on a statement, and how much of it a fee covered. */
export function billedDays(db: Db, projectId: string) {
  return db
    .selectFrom('settled_items')
    .select((eb) => [
      'date',
      eb.fn.sum<number>('coveredSeconds').as('covered'),
      eb.fn.max('reason').as('reason'),
    ])
    .where((eb) => eb.and({ projectId, kind: 'time' }).and('standing', 'in', ['billed', 'covered']))
    .groupBy('date')
    .execute();
}
