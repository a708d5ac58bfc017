import { type Migration, required, type StoredFile } from '@tutti/core';
import type { FilterState, Priority, SprintStatus, StoryStatus, TaskStatus } from '@tutti/events';
import { type CreateTableBuilder, sql } from 'kysely';
import { backfillDeliveries, backfillLabels, backfillTrash } from './backfill.ts';
import { indexTheBoard } from './search/backfill.ts';

/** A deleted row stays, so that it can be restored and its rank is never given out again. */
type ItemRow = { id: string; number: number; projectId: string; version: number; deleted: number };

/** Lists, actors and other nested values are JSON. */
export type Tables = {
  scrum_sprints: ItemRow & {
    name: string;
    status: SprintStatus;
    startDate: string;
    endDate: string;
    goals: string;
    committedPoints: number | null;
    outcome: string | null;
  };
  scrum_epics: ItemRow & { key: string | null; title: string; description: string; dueDate: string | null };
  scrum_stories: ItemRow & {
    key: string | null;
    title: string;
    description: string;
    acceptanceCriteria: string;
    storyPoints: number | null;
    priority: Priority;
    status: StoryStatus;
    epicId: string | null;
    sprintId: string | null;
    rank: string;
  };
  scrum_tasks: ItemRow & {
    key: string | null;
    title: string;
    description: string;
    status: TaskStatus;
    priority: Priority | null;
    storyId: string | null;
    epicId: string | null;
    sprintId: string | null;
    assignee: string | null;
    agent: string | null;
    estimateMinutes: number | null;
    labels: string;
    links: string;
    blockedBy: string;
    dueDate: string | null;
    actionId: string | null;
    runId: string | null;
    rank: string;
    deletedWithStory: number;
    /** Folded here, since SQLite ignores letter case in ASCII alone. */
    searchText: string;
  };
  /** `itemId` is the task or story that it is on. */
  scrum_comments: ItemRow & {
    itemId: string;
    sharedWith: string | null;
    fromClient: number;
    text: string;
    actor: string;
    at: string;
  };
  scrum_attachments: ItemRow &
    Pick<StoredFile, keyof StoredFile> & { itemId: string; actor: string; at: string };
  /** It names the client, so that work which passes to another is not shared with that one. */
  scrum_shares: { itemId: string; clientId: string };
  scrum_history: {
    itemId: string;
    version: number;
    at: string;
    actor: string;
    traceId: string;
    action: 'created' | 'changed' | 'deleted' | 'restored';
    changes: string;
    note: string | null;
  };
  /** Each name that an imported row or worklog is known by, and what it became. */
  scrum_imports: {
    projectId: string;
    identity: string;
    source: string;
    storyId: string | null;
    taskId: string | null;
  };
  /** The stories whose points a sprint earned when it last closed. */
  scrum_deliveries: { sprintId: string; storyId: string };
  scrum_trash: {
    id: string;
    projectId: string;
    kind: 'task' | 'story' | 'epic' | 'sprint' | 'comment' | 'attachment';
    title: string;
    /** Set for a comment or an attachment, which only its author or an admin can restore. */
    authorId: string | null;
    deletedAt: string;
    deletedBy: string;
  };
  /** The work that went to the backlog when its sprint was last deleted. */
  scrum_evicted: { sprintId: string; itemId: string };
  /** How a project spells each label. */
  scrum_labels: { projectId: string; key: string; label: string };
  scrum_filters: ItemRow & {
    userId: string;
    name: string;
    page: FilterState['page'];
    settings: string;
    shared: number;
  };
  scrum_code_links: {
    taskId: string;
    changeId: string;
    scope: string;
    change: string;
    changeVersion: number;
    delivers: number;
    removed: number;
    isDue: number;
    move: string | null;
  };
  scrum_wip_limits: { projectId: string; status: TaskStatus; limit: number | null; version: number };
};

