import { isDeepStrictEqual } from 'node:util';
import { addDays, type Changes, dayOf, ToolError, withChanges } from '@tutti/core';
import type { BudgetState, BudgetTerms, Project } from '@tutti/events';
import { max } from 'd3-array';
import { billedDays, settledFees } from '../billing/settled.ts';
import type { Tx } from '../context.ts';
import { type Budget, budgetOf, latestTerms, saveBudget, stateOf } from './budgets.ts';
import { judgeBudget } from './judging.ts';
import {
  isRetainer,
  measuresAlike,
  NO_TERMS,
  periodOn,
  presentTerms,
  startOf,
  storedTerms,
  type Terms,
} from './terms.ts';

const MOST_HOURS = 1_000_000;

/** The terms that `set-budget` asks for. What it leaves out stays as it is, where that still makes sense. */
export async function wantedTerms(
  tx: Tx,
  project: Project,
  budget: Budget,
  given: Changes<BudgetTerms>,
  oldCurrency: string,
): Promise<Terms> {
  const { currency } = project;
  const old = presentTerms(latestTerms(budget), oldCurrency);
  const asked = withChanges(old, given);
  const isRecurring = asked.period !== 'total';
  const becomesRetainer = isRecurring && asked.fee !== null && old.fee === null;
  const defaults = {
    rollOver: isRecurring && old.rollOver,
    basis: becomesRetainer ? 'bill' : old.basis,
  } as const;
  const terms =
    given.totalBudget === null
      ? NO_TERMS
      : checked(withChanges({ ...old, ...defaults }, given), old, given, currency);
  return { ...terms, from: await firstDayOf(tx, project, budget, terms, given.from) };
}

function checked(terms: BudgetTerms, old: BudgetTerms, given: Changes<BudgetTerms>, currency: string): Terms {
  const { totalBudget, period, unit, basis, fee, rollOver } = terms;
  const refuse = (message: string) => new ToolError('invalid_argument', message);
  if (rollOver && period === 'total')
    throw refuse('rollOver: only a monthly or weekly budget has a next period.');
  if (fee !== null && given.fee === undefined && period !== old.period)
    throw refuse('fee: it was agreed for another period. Give it anew, or null for none.');
  if (fee !== null && period !== 'total' && (unit !== 'hours' || basis !== 'bill'))
    throw refuse(
      "fee: a retainer's budget is the billable hours that it includes. Use the unit hours and the basis bill.",
    );
  const hours = unit === 'hours' ? (totalBudget ?? 0) : 0;
  if (hours > MOST_HOURS || Number(hours.toFixed(2)) !== hours)
    throw refuse('totalBudget: hours have two decimals at most, and a million is the most.');
  return storedTerms(terms, currency);
}

/** By default the current period, or the first after it whose fee is not billed. Terms for all time leave only retainers standing. */
async function firstDayOf(
  tx: Tx,
  project: Project,
  budget: Budget,
  terms: Terms,
  from: string | null | undefined,
) {
  const { history } = budget;
  if (terms.period === 'total' && !history.some(isRetainer)) return '';
  const latest = latestTerms(budget);
  if (from) return terms.period === 'total' ? periodOn(history, from).start : startOf(terms.period, from);
  if (terms.period === 'total' && latest.period === 'total') return latest.from;

  if (isDeepStrictEqual({ ...terms, from: latest.from }, latest)) return latest.from;

  const today = dayOf(tx.now, project.timeZone);
  const current = terms.period === 'total' ? periodOn(history, today).start : startOf(terms.period, today);
  const billed = (await settledFees(tx.db, project.id)).map(({ date }) => periodOn(history, date || today));
  const afterBilled = billed.filter((period) => isRetainer(period.terms)).map(({ end }) => addDays(end, 1));
  return max([current, latest.from, ...afterBilled]) ?? current;
}

/** Stores a budget that differs from `before`, tells of it, and judges the spend against it. */
export async function changeBudget(
  tx: Tx,
  project: Project,
  before: BudgetState | null,
  wanted: Budget,
): Promise<Budget> {
  const after = stateOf(wanted, project.currency);
  const old = await budgetOf(tx.db, project.id);
  if (isDeepStrictEqual(before, after)) return old;
  await checkFeesStand(tx, project, old.history, wanted.history);
  await checkTimeStands(tx, project, old.history, wanted.history);

  const isAlike = after === null || before === null || measuresAlike(latestTerms(old), latestTerms(wanted));
  const budget = { ...wanted, reached: isAlike ? wanted.reached : [], version: wanted.version + 1 };
  await saveBudget(tx.db, project.id, budget);
  tx.publish('economics:budget-set', {
    projectId: project.id,
    project: project.name,
    version: budget.version,
    before,
    after,
  });
  await judgeBudget(tx, project, { isNewBudget: true });
  return budget;
}

/** A retainer's period keeps the terms that it was billed on. A fixed fee may grow, and the rest is then billed. */
async function checkFeesStand(
  tx: Tx,
  project: Project,
  old: readonly Terms[],
  wanted: readonly Terms[],
): Promise<void> {
  for (const { date, quantity, reason } of await settledFees(tx.db, project.id)) {
    const [was, is] = [periodOn(old, date || '1970-01-01'), periodOn(wanted, date || '1970-01-01')];
    const sold = ({ start, end, terms }: typeof was) => [start, end, terms.total, terms.fee, terms.rollOver];
    const stands = isRetainer(was.terms)
      ? isDeepStrictEqual(sold(was), sold(is))
      : is.terms.period === 'total' && is.start === was.start && (is.terms.fee ?? 0) >= quantity;
    if (stands) continue;
    const fee = isRetainer(was.terms) ? `retainer from ${was.start}` : 'fixed fee';
    throw new ToolError(
      'conflict',
      `fee: ${project.name}'s ${fee} is ${reason}, so its terms stay. Free it first.`,
    );
  }
}

/** Time that a fee covered must not lose that fee, and time that was charged must not be paid again by a retainer. */
async function checkTimeStands(
  tx: Tx,
  project: Project,
  old: readonly Terms[],
  wanted: readonly Terms[],
): Promise<void> {
  if (isDeepStrictEqual(old, wanted) || [...old, ...wanted].every(({ fee }) => fee === null)) return;
  for (const { date, covered, reason } of await billedDays(tx.db, project.id)) {
    const [was, is] = [periodOn(old, date).terms, periodOn(wanted, date).terms];
    if ((covered > 0 && is.fee === null) || (was.fee === null && isRetainer(is)))
      throw new ToolError(
        'conflict',
        `from: time of ${date} is ${reason}. Start these terms later, or credit that first.`,
      );
  }
}
