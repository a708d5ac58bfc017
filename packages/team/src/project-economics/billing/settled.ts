import { insertRows } from '@tutti/core';
import type { ItemStanding } from '@tutti/events';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Db, Tx } from '../context.ts';
import { changeLabour, moveSettled } from '../costs/totals.ts';
import { convert, type Scope, SETTLED } from '../rates/pricing.ts';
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

export async function settle(tx: Tx, documentId: string, settlements: readonly Settlement[]): Promise<void> {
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
  await insertRows(tx.db, 'settled_items', rows);
  await count(tx, (eb) => eb('documentId', '=', documentId), 1);
}

/** Makes items unbilled again, and says how many there were. */
export async function free(tx: Tx, selection: Selection): Promise<number> {
  await count(tx, selection, -1);
  const { numDeletedRows } = await tx.db
    .deleteFrom('settled_items')
    .where(selection)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Keeps the running sums true as items are settled, or with -1 are about to be freed. */
export async function count({ db, projects }: Tx, selection: Selection, sign: 1 | -1): Promise<void> {
  const items = db.selectFrom('settled_items').where(selection);
  const time: Scope = (eb) => eb('entryId', 'in', items.select('itemId'));
  await changeLabour(db, time, () =>
    db
      .updateTable('economics_labour')
      .set({ settled: sign === 1 ? SETTLED : 0 })
      .where(time)
      .execute(),
  );
  await moveSettled(db, selection, sign);

  const usage = items.where('kind', '=', 'usage');
  const any = await usage.select('projectId').limit(1).executeTakeFirst();
  if (!any) return;
  const used: Scope = (eb) => eb('entryId', 'in', usage.select('sourceId'));
  const parts = usage
    .select((eb) => ['sourceId', eb.fn.sum<number>('quantity').as('micros')])
    .groupBy('sourceId');
  await changeLabour(db, used, async () => {
    await sql`
      update economics_labour set "settledMicros" = "settledMicros" + ${sql.lit(sign)} * parts.micros
      from ${parts} as parts where parts."sourceId" = "entryId"`.execute(db);
    // A statement and a mark each have one currency.
    await convert(db, used, (await projects.get(any.projectId)).currency);
  });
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
