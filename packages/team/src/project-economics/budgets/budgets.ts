import { isDeepStrictEqual } from 'node:util';
import { type Given, prepared } from '@tutti/core';
import type { BudgetState } from '@tutti/events';
import { z } from 'zod';
import type { Db } from '../context.ts';
import { NO_TERMS, presentTerms, Terms } from './terms.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';

export interface Budget {
  /** Oldest first. A change of a monthly or weekly budget leaves earlier periods their terms. */
  history: Terms[];
  thresholds: number[];
  /** The thresholds that have had their alert, if the budget is for all time. */
  reached: number[];
  agentsMayOverspend: boolean;
  version: number;
}

export const NO_BUDGET: Budget = {
  history: [],
  thresholds: DEFAULT_THRESHOLDS,
  reached: [],
  agentsMayOverspend: false,
  version: 0,
};

export const Percentages = z.array(z.number());
const History = z.array(Terms);

const budgetRow = prepared((db: Db, given: Given<{ projectId: string }>) =>
  db
    .selectFrom('economics_budgets')
    .select(['history', 'thresholds', 'reached', 'agentsMayOverspend', 'version'])
    .where('projectId', '=', given('projectId'))
    .compile(),
);

export async function budgetOf(db: Db, projectId: string): Promise<Budget> {
  const row = await budgetRow.first(db, { projectId });
  if (!row) return NO_BUDGET;
  return {
    history: History.parse(JSON.parse(row.history)),
    thresholds: Percentages.parse(JSON.parse(row.thresholds)),
    reached: Percentages.parse(JSON.parse(row.reached)),
    agentsMayOverspend: row.agentsMayOverspend === 1,
    version: row.version,
  };
}

export async function saveBudget(db: Db, projectId: string, budget: Budget): Promise<void> {
  const row = {
    history: JSON.stringify(budget.history),
    thresholds: JSON.stringify(budget.thresholds),
    reached: JSON.stringify(budget.reached),
    agentsMayOverspend: Number(budget.agentsMayOverspend),
    version: budget.version,
  };
  await db
    .insertInto('economics_budgets')
    .values({ projectId, ...row })
    .onConflict((conflict) => conflict.column('projectId').doUpdateSet(row))
    .execute();
}

export const latestTerms = ({ history }: Budget) => history.at(-1) ?? NO_TERMS;

/** New terms replace all from their first day on. */
export function withTerms(history: readonly Terms[], terms: Terms): Terms[] {
  const earlier = history.filter(({ from }) => from < terms.from);
  const last = earlier.at(-1) ?? NO_TERMS;
  return isDeepStrictEqual({ ...last, from: terms.from }, terms) ? earlier : [...earlier, terms];
}

export function stateOf(
  { history, thresholds, agentsMayOverspend }: Budget,
  currency: string,
): BudgetState | null {
  const earlier = history.map((terms) => presentTerms(terms, currency));
  const latest = earlier.pop();
  if (!latest?.totalBudget) return null;
  return { ...latest, totalBudget: latest.totalBudget, earlier, currency, thresholds, agentsMayOverspend };
}
