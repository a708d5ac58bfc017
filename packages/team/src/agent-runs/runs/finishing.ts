import { callTo, ToolError } from '@tutti/core';
import type { addComment } from '../../scrum-board/tools/comments.ts';
import type { getTask } from '../../scrum-board/tools/details.ts';
import type { moveTask, updateTask } from '../../scrum-board/tools/tasks.ts';
import type { Context } from '../context.ts';
import type { Run } from './run.ts';

export const board = {
  getTask: callTo<typeof getTask>('scrum-board', 'get-task'),
  moveTask: callTo<typeof moveTask>('scrum-board', 'move-task'),
  updateTask: callTo<typeof updateTask>('scrum-board', 'update-task'),
  addComment: callTo<typeof addComment>('scrum-board', 'add-comment'),
};

/** A task as it is now. It is asked for, and not read, so that the board has caught up with the run. */
export async function taskNow(ctx: Context, taskId: string | null) {
  if (!taskId) return undefined;
  return ctx.ask(board.getTask, { taskId, brief: true }).catch((error: unknown) => {
    if (error instanceof ToolError && error.code === 'not_found') return undefined;
    throw error;
  });
}

/** Moves the task that a run holds to In review. That is a call of the run's own, and so is taken back with it. */
export async function handIn(ctx: Context, run: Run, links: string[] = []): Promise<void> {
  const task = await taskNow(ctx, run.taskId);
  if (task?.runId !== run.id) return;
  if (links.length > 0) await ctx.ask(board.updateTask, { taskId: task.id, addLinks: links });
  await ctx.ask(board.moveTask, { taskId: task.id, status: 'in_review' });
}
