import { type Migration, required } from '@tutti/core';

export type Tables = {
  /** The latest review of each file. `findings` is a JSON list. */
  knowledge_reviews: { file: string; seq: number; at: string; issues: number; findings: string };
};

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('knowledge_reviews')
    .addColumn('file', 'text', (column) => column.primaryKey())
    .addColumn('seq', 'bigint', required)
    .addColumn('at', 'text', required)
    .addColumn('issues', 'integer', required)
    .addColumn('findings', 'text', required)
    .execute();
};

export const migrations = [createTables];
