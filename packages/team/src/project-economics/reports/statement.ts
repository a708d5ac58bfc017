import type { WorkedBy } from '@tutti/events';
import { group } from 'd3-array';
import { share } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import { totalsBy } from '../costs/totals.ts';
import { type Rate, ratesOf } from '../rates/list.ts';

/** A person's billable time on one day, or their agents'. */
export interface BillableDay {
  userId: string;
  workedBy: WorkedBy;
  date: string;
  seconds: number;
  entryCount: number;
}

/** Gives the bill rate that applies on a day: the person's, or else the project's. `rates` are oldest first. */
export function billRates(rates: readonly Rate[]) {
  const byHolder = group(
    rates.filter(({ kind }) => kind === 'bill'),
    ({ userId }) => userId,
  );
  return (userId: string | null, date: string): number | null => {
    const latest = (holder: string | null) =>
      byHolder.get(holder)?.findLast(({ startsOn }) => startsOn <= date);
    return (latest(userId) ?? latest(null))?.amount ?? null;
  };
}

/**
 * A line for each person and each stretch of days at one bill rate. Its seconds are summed first and
 * its amount rounded once, so that a client can check it from the line alone. `days` and `rates` are oldest first.
 */
export function statementLines(days: readonly BillableDay[], rates: readonly Rate[]) {
  const billRateOn = billRates(rates);
  const rateOn = (day: BillableDay) => (day.workedBy === 'agent' ? null : billRateOn(day.userId, day.date));

  return [...group(days, ({ workedBy, userId }) => `${workedBy} ${userId}`).values()].flatMap((own) => {
    const lines: (Omit<BillableDay, 'date'> & { from: string; to: string; rate: number | null })[] = [];
    for (const day of own) {
      const { date, ...time } = day;
      const [last, rate] = [lines.at(-1), rateOn(day)];
      if (last?.rate !== rate) {
        lines.push({ ...time, from: date, to: date, rate });
        continue;
      }
      last.to = date;
      last.seconds += time.seconds;
      last.entryCount += time.entryCount;
    }
    return lines.map((line) => ({
      ...line,

      amount: line.rate === null ? null : share(line.rate, line.seconds, 3_600),
    }));
  });
}

export function totalOf(lines: readonly { amount: number | null }[]): number {
  return lines.reduce((sum, { amount }) => sum + (amount ?? 0), 0);
}

/** The total of a statement over all time. It reads running sums, each as if worked on its rate's first day. */
export async function billableValueOf(db: Db, projectId: string): Promise<number> {
  const sums = await totalsBy(db, projectId, 'bill')
    .select(['key', 'seconds'])
    .where('seconds', '>', 0)
    .orderBy('key')
    .execute();
  const days = sums.map(({ key, seconds }): BillableDay => {
    const [date = '', ...userId] = key.split(' ');
    return { userId: userId.join(' '), workedBy: 'person', date, seconds, entryCount: 0 };
  });
  return totalOf(statementLines(days, await ratesOf(db, projectId)));
}
