import { checkUnchanged, defineUndo, needsNoUndo, ToolError } from '@tutti/core';
import {
  CommentState,
  SprintState,
  StoryState,
  sprintChanges,
  storyChanges,
  TaskState,
  taskChanges,
} from '@tutti/events';
import { sql } from 'kysely';
import type { z } from 'zod';
import { followTasks } from './consequences.ts';
import type { Reader, Tx } from './context.ts';
import { deedOf, titled } from './deeds.ts';
import { checkMayMove } from './holding.ts';
import { changeComment, readComment, readComments } from './records/comments.ts';
import type { Item } from './records/item.ts';
import { activeSprint, readSprint, saveSprint } from './records/sprints.ts';
import { readStory, type Story, saveStory, storiesIn } from './records/stories.ts';
import { readTask, saveTask, statusesIn, type Task, tasksIn } from './records/tasks.ts';
import { isFinished } from './status.ts';

// Each change is put back by itself, with none of its consequences: those were events too, and have their turn.

const task = defineUndo({
  name: 'undo-task',
  on: taskChanges,
  thing: ({ payload }) => payload.taskId,
  describe: ({ payload }) => deedOf(titled(payload.taskId, payload.title), payload),
  version: async ({ payload }, tx: Reader) => (await readTask(tx, payload.taskId))?.version,
  async run({ payload }, tx: Tx) {
    const current = asLeft(payload.taskId, await readTask(tx, payload.taskId), TaskState, payload);
    const wanted = {
      ...current,
      ...payload.before,
      deleted: payload.before === null,
      deletedWithStory: false,
    };
    checkMayMove(tx, current, wanted);
    if (wanted.deleted) await checkNothingRestsOn(tx, current);
    if (!wanted.deleted && wanted.storyId && (await readStory(tx, wanted.storyId))?.deleted)
      throw conflict(`Its story ${wanted.storyId} is deleted.`);
    await checkSprintTakes(tx, wanted);
    await saveTask(tx, current, wanted);
  },
  settles: ({ payload: { before, after } }) => `${before?.storyId} ${after?.storyId}`,
  // A story that someone has edited since is left alone, but its status must still follow its tasks.
  async settle({ payload: { before, after } }, tx: Tx) {
    for (const storyId of new Set([before?.storyId, after?.storyId]))
      if (storyId) await followTasks(tx, await readStory(tx, storyId));
  },
});

const story = defineUndo({
  name: 'undo-story',
  on: storyChanges,
  thing: ({ payload }) => payload.storyId,
  describe: ({ payload }) => deedOf(titled(payload.storyId, payload.title), payload),
  version: async ({ payload }, tx: Reader) => (await readStory(tx, payload.storyId))?.version,
  async run({ payload }, tx: Tx) {
    const current = asLeft(payload.storyId, await readStory(tx, payload.storyId), StoryState, payload);
    const wanted = { ...current, ...payload.before, deleted: payload.before === null };
    if (wanted.deleted && (await statusesIn(tx, current.id)).length > 0)
      throw conflict(`${current.id} still has tasks.`);
    await checkSprintTakes(tx, wanted);
    await saveStory(tx, current, wanted);
  },
  settles: ({ payload }) => payload.storyId,
  settle: async ({ payload }, tx: Tx) => followTasks(tx, await readStory(tx, payload.storyId)),
});

const comment = defineUndo({
  name: 'undo-comment',
  on: ['scrum:comment-added', 'scrum:comment-edited', 'scrum:comment-deleted', 'scrum:comment-restored'],
  thing: ({ payload }) => payload.commentId,
  describe: ({ payload }) =>
    deedOf(
      `${titled('the comment', (payload.after ?? payload.before)?.text ?? '')} on ${payload.taskId}`,
      payload,
    ),
  version: async ({ payload }, tx: Reader) => (await readComment(tx, payload.commentId))?.version,
  async run({ payload }, tx: Tx) {
    const current = asLeft(
      payload.commentId,
      await readComment(tx, payload.commentId),
      CommentState,
      payload,
    );
    await changeComment(tx, current, {
      text: payload.before?.text ?? current.text,
      deleted: !payload.before,
    });
  },
});

const sprint = defineUndo({
  name: 'undo-sprint',
  on: sprintChanges.filter((event) => event !== 'scrum:sprint-reopened'),
  thing: ({ payload }) => payload.sprintId,
  describe: ({ payload }) => deedOf(titled(payload.sprintId, payload.name), payload),
  version: async ({ payload }, tx: Reader) => (await readSprint(tx, payload.sprintId))?.version,
  async run({ name: event, payload }, tx: Tx) {
    const { sprintId, projectId, before } = payload;
    const current = asLeft(sprintId, await readSprint(tx, sprintId), SprintState, payload);
    const active = await activeSprint(tx, projectId);
    if (before?.status === 'active' && active && active.id !== sprintId)
      throw conflict(`${active.name} (${active.id}) is active now.`);
    if (before === null && (await holdsWork(tx, projectId, sprintId)))
      throw conflict(`${sprintId} still holds work.`);

    // This is the one way in which a closed sprint opens again.
    const reopens = event === 'scrum:sprint-completed';
    const wanted = {
      ...current,
      ...before,
      deleted: before === null,
      outcome: reopens ? null : current.outcome,
    };
    const { change } = await saveSprint(tx, current, wanted);
    if (reopens) tx.publish('scrum:sprint-reopened', change);
    else if (wanted.deleted) tx.publish('scrum:sprint-deleted', change);
    else tx.publish(current.deleted ? 'scrum:sprint-restored' : 'scrum:sprint-edited', change);
  },
});

export const undo = [task, story, comment, sprint, needsNoUndo(['scrum:story-completed'])];

/** The stored thing, provided that it is as the change left it. */
function asLeft<Thing extends Item, State>(
  id: string,
  thing: Thing | undefined,
  state: z.ZodType<State>,
  change: { before: State | null; after: State | null },
): Thing {
  if (!thing) throw conflict(`There is no ${id}.`);
  checkUnchanged(id, thing.deleted ? null : state.parse(thing), change);
  return thing;
}

async function checkNothingRestsOn(tx: Tx, { id, projectId }: Task): Promise<void> {
  if ((await readComments(tx, id, undefined, 1)).length > 0) throw conflict(`${id} has got comments since.`);
  const waiting = await tx.db
    .selectFrom('scrum_tasks')
    .select(['id', 'title'])
    // Spelt out, as the partial index of blocked tasks is.
    .where(sql<boolean>`deleted = 0 and "blockedBy" <> '[]'`)
    .where('projectId', '=', projectId)
    .where('blockedBy', 'like', `%"${id}"%`)
    .limit(1)
    .executeTakeFirst();
  if (waiting) throw conflict(`${titled(waiting.id, waiting.title)} is blocked by ${id}.`);
}

async function checkSprintTakes(tx: Tx, work: Story | Task): Promise<void> {
  const home = work.sprintId === null || work.deleted ? undefined : await readSprint(tx, work.sprintId);
  if (home?.deleted) throw conflict(`Its sprint ${home.id} is deleted.`);
  if (home?.status === 'closed' && !isFinished(work)) throw conflict(`Its sprint ${home.id} is closed.`);
}

async function holdsWork(tx: Tx, projectId: string, sprintId: string): Promise<boolean> {
  const items = storiesIn(tx, projectId, sprintId)
    .select('id')
    .unionAll(tasksIn(tx, projectId, sprintId).select('id'));
  return (await items.limit(1).execute()).length > 0;
}

const conflict = (message: string) => new ToolError('conflict', message);
