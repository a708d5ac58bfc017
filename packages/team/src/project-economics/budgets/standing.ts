import { type Given, prepared } from '@tutti/core';
import { sum } from 'd3-array';
import { exactly } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import { categoriesOf, sumOf, type Total, totalsBy } from '../costs/totals.ts';
import { billableValueOf } from '../reports/statement.ts';
import { carriedSince, carriesInto, type Period, periodOn, periodsBetween, type Terms } from './terms.ts';

/** A period's spend in its budget's unit. `total` includes what was `carried` into it, and is null without a budget. */
export interface PeriodStanding extends Period {
  spent: number;
  carried: number;
  total: number | null;
}

type Day = Pick<
  Total,
  'key' | 'amount' | 'usageParts' | 'seconds' | 'unpricedSeconds' | 'billableSeconds' | 'worth'
>;

const daysBetween = prepared((db: Db, given: Given<{ projectId: string; first: string; last: string }>) =>
  totalsBy(db, given('projectId'), 'day')
    .select(['key', 'amount', 'usageParts', 'seconds', 'unpricedSeconds', 'billableSeconds', 'worth'])
    .where('key', '>=', given('first'))
    .where('key', '<=', given('last'))
    .orderBy('key')
    .compile(),
);

export function daysOf(db: Db, projectId: string, first: string, last: string): Promise<Day[]> {
  return daysBetween.all(db, { projectId, first, last });
}

/** What a running sum takes of a budget, not yet rounded. */
export function consumed(sums: Day, { unit, basis }: Terms): number {
  if (unit === 'hours') return basis === 'bill' ? sums.billableSeconds : sums.seconds;
  return basis === 'bill' ? sums.worth / 3_600 : exactly(sums);
}

export async function standingOn(db: Db, projectId: string, history: readonly Terms[], day: string) {
  const [standing] = await standingsBetween(db, projectId, history, day, day);
  if (!standing) throw new Error(`No period holds ${day}.`);
  return standing;
}

/** Of each period that touches the days from `first` through `last`. */
export async function standingsBetween(
  db: Db,
  projectId: string,
  history: readonly Terms[],
  first: string,
  last: string,
): Promise<PeriodStanding[]> {
  const opening = periodOn(history, first);
  const periods = periodsBetween(history, carriedSince(history, opening) || first, last);
  const recurring = periods.filter(({ terms }) => terms.period !== 'total');
  const [since, through] = [recurring[0]?.start, recurring.at(-1)?.end];
  const days = since && through ? await daysOf(db, projectId, since, through) : [];
  const byPeriod = new Map<string, Day[]>(recurring.map(({ start }) => [start, []]));
  for (const day of days) byPeriod.get(periodOn(history, day.key).start)?.push(day);

  const standings: PeriodStanding[] = [];
  for (const period of periods) {
    const { terms } = period;
    const own = byPeriod.get(period.start);
    const spent = own
      ? Math.round(sum(own, (day) => consumed(day, terms)))
      : await spentEver(db, projectId, terms);
    const previous = standings.at(-1);
    const carried =
      previous && carriesInto(previous, period) ? Math.max(0, (previous.total ?? 0) - previous.spent) : 0;
    standings.push({ ...period, spent, carried, total: terms.total === null ? null : terms.total + carried });
  }
  return standings.filter(({ end }) => end >= first);
}

async function spentEver(db: Db, projectId: string, { unit, basis }: Terms): Promise<number> {
  if (unit === 'money' && basis === 'bill') return billableValueOf(db, projectId);
  const inHours = basis === 'bill' ? 'billableSeconds' : 'seconds';
  return sumOf(await categoriesOf(db, projectId), unit === 'money' ? 'amount' : inHours);
}
