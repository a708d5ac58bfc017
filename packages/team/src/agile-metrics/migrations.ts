import { type Migration, required } from '@tutti/core';
import type { SprintStatus, StoryStatus, TaskStatus } from '@tutti/events';

/** All of it is derived from the board's events. A `day` is in the project's zone as it was at the time. */
export type Tables = {
  metrics_sprints: {
    id: string;
    projectId: string;
    name: string;
    status: SprintStatus | 'deleted';
    startDate: string;
    endDate: string;
    committedPoints: number | null;
    startedOn: string | null;
    closedOn: string | null;
    /** The event that closed it. Nothing after that belongs to its history. */
    closedSeq: number | null;
    version: number;
  };
  /** A row for each change to a story or task in a sprint. Rows are only ever added. */
  metrics_history: {
    sprintId: string;
    seq: number;
    day: string;
    kind: 'story' | 'task';
    itemId: string;
    /** Null once it has left the sprint. */
    status: TaskStatus | null;
    points: number | null;
    assignee: string | null;
  };
  metrics_deliveries: { sprintId: string; storyId: string; seq: number };
  metrics_stories: {
    id: string;
    projectId: string;
    status: StoryStatus | 'deleted';
    points: number | null;
    version: number;
  };
  metrics_tasks: {
    id: string;
    projectId: string;
    sprintId: string | null;
    title: string;
    status: TaskStatus | 'deleted';
    version: number;
    startedAt: string | null;
    /** When it last changed status, which for a done task is when it was completed. */
    movedAt: string;
    movedOn: string;
    movedSeq: number;
  };
};

const createTables: Migration = async (db) => {
  await db.schema
    .createTable('metrics_sprints')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('startDate', 'text', required)
    .addColumn('endDate', 'text', required)
    .addColumn('committedPoints', 'double precision')
    .addColumn('startedOn', 'text')
    .addColumn('closedOn', 'text')
    .addColumn('closedSeq', 'bigint')
    .addColumn('version', 'integer', required)
    .execute();

  await db.schema
    .createTable('metrics_history')
    .addColumn('sprintId', 'text', required)
    .addColumn('seq', 'bigint', required)
    .addColumn('day', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('itemId', 'text', required)
    .addColumn('status', 'text')
    .addColumn('points', 'double precision')
    .addColumn('assignee', 'text')
    .addPrimaryKeyConstraint('metrics_history_key', ['sprintId', 'seq'])
    .execute();

  await db.schema
    .createTable('metrics_deliveries')
    .addColumn('sprintId', 'text', required)
    .addColumn('storyId', 'text', required)
    .addColumn('seq', 'bigint', required)
    .addPrimaryKeyConstraint('metrics_deliveries_key', ['sprintId', 'storyId'])
    .execute();

  await db.schema
    .createTable('metrics_stories')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('points', 'double precision')
    .addColumn('version', 'integer', required)
    .execute();
  await db.schema
    .createIndex('metrics_stories_by_status')
    .on('metrics_stories')
    .columns(['projectId', 'status'])
    .execute();

  await db.schema
    .createTable('metrics_tasks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('sprintId', 'text')
    .addColumn('title', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('startedAt', 'text')
    .addColumn('movedAt', 'text', required)
    .addColumn('movedOn', 'text', required)
    .addColumn('movedSeq', 'bigint', required)
    .execute();
  await db.schema
    .createIndex('metrics_tasks_by_day')
    .on('metrics_tasks')
    .columns(['projectId', 'status', 'movedOn'])
    .execute();
  await db.schema.createIndex('metrics_tasks_by_sprint').on('metrics_tasks').column('sprintId').execute();
};

/** Closed sprints keep their figures. In all else, a story that was delivered before has no points left. */
const countPointsOnce: Migration = async (db) => {
  await db.schema
    .createIndex('metrics_deliveries_by_story')
    .on('metrics_deliveries')
    .column('storyId')
    .execute();
  const tables = db.withTables<Tables>();
  const delivered = tables.selectFrom('metrics_deliveries').select('storyId');
  const open = tables.selectFrom('metrics_sprints').select('id').where('status', '!=', 'closed');
  await tables
    .updateTable('metrics_history')
    .set({ points: 0 })
    .where('sprintId', 'in', open)
    .where('itemId', 'in', delivered)
    .execute();
  await tables.updateTable('metrics_stories').set({ points: 0 }).where('id', 'in', delivered).execute();
};

export const migrations = [createTables, countPointsOnce];
