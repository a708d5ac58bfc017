import { type Migration, required } from '@tutti/core';
import type { RetroItemState, RetroState, SprintStatus, TaskStatus } from '@tutti/events';
import { sql } from 'kysely';
import { makeLogPrivate } from './log-migration.ts';

interface Numbered {
  id: string;
  number: number;
  projectId: string;
}

export type Tables = {
  retro_retros: Numbered & RetroState & { openedAt: string; closedAt: string | null; version: number };
  /** An anonymous card has no author here or anywhere: only the hash of the token that edits it. */
  retro_items: Numbered &
    RetroItemState & { retroId: string; tokenHash: string | null; deleted: number; version: number };
  /** `castBy` is the voter, or the admin who recorded the votes for them. */
  retro_ballots: { itemId: string; userId: string; castBy: string; votes: number };
  /** Once an action is a task, its owner, date and status follow that task. */
  retro_actions: Numbered & {
    retroId: string;
    itemId: string | null;
    description: string;
    assignee: string | null;
    dueDate: string | null;
    status: TaskStatus;
    taskId: string | null;
    taskVersion: number;
    deleted: number;
  };
  /** The board's sprints. The points are set when one closes. */
  retro_sprints: {
    id: string;
    projectId: string;
    name: string;
    status: SprintStatus | 'deleted';
    version: number;
    committedPoints: number | null;
    totalPoints: number | null;
    completedPoints: number | null;
  };
  /** Tasks that were blocked, or reopened after being done. */
  retro_setbacks: {
    seq: number;
    sprintId: string;
    kind: 'blocked' | 'reopened';
    taskId: string;
    title: string;
  };
  /** Failed builds, which wait here until their retro opens and then share a card for each branch. */
  retro_failures: {
    seq: number;
    projectId: string;
    sprintId: string | null;
    branch: string;
    detail: string;
    itemId: string | null;
  };
};

const createTables: Migration = async (db) => {
  const numbered = (table: string) =>
    db.schema
      .createTable(table)
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('number', 'integer', required)
      .addColumn('projectId', 'text', required);
  const index = (table: string, ...columns: string[]) =>
    db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();

  await numbered('retro_retros')
    .addColumn('title', 'text', required)
    .addColumn('sprintId', 'text', (column) => column.unique())
    .addColumn('format', 'text', required)
    .addColumn('voteLimit', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('openedAt', 'text', required)
    .addColumn('closedAt', 'text')
    .addColumn('version', 'integer', required)
    .execute();

  await numbered('retro_items')
    .addColumn('retroId', 'text', required)
    .addColumn('category', 'text', required)
    .addColumn('content', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('author', 'text')
    .addColumn('groupId', 'text')
    .addColumn('tokenHash', 'text')
    .addColumn('deleted', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
  await index('retro_items', 'retroId');

  await db.schema
    .createTable('retro_votes')
    .addColumn('itemId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('votes', 'integer', required)
    .addPrimaryKeyConstraint('retro_votes_key', ['itemId', 'userId'])
    .execute();

  await numbered('retro_actions')
    .addColumn('retroId', 'text', required)
    .addColumn('itemId', 'text')
    .addColumn('description', 'text', required)
    .addColumn('assignee', 'text')
    .addColumn('dueDate', 'text')
    .addColumn('status', 'text', required)
    .addColumn('taskId', 'text')
    .addColumn('taskVersion', 'integer', required)
    .execute();
  await index('retro_actions', 'retroId');

  await db.schema
    .createTable('retro_sprints')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('committedPoints', 'double precision')
    .addColumn('totalPoints', 'double precision')
    .addColumn('completedPoints', 'double precision')
    .execute();

  await db.schema
    .createTable('retro_setbacks')
    .addColumn('seq', 'bigint', (column) => column.primaryKey())
    .addColumn('sprintId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('taskId', 'text', required)
    .addColumn('title', 'text', required)
    .execute();
  await index('retro_setbacks', 'sprintId');

  await db.schema
    .createTable('retro_failures')
    .addColumn('seq', 'bigint', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('sprintId', 'text')
    .addColumn('branch', 'text', required)
    .addColumn('detail', 'text', required)
    .addColumn('itemId', 'text')
    .execute();
  await index('retro_failures', 'itemId');
};

const noteWhoCast: Migration = async (db) => {
  await db.schema
    .createTable('retro_ballots')
    .addColumn('itemId', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('castBy', 'text', required)
    .addColumn('votes', 'integer', required)
    .addPrimaryKeyConstraint('retro_ballots_key', ['itemId', 'userId', 'castBy'])
    .execute();
  await sql`insert into retro_ballots select "itemId", "userId", "userId", votes from retro_votes`.execute(
    db,
  );
  await db.schema.dropTable('retro_votes').execute();
};

const removeActions: Migration = ({ schema }) =>
  schema
    .alterTable('retro_actions')
    .addColumn('deleted', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

export const migrations = [createTables, noteWhoCast, removeActions, makeLogPrivate];
