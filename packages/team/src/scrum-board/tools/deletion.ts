import { checkVersion, defineTool, ExpectedVersion, idOf, Label, ProjectName, ToolError } from '@tutti/core';
import { z } from 'zod';
import { SprintId, StoryId, TaskId } from '../arguments.ts';
import { theirsToDecide } from '../authorship.ts';
import { changeStory, changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { editable, findComment, findSprint, findStory, findTask } from '../lookup.ts';
import { readAttachment, setDeleted } from '../records/attachments.ts';
import { changeComment, readComment } from '../records/comments.ts';
import { readEpic, saveEpic } from '../records/epics.ts';
import type { Item } from '../records/item.ts';
import { inLot } from '../records/lot.ts';
import { readSprint } from '../records/sprints.ts';
import { readStory, type Story } from '../records/stories.ts';
import { readTask, type Task, tasksOf, toTask } from '../records/tasks.ts';
import { Deleted } from '../results.ts';
import { deleteWithWork, restoreWithWork } from '../sprint-deletion.ts';
import { statusFromTasks } from '../status.ts';
import { tiedAtHome } from '../ties.ts';

const target = { projectName: ProjectName.optional(), expectedVersion: ExpectedVersion };

export const deleteTask = defineTool({
  name: 'delete-task',
  description:
    'Delete a task that was made by mistake; cancel one that is no longer wanted. Its logged time stays, and restore-board-item brings it back.',
  effect: 'deletes',
  input: z.strictObject({ taskId: TaskId, ...target }),
  output: Deleted,
  async run({ taskId, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const task = await editable(tx, await findTask(tx, taskId), projectName);
      checkVersion(task, expectedVersion);
      return changeTask(tx, task, { ...task, deleted: true });
    });
  },
});

export const deleteStory = defineTool({
  name: 'delete-story',
  description: 'Delete a story together with its tasks. restore-board-item brings them all back.',
  effect: 'deletes',
  input: z.strictObject({ storyId: StoryId, ...target }),
  output: Deleted,
  async run({ storyId, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const before = await editable(tx, await findStory(tx, storyId), projectName);
      checkVersion(before, expectedVersion);
      return inLot(tx, async (bulk) => {
        const story = await changeStory(bulk, before, { ...before, deleted: true });
        for (const task of await tasksOf(bulk, story.id))
          await changeTask(bulk, task, { ...task, deleted: true, deletedWithStory: true });
        return story;
      });
    });
  },
});

export const deleteSprint = defineTool({
  name: 'delete-sprint',
  description:
    'Delete a planned or active sprint. Its work goes to the backlog. restore-board-item brings it back with that work.',
  effect: 'deletes',
  input: z.strictObject({ sprintId: SprintId, ...target }),
  output: Deleted,
  async run({ sprintId, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const before = await editable(tx, await findSprint(tx, sprintId), projectName);
      checkVersion(before, expectedVersion);
      if (before.status === 'closed') {
        throw new ToolError('conflict', `sprintId: ${before.id} is closed, and stays as the team's record.`);
      }
      return deleteWithWork(tx, before);
    });
  },
});

export const deleteComment = defineTool({
  name: 'delete-comment',
  description: "Delete one of your comments, or as an admin anyone's. restore-board-item brings it back.",
  effect: 'deletes',
  input: z.strictObject({ commentId: idOf('COMMENT'), projectName: ProjectName.optional() }),
  output: Deleted,
  async run({ commentId, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const comment = await editable(tx, await findComment(tx, commentId), projectName);
      return changeComment(tx, theirsToDecide(ctx.caller, comment), { deleted: true });
    });
  },
});

export const restoreBoardItem = defineTool({
  name: 'restore-board-item',
  description:
    'Bring back a deleted task, story, epic, sprint, comment or attachment. A sprint gets back its work, but for what has been planned elsewhere since. Work whose sprint has ended returns to the backlog.',
  effect: 'changes',
  input: z.strictObject({
    id: Label.toUpperCase().describe('Its whole id, such as TASK-4, STORY-2, SPRINT-1 or COMMENT-7.'),
    projectName: ProjectName.optional(),
  }),
  output: Deleted,
  async run({ id, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const restorable = async <Thing extends Item>(thing: Thing | undefined) => {
        if (!thing || !tx.projects.includes(thing.projectId)) return undefined;
        if (!thing.deleted)
          throw new ToolError('conflict', `id: ${id} is not deleted.`, { reason: `${id} is back already.` });
        return editable(tx, thing, projectName);
      };

      const task = await restorable(await readTask(tx, id));
      if (task) return restoreTask(tx, task);
      const story = await restorable(await readStory(tx, id));
      if (story) return restoreStory(tx, story);
      const epic = await restorable(await readEpic(tx, id));
      if (epic) return saveEpic(tx, epic, { ...epic, deleted: false });
      const sprint = await restorable(await readSprint(tx, id));
      if (sprint) return restoreWithWork(tx, sprint);
      const comment = await restorable(await readComment(tx, id));
      if (comment) return changeComment(tx, theirsToDecide(ctx.caller, comment), { deleted: false });
      const attachment = await restorable(await readAttachment(tx, id));
      if (attachment) return setDeleted(tx, theirsToDecide(ctx.caller, attachment), false);
      throw new ToolError('not_found', `id: there is no ${id}. Give a whole id, such as TASK-4 or STORY-2.`);
    });
  },
});

/** A task that comes back before its deleted story does so without it. */
export async function restoreTask(tx: Tx, task: Task): Promise<Task> {
  const story = task.storyId === null ? undefined : await readStory(tx, task.storyId);
  const storyId = story?.deleted ? null : task.storyId;
  return changeTask(
    tx,
    task,
    await tiedAtHome(tx, { ...task, storyId, deleted: false, deletedWithStory: false }),
  );
}

async function restoreStory(tx: Tx, before: Story): Promise<Story> {
  const rows = await tx.db
    .selectFrom('scrum_tasks')
    .selectAll()
    .where('storyId', '=', before.id)
    .where('deletedWithStory', '=', 1)
    .orderBy('rank')
    .execute();
  // The tasks come first, so that the story never takes a status from only some of them.
  await inLot(tx, async (bulk) => {
    bulk.lot.hold({ tasks: rows });
    for (const task of rows.map(toTask))
      await changeTask(bulk, task, {
        ...(await tiedAtHome(bulk, task)),
        deleted: false,
        deletedWithStory: false,
      });
  });
  const derived = before.status === 'cancelled' ? undefined : statusFromTasks(rows);
  return changeStory(tx, before, { ...before, status: derived ?? before.status, deleted: false });
}
