import type { WorkedBy } from '@tutti/events';
import { group } from 'd3-array';
import { sql } from 'kysely';
import { share } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import { totalsBy } from '../costs/totals.ts';
import { type Rate, ratesOf } from '../rates/list.ts';

/** A person's billable time, or their agents', on days that all have one bill rate. */
interface Stretch {
  userId: string;
  workedBy: WorkedBy;
  from: string;
  to: string;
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
 * its amount rounded once, so that a client can check it from the line alone. Both lists are oldest first.
 */
export function statementLines(stretches: readonly Stretch[], rates: readonly Rate[]) {
  const billRateOn = billRates(rates);
  const rateOf = ({ workedBy, userId, from }: Stretch) =>
    workedBy === 'agent' ? null : billRateOn(userId, from);

  return [...group(stretches, ({ workedBy, userId }) => `${workedBy} ${userId}`).values()].flatMap((own) => {
    const lines: (Stretch & { rate: number | null })[] = [];
    for (const stretch of own) {
      const [last, rate] = [lines.at(-1), rateOf(stretch)];
      if (last?.rate !== rate) {
        lines.push({ ...stretch, rate });
        continue;
      }
      last.to = stretch.to;
      last.seconds += stretch.seconds;
      last.entryCount += stretch.entryCount;
    }
    return lines.map((line) => ({
      ...line,
      amount: line.rate === null ? null : share(line.rate, line.seconds, 3_600),
    }));
  });
}

/** A project's billable time in a period. It is summed by the month, but by the day in a month in which a rate starts. */
export function billableStretches(
  db: Db,
  { projectId, startDate, endDate }: { projectId: string; startDate: string; endDate: string },
  rates: readonly Rate[],
) {
  const month = sql<string>`substr(date, 1, 7)`;
  const monthsOfChange = new Set(['', ...rates.map(({ startsOn }) => startsOn.slice(0, 7))]);
  return db
    .selectFrom('economics_labour')
    .select(({ fn }) => ['userId', 'workedBy', fn.min('date').as('from'), fn.max('date').as('to')])
    .select([sql<number>`sum(seconds)`.as('seconds'), sql<number>`count(*)`.as('entryCount')])
    .where((eb) => eb.and({ projectId, billable: 1 }).and('seconds', '>', 0))
    .where((eb) => eb.between('date', startDate, endDate))
    .groupBy(['userId', 'workedBy'])
    .groupBy(sql`case when ${month} in (${sql.join([...monthsOfChange])}) then date else ${month} end`)
    .orderBy('userId')
    .orderBy('from');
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
  const stretches = sums.map(({ key, seconds }): Stretch => {
    const [date = '', ...userId] = key.split(' ');
    return { userId: userId.join(' '), workedBy: 'person', from: date, to: date, seconds, entryCount: 0 };
  });
  return totalOf(statementLines(stretches, await ratesOf(db, projectId)));
}
