import { addDays, daysBetween } from '@tutti/core';
import type { TaskStatus } from '@tutti/events';
import type { Tables } from './migrations.ts';
import { round, sumPoints } from './statistics.ts';

export type Change = Omit<Tables['metrics_history'], 'sprintId' | 'seq'>;

/** A sprint's stories and tasks at one moment, each as its last change left it. */
export interface Standing {
  stories: Change[];
  tasks: Change[];
}

const LONGEST_SPRINT_DAYS = 366;
/** A sprint left open long past its end is charted for its own days, and then only the latest of these. */
const OVERRUN_DAYS = 30;

export function standingAfter(changes: readonly Change[]): Standing {
  const present = [...new Map(changes.map((change) => [change.itemId, change])).values()].filter(
    ({ status }) => status !== null,
  );
  return {
    stories: present.filter(({ kind }) => kind === 'story'),
    tasks: present.filter(({ kind }) => kind === 'task'),
  };
}

/** How the sprint stood at the end of each day. `changes` are in the order of the log. */
export function standingByDay(changes: readonly Change[], days: readonly string[]) {
  return days.map((date) => ({ date, ...standingAfter(changes.filter(({ day }) => day <= date)) }));
}

/** A cancelled story leaves the scope: it is neither done nor remaining. */
export function pointsOf({ stories }: Standing) {
  const counted = stories.filter(({ status }) => status !== 'cancelled');
  const scope = sumPoints(counted.map(({ points }) => points));
  const completed = sumPoints(counted.filter(({ status }) => status === 'done').map(({ points }) => points));
  return { scope, completed, remaining: round(scope - completed, 3) };
}

export function countsOf({ tasks }: Standing): Record<Exclude<TaskStatus, 'cancelled'>, number> {
  const count = (wanted: TaskStatus) => tasks.filter(({ status }) => status === wanted).length;
  return {
    todo: count('todo'),
    in_progress: count('in_progress'),
    in_review: count('in_review'),
    blocked: count('blocked'),
    done: count('done'),
  };
}

type Dates = Pick<Tables['metrics_sprints'], 'startDate' | 'endDate' | 'startedOn' | 'closedOn'>;

/** The days that a sprint has lived through: up to today, or to the day it was closed. */
export function daysLived({ startDate, endDate, startedOn, closedOn }: Dates, today: string): string[] {
  if (startedOn === null) return [];
  const last = closedOn ?? today;
  const planned = daysFrom(earlier(startDate, startedOn), earlier(endDate, last));
  const overrun = daysFrom(later(addDays(endDate, 1), addDays(last, 1 - OVERRUN_DAYS)), last);
  return [...planned, ...overrun];
}

/** A straight line from the commitment on the first day to nothing on the last. */
export function idealLine(commitment: number, dayCount: number): number[] {
  return Array.from({ length: dayCount }, (_, day) =>
    dayCount === 1 ? 0 : round(commitment * (1 - day / (dayCount - 1))),
  );
}

export function daysFrom(first: string, last: string): string[] {
  const length = Math.min(daysBetween(first, last) + 1, LONGEST_SPRINT_DAYS);
  return Array.from({ length }, (_, offset) => addDays(first, offset));
}

const earlier = (a: string, b: string) => (a < b ? a : b);
const later = (a: string, b: string) => (a > b ? a : b);
