import { useTool } from '../../api/index.ts';
import { addDays } from '../../ui/index.ts';
import { rangeOf } from './periods.ts';
import type { Subject } from './subject.tsx';
import type { Entry } from './writes.ts';

export type Row = Subject & Pick<Entry, 'workedBy'>;

/** A row added to an empty workspace ends up in the project that its first entry makes. */
const FIRST_PROJECT = 'PROJECT-1';

export function keyOf({ projectId, taskId, activity, workedBy }: Row): string {
  return JSON.stringify([workedBy, projectId || FIRST_PROJECT, taskId, taskId ? null : activity]);
}

/** Whether it belongs on a page that shows one project or, with undefined, all. */
export const isIn = (projectId: string | undefined, row: Row) => !projectId || row.projectId === projectId;

/** In a fixed order, so that a row never moves while someone types in it. People's rows come first. */
export function distinct(rows: readonly Row[]): Row[] {
  const byKey = new Map(
    rows.map(({ projectId, taskId, taskTitle, activity, workedBy }) => {
      const row = { projectId, taskId, taskTitle, activity: taskId ? null : activity, workedBy };
      return [keyOf(row), row];
    }),
  );
  const rank = (row: Row) =>
    `${row.workedBy === 'agent' ? 'b' : 'a'} ${row.projectId} ${row.taskId ? 'a' : 'b'} ${row.taskId ?? row.activity}`;
  return [...byKey.values()].toSorted((a, b) => rank(a).localeCompare(rank(b), 'en', { numeric: true }));
}

export const secondsOf = (entries: readonly { seconds: number }[]) =>
  entries.reduce((sum, { seconds }) => sum + seconds, 0);

export function useLastWeeksRows(userId: string, monday: string, enabled: boolean): Row[] {
  const lastWeek = { userId, ...rangeOf('week', addDays(monday, -7)), limit: 200 };
  const { data } = useTool('time-tracking', 'get-timesheet', lastWeek, { enabled });
  return distinct(data?.entries.filter(({ date, workedBy }) => date < monday && workedBy === 'person') ?? []);
}

export const APPROVED = 'Approved. An admin can reopen the week.';
