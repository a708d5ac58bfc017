import type { Reader } from './context.ts';
import { type Task, tasksIn } from './records/tasks.ts';

export async function wipLimitsOf({ db }: Reader, projectId: string) {
  const rows = await db
    .selectFrom('scrum_wip_limits')
    .selectAll()
    .where('projectId', '=', projectId)
    .execute();
  return Object.fromEntries(rows.flatMap(({ status, limit }) => (limit === null ? [] : [[status, limit]])));
}

/** A limit never refuses a move. This tells whoever made it that the column is now over its limit. */
export async function withWipWarning(reader: Reader, task: Task): Promise<Task & { warning?: string }> {
  const limit = (await wipLimitsOf(reader, task.projectId))[task.status];
  if (limit === undefined || task.sprintId === null) return task;
  const { count } = await tasksIn(reader, task.projectId, task.sprintId)
    .where('status', '=', task.status)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count <= limit) return task;
  const warning = `${task.status} holds ${count} tasks, over its limit of ${limit}. Finish one before starting more.`;
  return { ...task, warning };
}
