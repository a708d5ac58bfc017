import { type Migration, required } from '@tutti/core';
import type { TimesheetState } from '@tutti/events';

export type ApprovalTables = {
  /** A person's week in one project. A week with no time has one row, whose `projectId` is empty. */
  time_weeks: TimesheetState & {
    userId: string;
    /** Its Monday and its Sunday. */
    week: string;
    lastDay: string;
    projectId: string;
    version: number;
  };
  /** At most one row. `since` is the first Monday that needs approval, and null while that is off. */
  time_approval: { id: number; since: string | null; version: number };
  /** The Monday on which each person was last reminded. */
  time_reminders: { userId: string; week: string };
};

export const createApproval: Migration = async ({ schema }) => {
  await schema
    .createTable('time_weeks')
    .addColumn('userId', 'text', required)
    .addColumn('week', 'text', required)
    .addColumn('lastDay', 'text', required)
    .addColumn('projectId', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('decidedBy', 'text')
    .addColumn('revision', 'text', required)
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('time_weeks_key', ['userId', 'week', 'projectId'])
    .execute();
  await schema.createIndex('time_weeks_by_status').on('time_weeks').columns(['status', 'week']).execute();
  await schema
    .createTable('time_approval')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('since', 'text')
    .addColumn('version', 'integer', required)
    .execute();
  await schema
    .createTable('time_reminders')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('week', 'text', required)
    .execute();
};
