import { type Migration, required } from '@tutti/core';

export type ReceiptTables = {
  /** Never deleted: an undo or an issued statement may lead to one that its cost has dropped. */
  economics_receipts: { id: string; projectId: string; fileId: string };
};

export const createReceipts: Migration = ({ schema }) =>
  schema
    .createTable('economics_receipts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('fileId', 'text', required)
    .execute();
