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
import { TaskId } from '../arguments.ts';
import { withWaiting } from '../blockers.ts';
import { changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { editable, findTask } from '../lookup.ts';
import { readComments } from '../records/comments.ts';
import { activeSprint } from '../records/sprints.ts';
import { readStory } from '../records/stories.ts';
import { type Task, tasksIn, toTask } from '../records/tasks.ts';
import { CommentResult, MovedTask, StoryResult } from '../results.ts';
import { withWipWarning } from '../wip-limits.ts';

const CANDIDATES_AT_ONCE = 50;
const LATEST_COMMENTS = 10;

export const claimTask = defineTool({
  name: 'claim-task',
  audience: 'agent',
  description:
    "Take a task and start it. Without taskId, this takes the top task in todo that is unblocked and not someone else's: from the active sprint, or else from the backlog. Of two racing claims, one wins. It gives the task with its story and latest comments, among them any reviewer's note.",
  effect: 'changes',
  input: z.strictObject({
    taskId: TaskId.optional(),
    userId: UserId.optional().describe('Who takes it. By default you.'),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: MovedTask.extend({ story: StoryResult.nullable(), comments: z.array(CommentResult) }),
  async run({ taskId, userId, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { id: assignee } = await tx.people.resolve(userId);
      const task =
        taskId === undefined
          ? await topFreeTask(tx, (await tx.projects.resolve(projectName)).id, assignee)
          : await ifFree(tx, await editable(tx, await findTask(tx, taskId), projectName), assignee);
      checkVersion(task, expectedVersion);
      const claimed = await changeTask(tx, task, { ...task, assignee, status: 'in_progress' });
      return {
        ...(await withWipWarning(tx, claimed)),
        story: (task.storyId && (await readStory(tx, task.storyId))) || null,
        comments: (await readComments(tx, task.id, undefined, LATEST_COMMENTS)).toReversed(),
      };
    });
  },
});

async function ifFree(tx: Tx, task: Task, userId: string): Promise<Task> {
  // An agent that has restarted, or missed the answer, claims what it holds.
  if (task.runId === tx.actor.run) return task;
  const refuse = (reason: string) =>
    new ToolError('conflict', `taskId: ${task.id} ${reason}.`, {
      advice: 'Leave taskId out to take the next free task.',
    });
  if (task.status !== 'todo')
    throw refuse(`is ${task.status}${task.assignee ? `, with ${task.assignee}` : ''}`);
  if (task.assignee !== null && task.assignee !== userId) throw refuse(`is assigned to ${task.assignee}`);
  const blockers = (await withWaiting(tx, [task])).flatMap(({ waitingOn }) => waitingOn);
  if (blockers.length > 0) throw refuse(`waits for ${listed(blockers)}`);
  return task;
}

async function topFreeTask(tx: Tx, projectId: string, userId: string): Promise<Task> {
  const sprint = await activeSprint(tx, projectId);
  for (const sprintId of sprint ? [sprint.id, null] : [null]) {
    const untaken = tasksIn(tx, projectId, sprintId)
      .selectAll()
      .where('status', '=', 'todo')
      .where((eb) => eb('assignee', 'is', null).or('assignee', '=', userId))
      .orderBy('rank')
      .limit(CANDIDATES_AT_ONCE);

    for (let after: string | undefined = ''; after !== undefined; ) {
      const candidates: Task[] = (await untaken.where('rank', '>', after).execute()).map(toTask);
      const unblocked = (await withWaiting(tx, candidates)).findIndex(
        ({ waitingOn }) => waitingOn.length === 0,
      );
      if (candidates[unblocked]) return candidates[unblocked];
      after = candidates.at(-1)?.rank;
    }
  }
  throw new ToolError(
    'not_found',
    "No task is free: each one in the active sprint and the backlog is started, blocked or someone else's.",
  );
}
