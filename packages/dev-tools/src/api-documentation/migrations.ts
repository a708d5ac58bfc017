import { type Migration, required } from '@tutti/core';

export type Tables = {
  /** The endpoints last seen in a file or folder, as a JSON list, under its real path. */
  apidocs_looks: { scope: string; endpoints: string };
};

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('apidocs_looks')
    .addColumn('scope', 'text', (column) => column.primaryKey())
    .addColumn('endpoints', 'text', required)
    .execute();
};

export const migrations = [createTables];
