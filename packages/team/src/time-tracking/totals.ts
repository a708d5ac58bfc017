import { addDays, type Given, gathered, prepared } from '@tutti/core';
import type { TimeEntryState } from '@tutti/events';
import { type InsertQueryBuilder, type InsertResult, sql } from 'kysely';
import type { Db } from './context.ts';
import { minutesOf } from './durations.ts';
import { entriesIn, type Filter, projectsOf } from './filter.ts';
import type { Tables } from './migrations.ts';

const ALL_TIME = 'all';
export const MEASURES = ['seconds', 'agentSeconds', 'billableSeconds', 'entryCount'] as const;

export type Sums = Record<(typeof MEASURES)[number], number>;

type Move = Sums & { month: string; projectId: string; userId: string };

const addToTotals = prepared((db: Db, given: Given<Move>) => {
  const columns = ['projectId', 'userId', ...MEASURES] as const;
  const values = sql.join(columns.map(given));
  const insert = db
    .insertInto('time_totals')
    .columns(['period', ...columns])
    .expression(sql`values (${ALL_TIME}, ${values}), (${given('month')}, ${values})`);
  return addingUp(insert).compile();
});

const addMove = gathered('time_totals', async (db: Db, moves: Move[]) => {
  const merged = new Map<string, Move>();
  for (const move of moves) {
    const key = `${move.month} ${move.projectId} ${move.userId}`;
    const sum = merged.get(key);
    if (sum) for (const name of MEASURES) sum[name] += move[name];
    else merged.set(key, { ...move });
  }
  for (const move of merged.values()) await addToTotals.all(db, move);
});

/** Makes an insert add to the sums that are there already. */
export function addingUp(insert: InsertQueryBuilder<Tables, 'time_totals', InsertResult>) {
  return insert.onConflict((row) =>
    row
      .columns(['period', 'projectId', 'userId'])
      .doUpdateSet((eb) =>
        Object.fromEntries(
          MEASURES.map((name) => [name, eb(`time_totals.${name}`, '+', eb.ref(`excluded.${name}`))]),
        ),
      ),
  );
}

type Counted = Pick<TimeEntryState, 'userId' | 'date' | 'seconds' | 'workedBy' | 'billable'>;

export const periodsOf = (date: string) => [ALL_TIME, monthOf(date)];

export function sumsOf(entry: Counted, sign: 1 | -1): Sums {
  const seconds = entry.workedBy === 'person' ? sign * entry.seconds : 0;
  return {
    seconds,
    agentSeconds: sign * entry.seconds - seconds,
    billableSeconds: entry.billable ? seconds : 0,
    entryCount: sign,
  };
}

/** Adds a confirmed entry to the running sums, or takes it out. */
export async function moveTotals(
  db: Db,
  entry: Counted & { projectId: string },
  sign: 1 | -1,
): Promise<void> {
  const { projectId, userId } = entry;
  await addMove(db, { month: monthOf(entry.date), projectId, userId, ...sumsOf(entry, sign) });
}

/** The same sums as the running ones, taken from the entries themselves. */
export const sumsOfEntries = [
  sql<number>`sum(case when "workedBy" = 'person' then seconds else 0 end)`.as('seconds'),
  sql<number>`sum(case when "workedBy" = 'agent' then seconds else 0 end)`.as('agentSeconds'),
  sql<number>`sum(case when "workedBy" = 'person' then seconds * billable else 0 end)`.as('billableSeconds'),
  sql<number>`count(*)`.as('entryCount'),
] as const;

/**
 * Parts that add up to the filter's time, each of one project and person. Whole months come from the
 * running sums, and only the odd days at either end from the entries.
 */
export async function sumTime(db: Db, filter: Filter) {
  const scan = (days: Partial<Filter>) =>
    entriesIn(db, { ...filter, ...days })
      .select(['projectId', 'userId', ...sumsOfEntries])
      .groupBy(['projectId', 'userId']);

  const { startDate, endDate } = filter;
  // The whole months lie strictly between these two.
  const monthBefore = startDate ? monthOf(addDays(startDate, -1)) : '0000-00';
  const monthAfter = endDate ? monthOf(addDays(endDate, 1)) : '9999-99';
  if (filter.taskId || monthBefore >= monthAfter) return scan({}).execute();

  let months = db
    .selectFrom('time_totals')
    .select(['projectId', 'userId'])
    .select((eb) => MEASURES.map((name) => eb.fn.sum<number>(name).as(name)))
    .where('projectId', 'in', projectsOf(filter))
    .groupBy(['projectId', 'userId']);
  if (filter.userId) months = months.where('userId', '=', filter.userId);
  if (!startDate && !endDate) return months.where('period', '=', ALL_TIME).execute();

  // One statement, so that an entry that is being moved is seen in one place.
  let parts = months.where('period', '>', monthBefore).where('period', '<', monthAfter);
  if (startDate) parts = parts.unionAll(scan({ endDate: `${monthBefore}-31` }));
  if (endDate) parts = parts.unionAll(scan({ startDate: `${monthAfter}-01` }));
  return parts.execute();
}

export function totalOf(parts: readonly Sums[]) {
  const sum = (name: keyof Sums) => parts.reduce((total, part) => total + part[name], 0);
  return {
    totalMinutes: minutesOf(sum('seconds')),
    agentMinutes: minutesOf(sum('agentSeconds')),
    billableMinutes: minutesOf(sum('billableSeconds')),
    entryCount: sum('entryCount'),
  };
}

function monthOf(date: string): string {
  return date.slice(0, 7);
}
