import { addDays, gathered, insertRows } from '@tutti/core';
import type { TimeEntryState } from '@tutti/events';
import { sql } from 'kysely';
import type { Db } from './context.ts';
import { minutesOf } from './durations.ts';
import { entriesIn, type Filter, projectsOf } from './filter.ts';
import type { Tables } from './migrations.ts';

const ALL_TIME = 'all';
const MEASURES = ['seconds', 'agentSeconds', 'billableSeconds', 'entryCount'] as const;

export type Sums = Record<(typeof MEASURES)[number], number>;

export type Counted = Pick<TimeEntryState, 'userId' | 'date' | 'seconds' | 'workedBy' | 'billable'>;

interface Move {
  projectId: string;
  entry: Counted;
  sign: 1 | -1;
}

/** Changes to the running sums, merged so that each row is written once. */
export class TotalsChange {
  readonly #rows = new Map<string, Tables['time_totals']>();

  add({ projectId, entry, sign }: Move): void {
    const sums = sumsOf(entry, sign);
    for (const period of [ALL_TIME, monthOf(entry.date)]) {
      const key = `${period} ${projectId} ${entry.userId}`;
      const row = this.#rows.get(key);
      if (row) for (const name of MEASURES) row[name] += sums[name];
      else this.#rows.set(key, { period, projectId, userId: entry.userId, ...sums });
    }
  }

  write(db: Db): Promise<void> {
    return insertRows(db, 'time_totals', [...this.#rows.values()], {
      addingTo: ['period', 'projectId', 'userId'],
    });
  }
}

const addMove = gathered('time_totals', (db: Db, moves: Move[]) => {
  const change = new TotalsChange();
  for (const move of moves) change.add(move);
  return change.write(db);
});

function sumsOf(entry: Counted, sign: 1 | -1): Sums {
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
  await addMove(db, { projectId: entry.projectId, entry, sign });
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
