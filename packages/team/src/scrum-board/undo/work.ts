import { defineUndo, keyOf, type OpenLot } from '@tutti/core';
import { isOneOf, StoryState, storyChanges, TaskState, taskChanges } from '@tutti/events';
import { z } from 'zod';
import { followTasks } from '../consequences.ts';
import type { DeclaredTx, Reader, Tx } from '../context.ts';
import { deedOf, titled } from '../deeds.ts';
import { checkMayMove } from '../holding.ts';
import { editable } from '../lookup.ts';
import type { Tables } from '../migrations.ts';
import { formerRank } from '../ranking.ts';
import { attachmentsOf } from '../records/attachments.ts';
import { readComments } from '../records/comments.ts';
import { Lot } from '../records/lot.ts';
import { readSprint } from '../records/sprints.ts';
import { readStory, type Story, saveStory } from '../records/stories.ts';
import { readTask, saveTask, statusesIn, type Task, tasksOf, tasksWaitingFor } from '../records/tasks.ts';
import { isFinished } from '../status.ts';
import { tiedAtHome, tiesAbroad, tiesOf } from '../ties.ts';
import { asLeft, conflict } from './checks.ts';

// A rank and a label's spelling can differ from an event's with no change by anyone. Versions tell of those that were made.
const StoryAsLeft = StoryState.omit({ rank: true });
const TaskAsLeft = TaskState.omit({ rank: true }).extend({
  labels: z.array(z.string()).transform((labels) => new Set(labels.map(keyOf))),
});

const openLot: OpenLot = async (events, open) => {
  const lot = new Lot(open<Tables>().db);
  const tasks = events.filter((event) => isOneOf(event, taskChanges)).map(({ payload }) => payload);
  const stories = events.filter((event) => isOneOf(event, storyChanges)).map(({ payload }) => payload);
  await lot.read({
    taskIds: tasks.flatMap(({ taskId, before }) => [taskId, ...(before?.blockedBy ?? [])]),
    storyIds: [...stories, ...tasks.flatMap(({ before, after }) => [before, after])].flatMap(
      (work) => work?.storyId ?? [],
    ),
  });
  return { join: (tx) => ({ ...tx, lot }), write: () => lot.write() };
};

export const undoTask = defineUndo({
  name: 'undo-task',
  on: taskChanges,
  lot: openLot,
  thing: ({ payload }) => payload.taskId,
  describe: ({ payload }) => deedOf(titled(payload.taskId, payload.title), payload),
  version: async ({ payload }, tx: Reader) => (await readTask(tx, payload.taskId))?.version,
  async run({ payload }, tx: DeclaredTx) {
    const current = asLeft(payload.taskId, await readTask(tx, payload.taskId), TaskAsLeft, payload);
    const wanted = { ...(await asBefore(tx, 'task', current, payload)), deletedWithStory: false };
    checkMayMove(tx, current, wanted);
    if (wanted.deleted) await checkNothingRestsOn(tx, current);
    if (!wanted.deleted && wanted.storyId && (await readStory(tx, wanted.storyId))?.deleted)
      throw conflict(`Its story ${wanted.storyId} is deleted.`);
    await checkFits(tx, current, wanted);
    await saveTask(tx, current, wanted);
  },
  settles: ({ payload }) =>
    'fromProjectId' in payload ? payload.taskId : `${payload.before?.storyId} ${payload.after?.storyId}`,
  async settle({ payload }, tx: DeclaredTx) {
    if ('fromProjectId' in payload) await cutTiesLeftBehind(tx, payload.taskId, payload.projectId);
    // A story that someone has edited since is left alone, but its status must still follow its tasks.
    for (const storyId of new Set([payload.before?.storyId, payload.after?.storyId]))
      if (storyId) await followTasks(tx, await readStory(tx, storyId));
  },
});

