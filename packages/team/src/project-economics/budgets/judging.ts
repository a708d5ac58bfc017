import { isDeepStrictEqual } from 'node:util';
import { dayOf } from '@tutti/core';
import type { Project } from '@tutti/events';
import { extent } from 'd3-array';
import type { Tx } from '../context.ts';
import { totalsBy } from '../costs/totals.ts';
import { raiseAlert } from './alerts.ts';
import { type Budget, budgetOf, Percentages, saveBudget } from './budgets.ts';
import { type PeriodStanding, standingsBetween } from './standing.ts';
import { judge } from './thresholds.ts';

interface Change {
  /** The days whose spend has moved. Left out, it may be any since the budget began. */
  days?: readonly string[] | undefined;
  /** The project's whole cost, where that is at hand. */
  cost?: number | undefined;
  /** Whether the budget itself has changed, so that a period's thresholds may be reached anew. */
  isNewBudget?: boolean;
}

/**
 * Raises an alert for each threshold that the spend has newly reached, and says whether it noted anything.
 * During bulk work that is left to its end.
 */
export async function judgeBudget(tx: Tx, project: Project, change: Change = {}): Promise<boolean> {
  const budget = await budgetOf(tx.db, project.id);
  const standings = await standingsAfter(tx, project, budget, change);
  const reachedIn = await reachedSince(tx, project, standings);
  let hasNoted = false;
  for (const standing of standings) {
    const { total, spent, terms, start } = standing;
    const isForAllTime = terms.period === 'total';
    if (total === null || (isForAllTime && terms !== budget.history.at(-1))) continue;
    const before = isForAllTime ? budget.reached : (reachedIn.get(start) ?? []);
    const { crossed, reached: still } = judge({ spent, total }, budget.thresholds, before);
    const reached = isForAllTime || change.isNewBudget ? still : [...before, ...crossed];
    if (isDeepStrictEqual(reached, before) || (await tx.bulk.isUnderWay(project.id))) continue;

    if (isForAllTime) await saveBudget(tx.db, project.id, { ...budget, reached });
    else await noteReached(tx, project, start, reached);
    for (const threshold of crossed) await raiseAlert(tx, project, threshold, { ...standing, total });
    hasNoted = true;
  }
  return hasNoted;
}

async function standingsAfter(
  tx: Tx,
  project: Project,
  { history }: Budget,
  { days, cost }: Change,
): Promise<PeriodStanding[]> {
  const [terms, later] = history;
  if (!terms) return [];
  if (
    !later &&
    terms.period === 'total' &&
    terms.unit === 'money' &&
    terms.basis === 'cost' &&
    cost !== undefined
  )
    return [{ start: '', end: '', terms, spent: cost, carried: 0, total: terms.total }];

  const between = (first: string, last: string) => standingsBetween(tx.db, project.id, history, first, last);
  const today = dayOf(tx.now, project.timeZone);
  // Late time also shrinks what is carried into later periods, and counts for a budget for all time that came after it.
  const reachesOn = history.some(({ rollOver }) => rollOver) || history.at(-1)?.period === 'total';
  const touched = days ?? [
    history.find(({ from }) => from)?.from ?? today,
    await lastDaySpent(tx, project),
    today,
  ];
  const [first = today, ...rest] = [...touched, ...(reachesOn ? [today] : [])]
    .filter((day) => day !== undefined)
    .toSorted();
  if (days && !reachesOn)
    return (await Promise.all([...new Set(days)].map((day) => between(day, day)))).flat();
  const standings = await between(first, rest.at(-1) ?? first);
  return days ? standings : standings.filter(({ end }) => end >= terms.from);
}

async function lastDaySpent({ db }: Tx, project: Project): Promise<string | undefined> {
  return (
    await totalsBy(db, project.id, 'day').select('key').orderBy('key', 'desc').limit(1).executeTakeFirst()
  )?.key;
}

/** The thresholds that have had their alert, by the first day of each month or week among these. */
async function reachedSince({ db }: Tx, project: Project, standings: readonly PeriodStanding[]) {
  const [first, last] = extent(standings, ({ start, terms }) =>
    terms.period === 'total' ? undefined : start,
  );
  if (first === undefined) return new Map<string, number[]>();
  const rows = await db
    .selectFrom('economics_periods')
    .selectAll()
    .where((eb) => eb('projectId', '=', project.id).and(eb.between('periodStart', first, last)))
    .execute();
  return new Map(
    rows.map(({ periodStart, reached }) => [periodStart, Percentages.parse(JSON.parse(reached))]),
  );
}

async function noteReached(
  { db }: Tx,
  { id: projectId }: Project,
  periodStart: string,
  thresholds: number[],
) {
  const reached = JSON.stringify(thresholds);
  await db
    .insertInto('economics_periods')
    .values({ projectId, periodStart, reached })
    .onConflict((taken) => taken.columns(['projectId', 'periodStart']).doUpdateSet({ reached }))
    .execute();
}
