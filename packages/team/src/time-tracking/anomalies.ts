import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from './context.ts';
import { hoursOf, LONGEST_STRETCH_SECONDS, overlap } from './durations.ts';
import type { entriesIn } from './filter.ts';
import type { Tables } from './migrations.ts';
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

const JUDGED = [
  'id',
  'projectId',
  'userId',
  'taskId',
  'activity',
  'description',
  'date',
  'seconds',
  'startedAt',
  'endedAt',
] as const;
type Entry = Pick<Tables['time_entries'], (typeof JUDGED)[number]>;

/** The entries of the days that could hold an anomaly, so that the others never leave the database. */
export function suspectDays(entries: ReturnType<typeof entriesIn>) {
  const likeness = sql`"projectId" || coalesce("taskId", activity, '') || seconds || description`;
  const days = entries
    .select(['userId', 'date'])
    .groupBy(['date', 'userId'])
    .having(
      sql<boolean>`sum(seconds) > ${LONG_DAY_SECONDS} or count("startedAt") > 1 or count(distinct ${likeness}) < count(*)`,
    );
  return entries
    .select(JUDGED)
    .where(sql<boolean>`("userId", date) in ${days}`)
    .orderBy('date', 'desc')
    .orderBy('number');
}

/** Judges each person's day by itself. `entries` are in order of their days. */
export async function anomaliesIn(
  entries: readonly Entry[],
  inSlices: Context['inSlices'],
): Promise<Anomaly[]> {
  const found: Anomaly[] = [];
  const day: Entry[] = [];
  const judgeDay = () =>
    found.push(...groupsOf(day.splice(0), ({ userId }) => [userId]).flatMap(anomaliesOfDay));
  for await (const slice of inSlices(entries)) {
    for (const entry of slice) {
      if (entry.date !== day[0]?.date) judgeDay();
      day.push(entry);
    }
  }
  judgeDay();
  return found;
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

  const overlapping = overlappingAmong(day);
  if (overlapping.length > 0) report('overlap', overlapping, 'These entries cover the same time of day.');
  return found;
}

/** In order of their starts, an entry overlaps an earlier one only if it overlaps the one that ends last. */
function overlappingAmong(day: readonly Entry[]): Entry[] {
  const startOf = ({ startedAt }: Entry) => Date.parse(startedAt ?? '');
  const overlapping = new Set<Entry>();
  let longest: Entry | undefined;
  for (const entry of day
    .filter(({ startedAt }) => startedAt !== null)
    .sort((a, b) => startOf(a) - startOf(b))) {
    if (longest && overlap(entry, longest)) overlapping.add(entry).add(longest);
    if (!longest || (entry.endedAt ?? '') > (longest.endedAt ?? '')) longest = entry;
  }
  return day.filter((entry) => overlapping.has(entry));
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
