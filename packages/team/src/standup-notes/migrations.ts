import { type Migration, required } from '@tutti/core';
import type { TaskStatus } from '@tutti/events';
import { z } from 'zod';

export type Tables = {
  /** One for each person, project and day. The three texts hold an item on each line. */
  standup_reports: {
    id: string;
    number: number;
    projectId: string;
    userId: string;
    date: string;
    yesterday: string;
    today: string;
    blockers: string;
    /** When it was first given. The next draft tells of what happened after that. */
    at: string;
    version: number;
  };
  /** The board's tasks. `movedBy` stands in for a missing assignee. */
  standup_tasks: {
    id: string;
    projectId: string;
    title: string;
    status: TaskStatus | 'deleted';
    assignee: string | null;
    inSprint: number;
    rank: string;
    /** A JSON list of the tasks that must be finished first. */
    blockedBy: string;
    version: number;
    /** The name of the agent that began it last, if that was no person. */
    agent: string | null;
    movedBy: string | null;
    movedAt: string;
    movedSeq: number;
    note: string | null;
  };
  /** What a person reported, or a branch that fails. Blocked tasks are read from the tasks. */
  standup_blockers: {
    id: string;
    number: number;
    projectId: string | null;
    /** A build's repository and branch; null for what a person reported. */
    branch: string | null;
    userId: string | null;
    text: string;
    url: string | null;
    since: string;
    clearedAt: string | null;
  };
  /** The last result heard of each branch, so that a late retry cannot undo a newer one. */
  standup_branches: { branch: string; seq: number };
};

const createTables: Migration = async (db, types) => {
  await db.schema
    .createTable('standup_reports')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('projectId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('yesterday', 'text', required)
    .addColumn('today', 'text', required)
    .addColumn('blockers', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('version', 'integer', required)
    .addUniqueConstraint('standup_reports_daily', ['projectId', 'userId', 'date'])
    .execute();
  await db.schema.createIndex('standup_reports_by_date').on('standup_reports').column('date').execute();

  await db.schema
    .createTable('standup_tasks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('assignee', 'text')
    .addColumn('inSprint', 'integer', required)
    .addColumn('rank', types.bytewiseText, required)
    .addColumn('version', 'integer', required)
    .addColumn('movedBy', 'text')
    .addColumn('movedAt', 'text', required)
    .addColumn('movedSeq', 'bigint', required)
    .addColumn('note', 'text')
    .execute();
  await db.schema
    .createIndex('standup_tasks_by_status')
    .on('standup_tasks')
    .columns(['projectId', 'status', 'movedAt'])
    .execute();

  await db.schema
    .createTable('standup_blockers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('projectId', 'text')
    .addColumn('branch', 'text')
    .addColumn('userId', 'text')
    .addColumn('text', 'text', required)
    .addColumn('url', 'text')
    .addColumn('since', 'text', required)
    .addColumn('clearedAt', 'text')
    .execute();
  await db.schema.createIndex('standup_blockers_open').on('standup_blockers').column('clearedAt').execute();

  await db.schema
    .createTable('standup_branches')
    .addColumn('branch', 'text', (column) => column.primaryKey())
    .addColumn('seq', 'bigint', required)
    .execute();
};

/** Filled from each waiting task's last event. Any other task has another before it waits again. */
const followWaiting: Migration = async (database) => {
  await database.schema
    .alterTable('standup_tasks')
    .addColumn('blockedBy', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();

  const db = database.withTables<{
    standup_tasks: { id: string; status: string; blockedBy: string };
    events: { seq: number; name: string; subject: string; body: string };
  }>();
  const Change = z.object({ payload: z.object({ after: z.object({ blockedBy: z.array(z.string()) }) }) });
  for (const { id } of await db
    .selectFrom('standup_tasks')
    .select('id')
    .where('status', '=', 'todo')
    .execute()) {
    const changes = db
      .selectFrom('events')
      .select('body')
      .where('subject', '=', id)
      .where('name', 'like', 'scrum:task-%');
    const last = await changes.orderBy('seq', 'desc').limit(1).executeTakeFirst();
    const after = last && Change.safeParse(JSON.parse(last.body)).data?.payload.after;
    if (!after?.blockedBy.length) continue;
    await db
      .updateTable('standup_tasks')
      .set({ blockedBy: JSON.stringify(after.blockedBy) })
      .where('id', '=', id)
      .execute();
  }
};

const nameAgents: Migration = ({ schema }) =>
  schema.alterTable('standup_tasks').addColumn('agent', 'text').execute();

export const migrations = [createTables, followWaiting, nameAgents];