export const undoStory = defineUndo({
  name: 'undo-story',
  on: storyChanges,
  lot: openLot,
  thing: ({ payload }) => payload.storyId,
  describe: ({ payload }) => deedOf(titled(payload.storyId, payload.title), payload),
  version: async ({ payload }, tx: Reader) => (await readStory(tx, payload.storyId))?.version,
  async run({ payload }, tx: DeclaredTx) {
    const current = asLeft(payload.storyId, await readStory(tx, payload.storyId), StoryAsLeft, payload);
    const wanted = await asBefore(tx, 'story', current, payload);
    if (wanted.deleted && (await statusesIn(tx, current.id)).length > 0)
      throw conflict(`${current.id} still has tasks.`);
    if (wanted.deleted) await checkNothingAdded(tx, current.id);
    if (wanted.projectId !== current.projectId) {
      const staying = (await tasksOf(tx, current.id)).find(
        ({ projectId }) => projectId === current.projectId,
      );
      if (staying) throw conflict(`Its task ${staying.id} stays where it is.`);
    }
    await checkFits(tx, current, wanted);
    await saveStory(tx, current, wanted);
  },
  settles: ({ payload }) => payload.storyId,
  settle: async ({ payload }, tx: DeclaredTx) => followTasks(tx, await readStory(tx, payload.storyId)),
});

interface Change<Work> {
  before: (Partial<Work> & { rank: string }) | null;
  after: { rank: string } | null;
  fromProjectId?: string;
}

async function asBefore<Work extends Story | Task>(
  tx: Tx,
  kind: 'story' | 'task',
  current: Work,
  { before, after, fromProjectId }: Change<NoInfer<Work>>,
): Promise<Work> {
  if (!before) return { ...current, deleted: true };
  const projectId = fromProjectId
    ? (await editable(tx, { projectId: fromProjectId })).projectId
    : current.projectId;
  const hasMoved = fromProjectId !== undefined || (after !== null && after.rank !== before.rank);
  const rank = hasMoved
    ? await formerRank(tx, kind, current, { projectId, rank: before.rank })
    : current.rank;
  return { ...current, ...before, projectId, rank, deleted: false };
}

async function checkNothingAdded(tx: Tx, id: string): Promise<void> {
  if ((await readComments(tx, id, undefined, 1)).length > 0) throw conflict(`${id} has got comments since.`);
  if ((await attachmentsOf(tx, id)).length > 0) throw conflict(`${id} has got attachments since.`);
}

async function checkNothingRestsOn(tx: Tx, { id, projectId }: Task): Promise<void> {
  await checkNothingAdded(tx, id);
  const [waiting] = await tasksWaitingFor(tx, id, projectId);
  if (waiting) throw conflict(`${titled(waiting.id, waiting.title)} is blocked by ${id}.`);
}

/** Refuses to give it back a sprint that cannot take it, or a tie to what has left its project. */
async function checkFits(tx: Tx, current: Story | Task, wanted: Story | Task): Promise<void> {
  if (wanted.deleted) return;
  const home = wanted.sprintId === null ? undefined : await readSprint(tx, wanted.sprintId);
  if (home?.deleted) throw conflict(`Its sprint ${home.id} is deleted.`);
  if (home?.status === 'closed' && !isFinished(wanted)) throw conflict(`Its sprint ${home.id} is closed.`);

  const had = current.deleted ? [] : tiesOf(current);
  const [abroad] = await tiesAbroad(
    tx,
    wanted,
    tiesOf(wanted).filter((tie) => !had.includes(tie)),
  );
  if (abroad) throw conflict(`${abroad} is in another project now.`);
}

/** A task has gone back to its project, but what was changed since has not. */
async function cutTiesLeftBehind(tx: Tx, taskId: string, leftProjectId: string): Promise<void> {
  const task = await readTask(tx, taskId);
  for (const each of task ? [task, ...(await tasksWaitingFor(tx, taskId, leftProjectId))] : [])
    await saveTask(tx, each, await tiedAtHome(tx, each));
}
