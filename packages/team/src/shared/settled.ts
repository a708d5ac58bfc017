import { type Migration, required, ToolError } from '@tutti/core';
import type { ItemKind, ItemStanding } from '@tutti/events';
import { type QueryExecutorProvider, sql } from 'kysely';

/**
 * What is no longer unbilled. project-economics writes it, and whichever server keeps an item reads it
 * in the transaction that would change that item. So it holds with no reaction, and while either is off.
 */
export type SettledTables = {
  settled_items: {
    /** An entry's or a cost's id, so that neither is here twice. Usage and fees may grow, and have a row for each part. */
    itemId: string;
    sourceId: string;
    entryNumber: number | null;
    projectId: string;
    kind: ItemKind;
    date: string;
    /** Seconds of time, millionths of a dollar of usage, and else minor units. */
    quantity: number;
    /** How much of a fee's hours it has taken. */
    coveredSeconds: number;
    standing: ItemStanding;
    /** The statement or mark that settled it. */
    documentId: string;
    /** To follow "is": "billed on INV-0001". */
    reason: string;
  };
};

/** Both servers list this step, and the first to take it makes the table. */
export const createSettledItems: Migration = async ({ schema }, types) => {
  await schema
    .createTable('settled_items')
    .ifNotExists()
    .addColumn('itemId', 'text', (column) => column.primaryKey())
    .addColumn('sourceId', 'text', required)
    .addColumn('entryNumber', 'bigint')
    .addColumn('projectId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('date', types.bytewiseText, required)
    .addColumn('quantity', 'bigint', required)
    .addColumn('coveredSeconds', 'integer', required)
    .addColumn('standing', 'text', required)
    .addColumn('documentId', 'text', required)
    .addColumn('reason', 'text', required)
    .execute();
  const indexes = { date: ['projectId', 'kind', 'date'], document: ['documentId'], entry: ['entryNumber'] };
  for (const [name, columns] of Object.entries(indexes))
    await schema
      .createIndex(`settled_items_by_${name}`)
      .ifNotExists()
      .on('settled_items')
      .columns(columns)
      .execute();
};

export async function settlementOf(db: QueryExecutorProvider, itemId: string) {
  type Row = Pick<SettledTables['settled_items'], 'reason' | 'standing'>;
  const { rows } =
    await sql<Row>`select reason, standing from settled_items where "itemId" = ${itemId}`.execute(db);
  return rows[0];
}

/** Every change of an entry or a cost passes this, whichever tool or undoing makes it. */
export async function checkUnsettled(
  db: QueryExecutorProvider,
  itemId: string,
  field: string,
): Promise<void> {
  const settled = await settlementOf(db, itemId);
  if (!settled) return;
  const isIssued = settled.standing === 'billed' || settled.standing === 'covered';
  throw new ToolError('conflict', `${field}: ${itemId} is ${settled.reason}, so it cannot change.`, {
    advice: `An admin can free it with ${isIssued ? 'issue-credit-note' : 'reopen-work'}.`,
  });
}
