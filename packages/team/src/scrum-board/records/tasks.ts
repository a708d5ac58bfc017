import { isDeepStrictEqual } from 'node:util';
import { type Given, keyOf, prepared } from '@tutti/core';
import type { TaskState } from '@tutti/events';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { findable } from '../search/findables.ts';
import { recordHistory } from './history.ts';
import { actionOf, changeOf, type Item, parseList } from './item.ts';
import { spelt } from './labels.ts';
import { IS_BLOCKED, inLot } from './lot.ts';
import { keepTrash } from './trash.ts';

export interface Task extends Item, TaskState {
  /** Restoring the story brings these back, and not the tasks that were deleted one by one. */
  readonly deletedWithStory: boolean;
}

export function toTask({ searchText: _, ...row }: Tables['scrum_tasks']): Task {
  return {
    ...row,
    deleted: row.deleted === 1,
    deletedWithStory: row.deletedWithStory === 1,
    labels: parseList(row.labels),
    links: parseList(row.links),
    blockedBy: parseList(row.blockedBy),
  };
}

export function liveTasks({ db }: Pick<Reader, 'db'>) {
  return db.selectFrom('scrum_tasks').where('deleted', '=', 0);
}

/** A sprint's tasks, or with null the backlog's. */
export function tasksIn(reader: Reader, projectId: string, sprintId: string | null) {
  return liveTasks(reader)
    .where('projectId', '=', projectId)
    .where('sprintId', sprintId === null ? 'is' : '=', sprintId);
}

export async function tasksOf(reader: Reader, storyId: string): Promise<Task[]> {
  const rows = await (reader.lot?.tasksOf(storyId) ??
    liveTasks(reader).selectAll().where('storyId', '=', storyId).execute());
  return rows.map(toTask).sort((a, b) => (a.rank < b.rank ? -1 : 1));
}

/** A project's tasks that wait for this one. */
export async function tasksWaitingFor(reader: Reader, taskId: string, projectId: string): Promise<Task[]> {
  const rows = await (reader.lot?.waitingFor(taskId, projectId) ??
    liveTasks(reader)
      .selectAll()
      .where('projectId', '=', projectId)
      .where(IS_BLOCKED)
      .where('blockedBy', 'like', `%"${taskId}"%`)
      .execute());
  return rows.map(toTask);
}

const distinctStatuses = prepared((db: Reader['db'], given: Given<{ storyId: string }>) =>
  liveTasks({ db }).select('status').distinct().where('storyId', '=', given('storyId')).compile(),
);

/** Each status that a story's tasks have. */
export function statusesIn({ db, lot }: Reader, storyId: string): Promise<Pick<Task, 'status'>[]> {
  return lot?.tasksOf(storyId) ?? distinctStatuses.all(db, { storyId });
}

const taskWith = prepared((db: Reader['db'], given: Given<{ id: string }>) =>
  db.selectFrom('scrum_tasks').selectAll().where('id', '=', given('id')).compile(),
);

/** Deleted ones too. */
export async function readTask({ db, lot }: Reader, id: string): Promise<Task | undefined> {
  const row = await (lot ? lot.task(id) : taskWith.first(db, { id }));
  return row && toTask(row);
}

/**
 * Stores a task and tells of it, with none of the consequences: tools call `changeTask`. A new status
 * is an event of its own, after any edit, so that it names the task's new assignee and sprint.
 */
export async function saveTask(tx: Tx, before: Task | null, given: Task, note?: string): Promise<Task> {
  const wanted = await withLabelsSpelt(tx, before, given);
  if (!before || before.status === wanted.status) return saveEdit(tx, before, wanted);

  const { status, rank, runId } = before;
  const edited = await saveEdit(tx, before, { ...wanted, status, rank, runId });
  const { task, change } = await write(tx, edited, wanted, note);
  tx.publish('scrum:task-updated', {
    ...change,
    previousStatus: before.status,
    newStatus: task.status,
    assignee: task.assignee ?? undefined,
    sprintId: task.sprintId ?? undefined,
    note,
  });
  return task;
}

/** A task from a file begins in the status that it had there. */
export async function saveImportedTask(
  tx: Tx,
  wanted: Task,
  { note, ...finished }: { note: string; movedAt?: string | null },
): Promise<Task> {
  const { task, change } = await write(tx, null, await withLabelsSpelt(tx, null, wanted), note);
  tx.publish('scrum:task-created', { ...change, ...finished });
  return task;
}

async function withLabelsSpelt(tx: Tx, before: Task | null, task: Task): Promise<Task> {
  const isInPlace = before && !before.deleted && before.projectId === task.projectId;
  if (isInPlace && isDeepStrictEqual(before.labels, task.labels)) return task;
  return { ...task, labels: await spelt(tx, task) };
}

async function saveEdit(tx: Tx, before: Task | null, wanted: Task): Promise<Task> {
  if (isDeepStrictEqual(before, wanted)) return wanted;
  const action = actionOf(before, wanted);
  const { task, change } = await write(tx, before, wanted);
  if (before && before.projectId !== task.projectId) {
    tx.publish('scrum:task-left', { projectId: before.projectId, taskId: before.id, title: before.title });
    tx.publish('scrum:task-arrived', { ...change, fromProjectId: before.projectId });
  } else tx.publish(`scrum:task-${action === 'changed' ? 'edited' : action}`, change);
  return task;
}

async function write(tx: Tx, before: Task | null, wanted: Task, note?: string) {
  const task = { ...wanted, version: (before?.version ?? 0) + 1 };
  const row = {
    ...task,
    deleted: Number(task.deleted),
    deletedWithStory: Number(task.deletedWithStory),
    labels: JSON.stringify(task.labels),
    links: JSON.stringify(task.links),
    blockedBy: JSON.stringify(task.blockedBy),
    searchText: keyOf([task.id, task.key, task.title, task.description, ...task.labels].join(' ')),
  };
  const hasChangedProject = before !== null && before.projectId !== task.projectId;
  await inLot(tx, ({ lot }) => {
    lot.putTask(row, { hasChangedProject });
    lot.index.note(findable.task, before, task);
  });
  await keepTrash(tx, before, task, { kind: 'task', title: task.title, authorId: null });
  await recordHistory(tx, before, task, note);
  return { task, change: { ...changeOf(before, task), taskId: task.id, title: task.title } };
}
