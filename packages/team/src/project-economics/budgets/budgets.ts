import { isDeepStrictEqual } from 'node:util';
import { type Given, prepared } from '@tutti/core';
import type { BudgetState, Project } from '@tutti/events';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';
import { toMajor } from '../money.ts';
import { raiseAlert } from './alerts.ts';
import { DEFAULT_THRESHOLDS, judge } from './thresholds.ts';

export interface Budget {
  total: number | null;
  thresholds: number[];
  /** The thresholds that have had their alert. */
  reached: number[];
  agentsMayOverspend: boolean;
  version: number;
}

export const NO_BUDGET: Budget = {
  total: null,
  thresholds: DEFAULT_THRESHOLDS,
  reached: [],
  agentsMayOverspend: false,
  version: 0,
};

const Percentages = z.array(z.number());

const budgetRow = prepared((db: Db, given: Given<{ projectId: string }>) =>
  db
    .selectFrom('economics_budgets')
    .select(['total', 'thresholds', 'reached', 'agentsMayOverspend', 'version'])
    .where('projectId', '=', given('projectId'))
    .compile(),
);

export async function budgetOf(db: Db, projectId: string): Promise<Budget> {
  const row = await budgetRow.first(db, { projectId });
  if (!row) return NO_BUDGET;
  const [thresholds, reached] = [row.thresholds, row.reached];
  return {
    ...row,
    thresholds: Percentages.parse(JSON.parse(thresholds)),
    reached: Percentages.parse(JSON.parse(reached)),
    agentsMayOverspend: row.agentsMayOverspend === 1,
  };
}

async function saveBudget(db: Db, projectId: string, budget: Budget): Promise<void> {
  const row = {
    ...budget,
    thresholds: JSON.stringify(budget.thresholds),
    reached: JSON.stringify(budget.reached),
    agentsMayOverspend: Number(budget.agentsMayOverspend),
  };
  await db
    .insertInto('economics_budgets')
    .values({ projectId, ...row })
    .onConflict((conflict) => conflict.column('projectId').doUpdateSet(row))
    .execute();
}

export function stateOf(
  { total, thresholds, agentsMayOverspend }: Budget,
  currency: string,
): BudgetState | null {
  return total === null
    ? null
    : { totalBudget: toMajor(total, currency), currency, thresholds, agentsMayOverspend };
}

/** Stores a budget that differs from `before`, tells of it, and judges the spend against it. */
export async function changeBudget(
  tx: Tx,
  project: Project,
  before: BudgetState | null,
  wanted: Budget,
): Promise<Budget> {
  const after = stateOf(wanted, project.currency);
  if (isDeepStrictEqual(before, after)) return wanted;
  const budget = { ...wanted, version: wanted.version + 1 };
  await saveBudget(tx.db, project.id, budget);
  tx.publish('economics:budget-set', {
    projectId: project.id,
    project: project.name,
    version: budget.version,
    before,
    after,
  });
  await judgeBudget(tx, project, sumOf(await categoriesOf(tx.db, project.id)));
  return budget;
}

/** Raises an alert for each threshold that `spent` has newly reached. During bulk work that is left to its end. */
export async function judgeBudget(tx: Tx, project: Project, spent: number): Promise<void> {
  const budget = await budgetOf(tx.db, project.id);
  if (budget.total === null) return;
  const standing = { spent, total: budget.total };
  const { crossed, reached } = judge(standing, budget.thresholds, budget.reached);
  if (isDeepStrictEqual(reached, budget.reached) || (await tx.bulk.isUnderWay(project.id))) return;
  await saveBudget(tx.db, project.id, { ...budget, reached });
  for (const threshold of crossed) await raiseAlert(tx, project, threshold, standing);
}
