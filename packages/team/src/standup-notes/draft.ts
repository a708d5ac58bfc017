import { addDays, startOfDay } from '@tutti/core';
import type { Blocker } from './blockers.ts';
import { nameOf, type Task } from './tasks.ts';

const MOST_LINES = 25;

/** With no earlier standup, "yesterday" is the last working day: on a Monday, Friday. */
export function startOfYesterday(today: string, timeZone: string): string {
  const daysBack = [2, 3][new Date(today).getUTCDay()] ?? 1;
  return startOfDay(addDays(today, -daysBack), timeZone).toISOString();
}

export interface Work {
  /** The person's tasks that are open, or were finished since `since`, in the board's order. */
  tasks: readonly Task[];
  blockers: readonly Blocker[];
  since: string;
  todayBegan: string;
}

export function draftFrom({ tasks, blockers, since, todayBegan }: Work) {
  const inStatus = (wanted: Task['status']) => tasks.filter(({ status }) => status === wanted);
  const lines = (verb: string, some: readonly Task[]) => some.map((task) => `${verb} ${nameOf(task)}`);
  const underWay = inStatus('in_progress');
  const next = inStatus('todo').filter(({ inSprint, assignee }) => inSprint && assignee);

  const yesterday = [
    ...lines('Finished', inStatus('done')),
    ...lines(
      'Sent for review',
      inStatus('in_review').filter(({ movedAt }) => movedAt >= since),
    ),
    ...lines(
      'Worked on',
      underWay.filter(({ movedAt }) => movedAt < todayBegan),
    ),
  ];
  const today = underWay.length > 0 ? lines('Continue', underWay) : lines('Start', next.slice(0, 1));
  const text = (items: readonly string[]) => items.slice(0, MOST_LINES).join('\n');
  return {
    yesterday: text(yesterday),
    today: text(today),
    blockers: text(blockers.map((blocker) => blocker.text)),
  };
}
