import { ToolError } from '@tutti/core';
import { taskView } from '../scrum-board/view.ts';
import type { Context, Db } from './context.ts';

export const BOARD_FORM = /^(TASK|STORY|SPRINT)-\d+$/i;

/** An outside ticket has nothing but its id. */
export interface Task {
  id: string;
  projectId?: string;
  estimateMinutes?: number | null | undefined;
}

/** While the board is off, a task that it once told of still finds its project. */
export async function lookUpTask(ctx: Context, taskId: string): Promise<Task> {
  const board = ctx.read(taskView);
  if (!board) {
    const known = await knownTask(ctx.db, taskId);
    return known && ctx.projects.includes(known.projectId) ? known : { id: taskId };
  }
  const task = await board.find(taskId);
  if (task && !task.deleted) return task;
  if (!BOARD_FORM.test(taskId)) return { id: taskId };
  throw new ToolError('not_found', `taskId: the board has no task ${taskId}.`, {
    advice: 'Give one that it has, an outside ticket, or an activity.',
  });
}

/** The id that a task's time is kept under. The time of a deleted task can still be read. */
export async function storedTaskId(ctx: Context, taskId: string): Promise<string> {
  return BOARD_FORM.test(taskId) ? taskId : (await lookUpTask(ctx, taskId)).id;
}

export function knownTask(db: Db, taskId: string) {
  return db.selectFrom('time_tasks').selectAll().where('id', '=', taskId).executeTakeFirst();
}

export function checkSubject({
  taskId,
  activity,
}: {
  taskId?: string | null;
  activity?: string | null;
}): void {
  if (taskId || activity) return;
  throw new ToolError('invalid_argument', 'taskId: say what the time is for.', {
    advice: 'Give a taskId, or an activity such as "Meeting".',
  });
}
