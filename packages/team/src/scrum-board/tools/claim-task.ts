import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  listed,
  ProjectName,
  ToolError,
  UserId,
} from '@tutti/core';
import { z } from 'zod';
import { Labels, TaskId } from '../arguments.ts';
import { withWaiting } from '../blockers.ts';
import { changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { type Claimant, freeWork, meantFor, readAtOnce, type Wish } from '../free-work.ts';
import { editable, findTask } from '../lookup.ts';
import { readComments } from '../records/comments.ts';
import { readStory } from '../records/stories.ts';
import { readTask, statusesIn, type Task } from '../records/tasks.ts';
import { CommentResult, MovedTask, StoryResult } from '../results.ts';
import { blankTask } from '../task-edits.ts';
import { withWarning } from '../warnings.ts';

const LATEST_COMMENTS = 10;

export const claimTask = defineTool({
  name: 'claim-task',
  audience: 'agent',
  description:
    "Take a task and start it. Without taskId, this takes the next one in todo that is unblocked and not someone else's: first those given to you, then by sprint, priority, story and rank. A story with no task gets one. Of two racing claims, one wins. It gives the task with its story and latest comments, among them any reviewer's note.",
  effect: 'changes',
  input: z.strictObject({
    taskId: TaskId.optional(),
    labels: Labels.optional().describe('Take only a task that has all of these.'),
    userId: UserId.optional().describe('Who takes it. By default you.'),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: MovedTask.extend({ story: StoryResult.nullable(), comments: z.array(CommentResult) }),
  async run({ taskId, labels = [], userId, projectName, expectedVersion }, ctx: Context) {
    const { agent: keyId } = ctx.caller.actor;
    const agent = keyId ? (await ctx.people.agents()).find(({ id }) => id === keyId) : undefined;
    const claimant = { userId: (await ctx.people.resolve(userId)).id, handle: agent?.handle ?? null };
    // Putting a long backlog in order takes a while, so it is done before the write lock is taken.
    const project = taskId === undefined ? await ctx.projects.find(projectName) : undefined;
    const likely = project
      ? await freeWork(ctx, { ...claimant, labels, projectId: project.id }, ctx.readLong)
      : [];

    return ctx.write(async (tx) => {
      const task =
        taskId === undefined
          ? await nextTask(
              tx,
              { ...claimant, labels, projectId: (await tx.projects.resolve(projectName)).id },
              likely,
            )
          : await ifFree(tx, await editable(tx, await findTask(tx, taskId), projectName), claimant);
      checkVersion(task, expectedVersion);
      const assignee = task.assignee ?? claimant.userId;
      const claimed = await changeTask(tx, task, { ...task, assignee, status: 'in_progress' });
      return {
        ...(await withWarning(tx, claimed)),
        story: (task.storyId && (await readStory(tx, task.storyId))) || null,
        comments: (await readComments(tx, task.id, undefined, LATEST_COMMENTS)).toReversed(),
      };
    });
  },
});

async function ifFree(tx: Tx, task: Task, claimant: Claimant): Promise<Task> {
  // An agent that has restarted, or missed the answer, claims what it holds.
  const obstacle = task.runId === tx.actor.run ? undefined : await obstacleTo(tx, task, claimant);
  if (!obstacle) return task;
  throw new ToolError('conflict', `taskId: ${task.id} ${obstacle}.`, {
    advice: 'Leave taskId out to take the next free task.',
  });
}

async function obstacleTo(tx: Tx, task: Task, claimant: Claimant): Promise<string | undefined> {
  if (task.status !== 'todo') return `is ${task.status}${task.assignee ? `, with ${task.assignee}` : ''}`;
  const blockers = (await withWaiting(tx, [task])).flatMap(({ waitingOn }) => waitingOn);
  return meantFor(task, claimant) ?? (blockers.length > 0 ? `waits for ${listed(blockers)}` : undefined);
}

async function nextTask(tx: Tx, wish: Wish, likely: readonly string[]): Promise<Task> {
  const task =
    (await firstStillFree(tx, likely, wish)) ??
    // Others were quicker with all of them.
    (likely.length > 0 && (await firstStillFree(tx, await freeWork(tx, wish, readAtOnce), wish)));
  if (task) return task;
  const which = wish.labels.length > 0 ? ` labelled ${listed(wish.labels)}` : '';
  throw new ToolError(
    'not_found',
    `No task is free: each one${which} in the active sprint and the backlog is started, blocked or someone else's.`,
  );
}

async function firstStillFree(tx: Tx, ids: readonly string[], wish: Wish): Promise<Task | undefined> {
  const isHere = (work: { projectId: string; deleted: boolean }) =>
    work.projectId === wish.projectId && !work.deleted;
  for (const id of ids) {
    const task = await readTask(tx, id);
    if (task && isHere(task) && !(await obstacleTo(tx, task, wish))) return task;

    const story = task ? undefined : await readStory(tx, id);
    if (story?.status === 'todo' && isHere(story) && (await statusesIn(tx, id)).length === 0) {
      const blank = await blankTask(tx, story.projectId, story.title);
      return changeTask(tx, null, { ...blank, storyId: id, sprintId: story.sprintId });
    }
  }
  return undefined;
}
