import type { Context } from './context.ts';

const DAY_MS = 86_400_000;

export function daysTaken({ startedAt, completedAt }: { startedAt: string; completedAt: string }): number {
  return (Date.parse(completedAt) - Date.parse(startedAt)) / DAY_MS;
}

/** A project's done tasks, latest first. `startedAt` is null for one that went straight to done. */
export function doneTasks({ db, readLong }: Context, projectId: string, from = '0000', through = '9999') {
  const tasks = db
    .selectFrom('metrics_tasks')
    .select(['id', 'title', 'sprintId', 'startedAt', 'movedAt as completedAt'])
    .where('projectId', '=', projectId)
    .where('status', '=', 'done')
    .where('movedOn', '>=', from)
    .where('movedOn', '<=', through)
    .orderBy('movedSeq', 'desc');
  return readLong(tasks);
}

/** A task that ended before it began, because the clock stepped back, has no known start either. */
export function wasStarted<Task extends { startedAt: string | null; completedAt: string }>(
  task: Task,
): task is Task & { startedAt: string } {
  return task.startedAt !== null && task.startedAt <= task.completedAt;
}
