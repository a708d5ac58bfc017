import { type Migration, required } from '@tutti/core';
import type { TimeEntryState, TimerState } from '@tutti/events';
import { sql } from 'kysely';
import { createSettledItems, type SettledTables } from '../shared/settled.ts';
import { type ApprovalTables, createApproval } from './approval/tables.ts';
import { type CapacityTables, createCapacity } from './capacity/tables.ts';

export type Tables = SettledTables & ApprovalTables & CapacityTables & EntryTables;

type EntryTables = {
  time_entries: Omit<TimeEntryState, 'billable'> & {
    id: string;
    number: number;
    billable: number;
    /** The length that it had as a draft; 0 if it never was one. */
    draftSeconds: number;
    /** Whether it is a draft that was dismissed because logged time covered all of it. */
    covered: number;
    deleted: number;
    deletedAt: string | null;
    /** Its task's title as it was when its day was locked. */
    lockedTitle: string | null;
    version: number;
  };
  /** Running sums of confirmed time. `period` is a month, or `all`. */
  time_totals: {
    period: string;
    projectId: string;
    userId: string;
    seconds: number;
    agentSeconds: number;
    billableSeconds: number;
    entryCount: number;
  };
  /** The timers that are running. */
  time_timers: Omit<TimerState, 'billable' | 'automatic'> & {
    id: string;
    billable: number;
    automatic: number;
  };
  /** The board's tasks as last heard of, deleted ones included. */
  time_tasks: { id: string; projectId: string; key: string | null; title: string; version: number };
  /** The numbers of the entries that an import has written and not yet revealed. At most one row. */
  time_hidden: { firstNumber: number; lastNumber: number };
  /** Where each imported entry came from, by its number. */
  time_imports: {
    number: number;
    key: string;
    source: string;
    /** Tells its row however the columns are read. Empty if `key` does that too, and null if 0.1.0 imported it. */
    cells: string | null;
  };
};

const createTables: Migration = async (db, types) => {
  await db.schema
    .createTable('time_entries')
    .addColumn('number', types.rowKey, (column) => column.primaryKey())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('projectId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('taskId', 'text')
    .addColumn('activity', 'text')
    .addColumn('description', 'text', required)
    .addColumn('billable', 'integer', required)
    .addColumn('date', 'text', required)
    .addColumn('seconds', 'integer', required)
    .addColumn('workedBy', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('startedAt', 'text')
    .addColumn('endedAt', 'text')
    .addColumn('draftSeconds', 'integer', required)
    .addColumn('covered', 'integer', required)
    .addColumn('deleted', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
  const index = (name: string, columns: string[]) =>
    db.schema.createIndex(`time_entries_by_${name}`).on('time_entries').columns(columns).execute();
  await index('date', ['status', 'date', 'number']);
  await index('person', ['userId', 'status', 'date', 'number']);
  await index('task', ['taskId', 'status', 'date', 'number']);

  await db.schema
    .createTable('time_totals')
    .addColumn('period', types.bytewiseText, required)
    .addColumn('projectId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('seconds', 'bigint', required)
    .addColumn('agentSeconds', 'bigint', required)
    .addColumn('billableSeconds', 'bigint', required)
    .addColumn('entryCount', 'bigint', required)
    .addPrimaryKeyConstraint('time_totals_key', ['period', 'projectId', 'userId'])
    .execute();

  await db.schema
    .createTable('time_timers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('taskId', 'text')
    .addColumn('activity', 'text')
    .addColumn('description', 'text', required)
    .addColumn('billable', 'integer', required)
    .addColumn('automatic', 'integer', required)
    .addColumn('startedAt', 'text', required)
    .execute();
  await db.schema.createIndex('time_timers_by_task').on('time_timers').column('taskId').execute();

  await db.schema
    .createTable('time_tasks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('version', 'integer', required)
    .execute();
};

const rememberImports: Migration = async ({ schema }, types) => {
  await schema.alterTable('time_tasks').addColumn('key', 'text').execute();
  await schema
    .createTable('time_imports')
    .addColumn('number', types.rowKey, (column) => column.primaryKey())
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('source', 'text', required)
    .execute();
};

const dateDeletions: Migration = async ({ schema }) => {
  await schema.alterTable('time_entries').addColumn('deletedAt', 'text').execute();
  await schema
    .createIndex('time_entries_deleted')
    .on('time_entries')
    .column('projectId')
    .where(sql.ref('deleted'), '=', 1)
    .execute();
};

const keepLockedTitles: Migration = async (db) => {
  await db.schema.alterTable('time_entries').addColumn('lockedTitle', 'text').execute();
  await sql`
    update time_entries set "lockedTitle" = (select title from time_tasks where id = "taskId")
    where status = 'confirmed' and "taskId" is not null
      and date <= (select "lockedUntil" from projects where id = "projectId")`.execute(db);
};

const hideStagedEntries: Migration = async ({ schema }) => {
  await schema
    .createTable('time_hidden')
    .addColumn('firstNumber', 'bigint', (column) => column.primaryKey())
    .addColumn('lastNumber', 'bigint', required)
    .execute();
};

const nameRuns: Migration = async ({ schema }) => {
  await schema.alterTable('time_entries').addColumn('runId', 'text').execute();
  await schema
    .createIndex('time_entries_by_run')
    .on('time_entries')
    .columns(['runId', 'source', 'taskId'])
    .where('runId', 'is not', null)
    .execute();
};

const rememberCells: Migration = async ({ schema }) => {
  await schema.alterTable('time_imports').addColumn('cells', 'text').execute();
  await schema.createIndex('time_imports_by_cells').on('time_imports').column('cells').execute();
};

const indexOnlyTaskTime: Migration = async ({ schema }) => {
  await schema.dropIndex('time_entries_by_task').execute();
  await schema
    .createIndex('time_entries_by_task')
    .on('time_entries')
    .columns(['taskId', 'status', 'date', 'number'])
    .where('taskId', 'is not', null)
    .execute();
};

const titleOnlyRenamedTasks: Migration = async (db) => {
  await sql`
    update time_entries set "lockedTitle" = null
    where "lockedTitle" = (select title from time_tasks where id = "taskId")`.execute(db);
  await db.schema
    .createIndex('time_entries_titled')
    .on('time_entries')
    .columns(['projectId', 'date'])
    .where(sql<boolean>`"lockedTitle" is not null`)
    .execute();
};

export const migrations = [
  createTables,
  rememberImports,
  dateDeletions,
  keepLockedTitles,
  hideStagedEntries,
  nameRuns,
  createSettledItems,
  rememberCells,
  createApproval,
  createCapacity,
  indexOnlyTaskTime,
  titleOnlyRenamedTasks,
];
