import { z } from 'zod';
import { hoursOf, LONGEST_STRETCH_SECONDS, overlap } from './durations.ts';
import type { Entry } from './entries.ts';
import type { Timer } from './timers.ts';

const LONG_DAY_SECONDS = 10 * 3_600;
const MOST_ENTRIES_NAMED = 20;

export const Anomaly = z.object({
  type: z.enum(['long-day', 'duplicate', 'overlap', 'forgotten-timer']),
  userId: z.string(),
  date: z.string(),
  message: z.string(),
  entryIds: z.array(z.string()),
});
export type Anomaly = z.infer<typeof Anomaly>;

/** Judges each person's day by itself. Agents work long and side by side, so their time is left out. */
export function anomaliesIn(entries: readonly Entry[]): Anomaly[] {
  const worked = entries.filter((entry) => entry.workedBy === 'person');
  return groupsOf(worked, ({ userId, date }) => [userId, date]).flatMap(anomaliesOfDay);
}

function anomaliesOfDay(day: Group): Anomaly[] {
  const [{ userId, date }] = day;
  const found: Anomaly[] = [];
  const report = (type: Anomaly['type'], entries: readonly Entry[], message: string) => {
    const entryIds = entries.slice(0, MOST_ENTRIES_NAMED).map(({ id }) => id);
    found.push({ type, userId, date, message, entryIds });
  };

  const seconds = day.reduce((sum, entry) => sum + entry.seconds, 0);
  if (seconds > LONG_DAY_SECONDS) report('long-day', day, `${hoursOf(seconds)} hours are logged on one day.`);

  const alike = groupsOf(day, (entry) => [
    entry.projectId,
    entry.taskId ?? entry.activity,
    entry.seconds,
    entry.description,
    entry.startedAt,
  ]);
  for (const copies of alike.filter((group) => group.length > 1)) {
    const [{ taskId, activity }] = copies;
    report('duplicate', copies, `The same time on ${taskId ?? activity} is logged ${copies.length} times.`);
  }

  const timed = day.filter((entry) => entry.startedAt !== null);
  const overlapping = timed.filter((entry) =>
    timed.some((other) => other !== entry && overlap(entry, other)),
  );
  if (overlapping.length > 0) report('overlap', overlapping, 'These entries cover the same time of day.');
  return found;
}

export function forgottenTimer(timer: Timer, now: Date, today: string): Anomaly[] {
  const seconds = (now.getTime() - Date.parse(timer.startedAt)) / 1_000;
  if (timer.automatic || seconds <= LONGEST_STRETCH_SECONDS) return [];
  const message = `The timer on ${timer.taskId ?? timer.activity} has run for ${hoursOf(seconds)} hours.`;
  return [{ type: 'forgotten-timer', userId: timer.userId, date: today, message, entryIds: [] }];
}

type Group = [Entry, ...Entry[]];

function groupsOf(entries: readonly Entry[], keyOf: (entry: Entry) => unknown[]): Group[] {
  const groups = new Map<string, Group>();
  for (const entry of entries) {
    const key = JSON.stringify(keyOf(entry));
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return [...groups.values()];
}