const itemColumns = (table: CreateTableBuilder<string>) =>
  table
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('projectId', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('deleted', 'integer', required);

const createBoard: Migration = async ({ schema }, types) => {
  await itemColumns(schema.createTable('scrum_sprints'))
    .addColumn('name', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('startDate', 'text', required)
    .addColumn('endDate', 'text', required)
    .addColumn('goals', 'text', required)
    .addColumn('committedPoints', 'double precision')
    .addColumn('outcome', 'text')
    .execute();
  await itemColumns(schema.createTable('scrum_stories'))
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('acceptanceCriteria', 'text', required)
    .addColumn('storyPoints', 'double precision')
    .addColumn('priority', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('sprintId', 'text')
    .addColumn('rank', types.bytewiseText, required)
    .addUniqueConstraint('scrum_stories_rank', ['projectId', 'rank'])
    .execute();
  await itemColumns(schema.createTable('scrum_tasks'))
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('storyId', 'text')
    .addColumn('sprintId', 'text')
    .addColumn('assignee', 'text')
    .addColumn('estimateMinutes', 'double precision')
    .addColumn('labels', 'text', required)
    .addColumn('links', 'text', required)
    .addColumn('blockedBy', 'text', required)
    .addColumn('dueDate', 'text')
    .addColumn('actionId', 'text')
    .addColumn('rank', types.bytewiseText, required)
    .addColumn('deletedWithStory', 'integer', required)
    .addColumn('searchText', 'text', required)
    .addUniqueConstraint('scrum_tasks_rank', ['projectId', 'rank'])
    .execute();
  await itemColumns(schema.createTable('scrum_comments'))
    .addColumn('taskId', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('actor', 'text', required)
    .addColumn('at', 'text', required)
    .execute();
  await schema
    .createTable('scrum_history')
    .addColumn('itemId', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('actor', 'text', required)
    .addColumn('traceId', 'text', required)
    .addColumn('action', 'text', required)
    .addColumn('changes', 'text', required)
    .addColumn('note', 'text')
    .addPrimaryKeyConstraint('scrum_history_key', ['itemId', 'version'])
    .execute();
  await schema
    .createTable('scrum_wip_limits')
    .addColumn('projectId', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('limit', 'integer')
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('scrum_wip_limits_key', ['projectId', 'status'])
    .execute();

  const index = (table: keyof Tables, name: string, columns: string[]) =>
    schema.createIndex(`${table}_${name}`).on(table).columns(columns).execute();
  await index('scrum_sprints', 'status', ['projectId', 'status']);
  await index('scrum_stories', 'sprint', ['projectId', 'sprintId', 'rank']);
  await index('scrum_tasks', 'sprint', ['projectId', 'sprintId', 'rank']);
  await index('scrum_tasks', 'story', ['storyId', 'rank']);
  await index('scrum_tasks', 'number', ['number']);
  await index('scrum_comments', 'task', ['taskId', 'number']);
};

const rememberImports: Migration = async ({ schema }) => {
  for (const table of ['scrum_stories', 'scrum_tasks']) {
    await schema.alterTable(table).addColumn('key', 'text').execute();
    await schema.createIndex(`${table}_key`).on(table).column('key').execute();
  }
  await schema
    .createTable('scrum_imports')
    .addColumn('projectId', 'text', required)
    .addColumn('identity', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('storyId', 'text')
    .addColumn('taskId', 'text')
    .addPrimaryKeyConstraint('scrum_imports_key', ['projectId', 'identity'])
    .execute();
};

const countPointsOnce: Migration = async (db) => {
  await db.schema
    .createTable('scrum_deliveries')
    .addColumn('storyId', 'text', required)
    .addColumn('sprintId', 'text', required)
    .addPrimaryKeyConstraint('scrum_deliveries_key', ['storyId', 'sprintId'])
    .execute();
  await backfillDeliveries(db);
};

const createTrash: Migration = async (db) => {
  await db.schema
    .createTable('scrum_trash')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('projectId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('authorId', 'text')
    .addColumn('deletedAt', 'text', required)
    .addColumn('deletedBy', 'text', required)
    .execute();
  await db.schema
    .createIndex('scrum_trash_latest')
    .on('scrum_trash')
    .columns(['projectId', 'deletedAt'])
    .execute();
  await db.schema
    .createTable('scrum_evicted')
    .addColumn('sprintId', 'text', required)
    .addColumn('itemId', 'text', required)
    .addPrimaryKeyConstraint('scrum_evicted_key', ['sprintId', 'itemId'])
    .execute();
  await backfillTrash(db);
};

const findBlockedTasks: Migration = ({ schema }) =>
  schema
    .createIndex('scrum_tasks_blocked')
    .on('scrum_tasks')
    .columns(['projectId', 'blockedBy'])
    .where(sql<boolean>`deleted = 0 and "blockedBy" <> '[]'`)
    .execute();

/** Deleted tasks' blockers count in a search for cycles. */
const findDeletedBlockedTasks: Migration = async ({ schema }) => {
  await schema.dropIndex('scrum_tasks_blocked').execute();
  await schema
    .createIndex('scrum_tasks_blocked')
    .on('scrum_tasks')
    .columns(['projectId', 'blockedBy', 'id', 'deleted'])
    .where(sql<boolean>`"blockedBy" <> '[]'`)
    .execute();
};

const letRunsHoldTasks: Migration = async ({ schema }) => {
  await schema.alterTable('scrum_tasks').addColumn('runId', 'text').execute();
  await schema
    .createIndex('scrum_tasks_run')
    .on('scrum_tasks')
    .column('runId')
    .where('runId', 'is not', null)
    .execute();
};

const giveTasksToAgents: Migration = async ({ schema }) => {
  await schema.alterTable('scrum_tasks').addColumn('agent', 'text').execute();
  await schema
    .createIndex('scrum_tasks_agent')
    .on('scrum_tasks')
    .column('agent')
    .where('agent', 'is not', null)
    .execute();
};

const addEpicsAndPriorities: Migration = async ({ schema }) => {
  await itemColumns(schema.createTable('scrum_epics'))
    .addColumn('key', 'text')
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('dueDate', 'text')
    .execute();
  await schema.alterTable('scrum_tasks').addColumn('priority', 'text').execute();
  for (const table of ['scrum_stories', 'scrum_tasks']) {
    await schema.alterTable(table).addColumn('epicId', 'text').execute();
    await schema
      .createIndex(`${table}_epic`)
      .on(table)
      .column('epicId')
      .where('epicId', 'is not', null)
      .execute();
  }
};

const spellLabelsOneWay: Migration = async (db) => {
  await db.schema
    .createTable('scrum_labels')
    .addColumn('projectId', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('label', 'text', required)
    .addPrimaryKeyConstraint('scrum_labels_key', ['projectId', 'key'])
    .execute();
  await backfillLabels(db);
};

const commentOnStories: Migration = ({ schema }) =>
  schema.alterTable('scrum_comments').renameColumn('taskId', 'itemId').execute();

const createAttachments: Migration = async ({ schema }) => {
  await itemColumns(schema.createTable('scrum_attachments'))
    .addColumn('itemId', 'text', required)
    .addColumn('fileId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('mimeType', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('actor', 'text', required)
    .addColumn('at', 'text', required)
    .execute();
  await schema
    .createIndex('scrum_attachments_item')
    .on('scrum_attachments')
    .columns(['itemId', 'number'])
    .execute();
};

const saveFilters: Migration = ({ schema }) =>
  itemColumns(schema.createTable('scrum_filters'))
    .addColumn('userId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('page', 'text', required)
    .addColumn('settings', 'text', required)
    .addColumn('shared', 'integer', required)
    .execute();

const linkPullRequests: Migration = async ({ schema }) => {
  await schema
    .createTable('scrum_code_links')
    .addColumn('taskId', 'text', required)
    .addColumn('changeId', 'text', required)
    .addColumn('scope', 'text', required)
    .addColumn('change', 'text', required)
    .addColumn('changeVersion', 'integer', required)
    .addColumn('delivers', 'integer', required)
    .addColumn('removed', 'integer', required)
    .addColumn('isDue', 'integer', required)
    .addColumn('move', 'text')
    .addPrimaryKeyConstraint('scrum_code_links_key', ['taskId', 'changeId'])
    .execute();
  await schema.createIndex('scrum_code_links_change').on('scrum_code_links').column('changeId').execute();
};

const shareWithClients: Migration = async ({ schema }) => {
  await schema.alterTable('scrum_comments').addColumn('sharedWith', 'text').execute();
  await schema
    .alterTable('scrum_comments')
    .addColumn('fromClient', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('scrum_shares')
    .addColumn('itemId', 'text', (column) => column.primaryKey())
    .addColumn('clientId', 'text', required)
    .execute();
  await schema.createIndex('scrum_shares_client').on('scrum_shares').column('clientId').execute();
};

/** Finished work piles up for years, and most pages show only the rest. */
const findOpenWork: Migration = async ({ schema }) => {
  for (const [name, table, columns] of [
    ['scrum_stories_open', 'scrum_stories', ['projectId', 'sprintId', 'rank']],
    ['scrum_tasks_open', 'scrum_tasks', ['projectId', 'sprintId', 'rank']],
    ['scrum_tasks_assigned', 'scrum_tasks', ['assignee', 'projectId']],
  ] as const) {
    await schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .where(sql<boolean>`status not in ('done', 'cancelled')`)
      .execute();
  }
};

export const migrations = [
  createBoard,
  rememberImports,
  countPointsOnce,
  createTrash,
  findBlockedTasks,
  findDeletedBlockedTasks,
  letRunsHoldTasks,
  giveTasksToAgents,
  addEpicsAndPriorities,
  spellLabelsOneWay,
  commentOnStories,
  createAttachments,
  indexTheBoard,
  saveFilters,
  linkPullRequests,
  shareWithClients,
  findOpenWork,
];
