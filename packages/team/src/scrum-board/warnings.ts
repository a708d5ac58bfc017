import { listed } from '@tutti/core';
import { group } from 'd3-array';
import { withWaiting } from './blockers.ts';
import type { Reader } from './context.ts';
import { activeSprint } from './records/sprints.ts';
import { type Task, tasksIn } from './records/tasks.ts';
import { wipLimitsOf } from './wip-limits.ts';

// Neither a blocker nor a limit refuses a move. Whoever made it is told.

const MOST_NAMED = 3;

export async function withWarning(reader: Reader, task: Task): Promise<Task & { warning?: string }> {
  return { ...task, ...(await warningAbout(reader, [task])) };
}

/** For tasks that have just been moved, and are stored. */
export async function warningAbout(reader: Reader, tasks: readonly Task[]): Promise<{ warning?: string }> {
  const sentences = [...(await doneTooSoon(reader, tasks)), ...(await overLimit(reader, tasks))];
  return sentences.length > 0 ? { warning: sentences.join(' ') } : {};
}

async function doneTooSoon(reader: Reader, tasks: readonly Task[]): Promise<string[]> {
  const done = await withWaiting(
    reader,
    tasks.filter(({ status }) => status === 'done'),
  );
  const early = done.filter(({ waitingOn }) => waitingOn.length > 0);
  const named = early
    .slice(0, MOST_NAMED)
    .map(({ id, waitingOn }) => `${id} is done, but still waits for ${listed(waitingOn)}.`);
  return early.length > MOST_NAMED ? [...named, `So it is with ${early.length - MOST_NAMED} more.`] : named;
}

async function overLimit(reader: Reader, tasks: readonly Task[]): Promise<string[]> {
  const sentences = [];
  for (const [task] of group(
    tasks,
    ({ projectId, sprintId, status }) => `${projectId} ${sprintId} ${status}`,
  ).values()) {
    if (!task) continue;
    const { projectId, sprintId, status } = task;
    const limit = (await wipLimitsOf(reader, projectId))[status];
    // While a sprint runs, the work that is in none is not on the board.
    if (limit === undefined || (sprintId === null && (await activeSprint(reader, projectId)))) continue;
    const { count } = await tasksIn(reader, projectId, sprintId)
      .where('status', '=', status)
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    if (count > limit)
      sentences.push(
        `${status} holds ${count} tasks, over its limit of ${limit}. Finish one before starting more.`,
      );
  }
  return sentences;
}
