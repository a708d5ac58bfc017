import { type Migration, required } from '@tutti/core';

export type Tables = {
  workflow_workflows: {
    id: string;
    number: number;
    author: string;
    /** The API key that it was made with. It has that key's rights, and ends with it. */
    keyId: string | null;
    /** As JSON. */
    definition: string;
    triggerEvent: string | null;
    active: number;
    /** The last event from before it was made, changed or turned on. Only later ones set it off. */
    sinceSeq: number;
    nextRunAt: string | null;
    stoppedReason: string | null;
    deleted: number;
    version: number;
  };
  /** A run is kept whole as JSON in `body`. The other columns are for finding it. */
  workflow_runs: {
    id: string;
    number: number;
    workflowId: string;
    author: string;
    approver: string | null;
    status: string;
    /** When the engine has something to do for it. Null once it has ended, or while it waits with no limit. */
    dueAt: string | null;
    traceId: string;
    /** How many runs in a row led to this one, itself included. */
    depth: number;
    /** The last event from before it was created. */
    sinceSeq: number;
    startedAt: string;
    version: number;
    body: string;
  };
};

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('workflow_workflows')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('author', 'text', required)
    .addColumn('keyId', 'text')
    .addColumn('definition', 'text', required)
    .addColumn('triggerEvent', 'text')
    .addColumn('active', 'integer', required)
    .addColumn('sinceSeq', 'bigint', required)
    .addColumn('nextRunAt', 'text')
    .addColumn('stoppedReason', 'text')
    .addColumn('deleted', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();

  await db.schema
    .createTable('workflow_runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', (column) => column.notNull().unique())
    .addColumn('workflowId', 'text', required)
    .addColumn('author', 'text', required)
    .addColumn('approver', 'text')
    .addColumn('status', 'text', required)
    .addColumn('dueAt', 'text')
    .addColumn('traceId', 'text', required)
    .addColumn('depth', 'integer', required)
    .addColumn('sinceSeq', 'bigint', required)
    .addColumn('startedAt', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('body', 'text', required)
    .execute();
  for (const columns of [['workflowId', 'startedAt'], ['dueAt'], ['traceId'], ['status']]) {
    await db.schema
      .createIndex(`workflow_runs_by_${columns[0]}`)
      .on('workflow_runs')
      .columns(columns)
      .execute();
  }
};

export const migrations = [createTables];
