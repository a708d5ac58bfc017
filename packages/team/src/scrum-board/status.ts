import type { StoryStatus, TaskStatus } from '@tutti/events';
import { sql } from 'kysely';

export const FINISHED = ['done', 'cancelled'] as const;

/** Spelt out, since a partial index serves only a condition that is. */
export const IS_OPEN = sql<boolean>`status not in (${sql.join(FINISHED.map((status) => sql.lit(status)))})`;

export function isFinished({ status }: { status: TaskStatus }): boolean {
  return FINISHED.some((finished) => finished === status);
}

/** The status that its tasks give a story. Undefined for one without tasks, which is set by hand. */
export function statusFromTasks(tasks: readonly { status: TaskStatus }[]): StoryStatus | undefined {
  if (tasks.length === 0) return undefined;
  const counted = tasks.filter(({ status }) => status !== 'cancelled');
  if (counted.length === 0) return 'cancelled';
  if (counted.every(({ status }) => status === 'done')) return 'done';
  return counted.every(({ status }) => status === 'todo') ? 'todo' : 'in_progress';
}
