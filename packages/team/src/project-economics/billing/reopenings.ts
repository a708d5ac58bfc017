import { dispatched, ToolError } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import { isUnchangedEntry } from '../../time-tracking/view.ts';
import { budgetOf } from '../budgets/budgets.ts';
import type { Tx } from '../context.ts';
import type { Tables } from '../tables.ts';
import { count, type Selection } from './settled.ts';
import { openFees } from './unbilled.ts';

type Mark = Tables['economics_marks'];

const COLUMNS = [
  'itemId',
  'sourceId',
  'entryNumber',
  'projectId',
  'kind',
  'date',
  'quantity',
  'coveredSeconds',
  'standing',
  'documentId',
  'reason',
] as const;

/** Notes what is about to be freed of a mark, and gives the id under which it can be marked again. */
export async function keepReopening(
  tx: Tx,
  mark: Mark,
  itemIds: readonly string[] | undefined,
  selection: Selection,
) {
  const { id } = await tx.nextId('REOPENING');
  await tx.db
    .insertInto('economics_reopenings')
    .values({ id, mark: JSON.stringify(mark), itemIds: JSON.stringify(itemIds ?? null) })
    .execute();
  await tx.db
    .insertInto('economics_reopened_items')
    .columns([...COLUMNS, 'reopeningId'])
    .expression(
      tx.db
        .selectFrom('settled_items')
        .select([...COLUMNS, sql.lit(id).as('reopeningId')])
        .where(selection),
    )
    .execute();
  return id;
}

/** Whether an item is still as it was reopened, and unbilled. */
const isAsItWas = sql<boolean>`not exists (select 1 from settled_items as settled where settled."itemId" = item."itemId")
  and case item.kind
    when 'time' then ${isUnchangedEntry('item')}
    when 'expense' then exists (
      select 1 from economics_costs as cost
      where cost.id = item."itemId" and cost.amount = item.quantity and cost.date = item.date and billable = 1 and deleted = 0
    )
    when 'usage' then exists (
      select 1 from economics_labour where "entryId" = item."sourceId" and "spendMicros" - "settledMicros" >= item.quantity
    )
    else true
  end`;

/** Takes a reopening back, wholly or not at all. */
export async function markAgain(tx: Tx, reopeningId: string): Promise<void> {
  const { db } = tx;
  const kept = await db
    .selectFrom('economics_reopenings')
    .selectAll()
    .where('id', '=', reopeningId)
    .executeTakeFirstOrThrow();
  const mark = dispatched<Mark>().parse(JSON.parse(kept.mark));
  const itemIds = z.array(z.string()).nullable().parse(JSON.parse(kept.itemIds));
  const { id: projectId, name: project } = await tx.projects.get(mark.projectId);
  const items = db.selectFrom('economics_reopened_items as item').where('reopeningId', '=', reopeningId);

  const changed = await items.select('sourceId').where(sql<boolean>`not (${isAsItWas})`).limit(1).execute();
  const { history } = await budgetOf(db, projectId);
  for (const fee of await items
    .select(['sourceId', 'date', 'quantity'])
    .where('kind', '=', 'fee')
    .execute()) {
    const open = await openFees(db, projectId, history, fee.date || mark.endDate);
    if (!open.some(({ start, rest }) => start === fee.date && rest >= fee.quantity)) changed.push(fee);
  }
  if (changed[0]) throw new ToolError('conflict', `${changed[0].sourceId} has been changed or billed since.`);

  await db
    .insertInto('economics_marks')
    .values(mark)
    .onConflict((taken) => taken.doNothing())
    .execute();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('settled_items')
    .columns(COLUMNS)
    .expression(items.select(COLUMNS))
    .executeTakeFirstOrThrow();
  await count(tx, (eb) => eb('itemId', 'in', items.select('item.itemId')), 1);
  tx.publish('economics:work-marked', {
    projectId,
    project,
    markId: mark.id,
    as: mark.standing,
    itemCount: Number(numInsertedOrUpdatedRows),
    ...(itemIds && { itemIds }),
  });
}
