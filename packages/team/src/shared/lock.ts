import { addDays, ToolError } from '@tutti/core';
import type { Project } from '@tutti/events';

type Lockable = Pick<Project, 'name' | 'lockedUntil'>;

export function isLocked({ lockedUntil }: Lockable, day: string): boolean {
  return lockedUntil !== null && day <= lockedUntil;
}

/** `day`, or the first one after the lock. */
export function firstOpenDay({ lockedUntil }: Lockable, day: string): string {
  return lockedUntil !== null && day <= lockedUntil ? addDays(lockedUntil, 1) : day;
}

/** Refuses a change to time, costs or prices on a day that is locked. */
export function checkUnlocked(project: Lockable, day: string, field = 'date'): void {
  if (!isLocked(project, day)) return;
  throw new ToolError(
    'conflict',
    `${field}: ${project.name} is locked up to ${project.lockedUntil}, so its time, costs and prices can change only from ${firstOpenDay(project, day)}.`,
    { advice: 'An admin can move the lock with lock-project.' },
  );
}
