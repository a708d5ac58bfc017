import type { WorkedBy } from '@tutti/events';
import { group } from 'd3-array';
import type { Db } from '../context.ts';
import { totalsBy } from '../costs/totals.ts';
import { type Rate, ratesOf } from '../rates/rates.ts';

/** A person's billable time on one day, or their agents'. */
export interface BillableDay {
  userId: string;
  workedBy: WorkedBy;
  date: string;
  seconds: number;
  entryCount: number;
}

/**
 * A line for each person and each stretch of days at one bill rate. Its seconds are summed first and
 * its amount rounded once, so that a client can check it from the line alone. `days` and `rates` are oldest first.
 */
export function statementLines(days: readonly BillableDay[], rates: readonly Rate[]) {
  const billRates = group(
    rates.filter(({ kind }) => kind === 'bill'),
    ({ userId }) => userId,
  );
  const rateOn = ({ userId, date, workedBy }: BillableDay) => {
    const latest = (holder: string | null) =>
      billRates.get(holder)?.findLast(({ startsOn }) => startsOn <= date);
    return workedBy === 'agent' ? null : ((latest(userId) ?? latest(null))?.amount ?? null);
  };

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
      // Half up. The product can pass what a double holds exactly.
      amount:
        line.rate === null ? null : Number((BigInt(line.seconds) * BigInt(line.rate) + 1_800n) / 3_600n),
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
