import type { ItemKind, Project } from '@tutti/events';
import { rollups, sum } from 'd3-array';
import { sql } from 'kysely';
import { share } from '../../shared/money.ts';
import { includedHours } from '../billing/included-hours.ts';
import { hoursTaken, markedUp } from '../billing/lines.ts';
import { committed, isDue, openFees } from '../billing/unbilled.ts';
import { isRetainer, periodOn, type Terms } from '../budgets/terms.ts';
import type { Context } from '../context.ts';
import { categoriesOf, type ItemSum, sumOf } from '../costs/totals.ts';
import { ratesOf } from '../rates/list.ts';
import { billRates } from '../reports/statement.ts';

/** In minor units, before tax. */
export type ByKind = Record<ItemKind, number>;

/** Some of a person's time at the bill rate that began on a day. */
interface Hours {
  userId: string;
  billedFrom: string | null;
  seconds: number;
}

/** What a project has billed, here and elsewhere, and what one statement for all the rest would come to. */
export async function earningsOf(ctx: Context, project: Project, history: readonly Terms[], today: string) {
  const { db } = ctx;
  const sums = await db
    .selectFrom('economics_totals')
    .select(['dimension', 'key', 'amount', 'seconds'])
    .where('projectId', '=', project.id)
    .where('dimension', 'in', ['unbilled', 'elsewhere', 'item'])
    .execute();
  const amountOf = (wanted: ItemSum) =>
    sums.find(({ dimension, key }) => dimension === 'item' && key === wanted)?.amount ?? 0;
  const hoursIn = (wanted: string) =>
    sums.flatMap(({ dimension, key, seconds }): Hours[] => {
      const at = key.indexOf(' ');
      return dimension === wanted
        ? [{ billedFrom: key.slice(0, at), userId: key.slice(at + 1), seconds }]
        : [];
    });

  const isFixed = !history.some(isRetainer) && history.some(({ fee }) => fee !== null);
  const rateOn = billRates(await ratesOf(db, project.id));
  const charged = (all: readonly Hours[], covered: readonly Hours[]) => {
    const lines = rollups(
      isFixed ? [] : [...all, ...covered.map((some) => ({ ...some, seconds: -some.seconds }))],
      (own) => sum(own, ({ seconds }) => seconds),
      ({ userId }) => userId,
      ({ userId, billedFrom }) => (billedFrom === null ? 0 : (rateOn(userId, billedFrom) ?? 0)),
    );
    return sum(lines.flatMap(([, rates]) => rates.map(([rate, seconds]) => share(rate, seconds, 3_600))));
  };

  const covered = await coveredByFees(ctx, project, history);
  const fees = (await openFees(db, project.id, history, today)).filter((fee) =>
    isDue(fee, project, covered.unbilled),
  );
  const markup = project.clientId ? (await ctx.clients.get(project.clientId)).usageMarkupPercent : 0;
  const openParts = sumOf(await categoriesOf(db, project.id), 'openParts');
  const unbilled: ByKind = {
    time: charged(hoursIn('unbilled'), covered.unbilled),
    fee: sum(fees, ({ rest }) => rest),
    expense: amountOf('expense billable') - amountOf('expense settled') - amountOf('expense elsewhere'),
    usage: project.billable && markup !== null ? markedUp(openParts, markup) : 0,
  };
  const elsewhere: ByKind = {
    time: charged(hoursIn('elsewhere'), covered.elsewhere),
    fee: amountOf('fee elsewhere'),
    expense: amountOf('expense elsewhere'),
    usage: 0,
  };

  const billed: ByKind = { time: 0, fee: 0, expense: 0, usage: 0 };
  for (const { kind, amount } of await db
    .selectFrom('economics_billed')
    .selectAll()
    .where('projectId', '=', project.id)
    .execute())
    billed[kind] = amount;
  return {
    unbilled,
    elsewhere,
    billed,
    isFixed,
    openSeconds: sum(hoursIn('unbilled'), ({ seconds }) => seconds),
  };
}

/**
 * How much of each entry a fee covers, from the first retainer on. That depends on their order, so no running sum
 * has it. The entries that are billed here are not read, and those are all but the latest.
 */
async function coveredByFees(ctx: Context, project: Project, history: readonly Terms[]) {
  const first = history.find(({ fee }) => fee !== null);
  if (!first || !history.some(isRetainer)) return { unbilled: [], elsewhere: [] };
  const source = committed(ctx);
  const entries = await source.run(
    ctx.db
      .selectFrom('economics_labour')
      .select(['date', 'userId', 'billedFrom', 'seconds', 'settled'])
      .where(sql<boolean>`settled != 1 and billable = 1 and "workedBy" = 'person' and seconds > 0`)
      .where('projectId', '=', project.id)
      .where('date', '>=', first.from)
      .orderBy('date')
      .orderBy(sql`length("entryId")`)
      .orderBy('entryId'),
  );
  const open = entries.filter(({ settled }) => settled === 0);
  const take = includedHours(history, await hoursTaken(source, { project, history }, open[0]));
  return {
    unbilled: open.map((entry) => ({ ...entry, seconds: take(entry.date, entry.seconds)?.covered ?? 0 })),
    elsewhere: entries.filter(
      ({ settled, date }) => settled !== 0 && periodOn(history, date).terms.fee !== null,
    ),
  };
}
