import type { Project } from '@tutti/events';
import { z } from 'zod';
import { usdOf } from '../../shared/dollars.ts';
import type { Db } from '../context.ts';
import { categoriesOf, hasLabour, sumOf, type Total, totalsBy } from '../costs/totals.ts';
import { toMajor } from '../money.ts';
import {
  FlatUsd,
  LabourFigures,
  labourFigures,
  minutesOf,
  SprintCost,
  sprintCostsOf,
  UnconvertedUsd,
} from '../reports/figures.ts';
import { billableValueOf } from '../reports/statement.ts';
import { alertsOf, ListedAlert, withoutAmount } from './alerts.ts';
import { type Budget, budgetOf, NO_BUDGET } from './budgets.ts';
import { percentUsed, statusOf } from './thresholds.ts';

const MOST = { alerts: 10, sprints: 30, people: 100 };

export const BudgetSummary = z.object({
  projectId: z.string().nullable(),
  projectName: z.string().nullable(),
  currency: z.string(),
  totalBudget: z.number().nullable().describe('Null until set-budget gives one.'),
  totalSpent: z.number(),
  remaining: z.number().nullable(),
  percentageUsed: z.number().nullable(),
  status: z.enum(['no-budget', 'within', 'reached', 'exceeded']),
  thresholds: z.array(z.number()),
  agentsMayOverspend: z.boolean(),
  version: z.int().describe("The budget's; 0 before the first."),
});

export const BudgetStatus = BudgetSummary.extend({
  unpricedMinutes: z.number().describe('Time that no rate covers, and so is not in totalSpent.'),
  unpricedAgentMinutes: z.number().describe('The part of unpricedMinutes that needs an agent rate.'),
  needsDollarRate: z
    .boolean()
    .describe("Whether some of agents' usage is not in totalSpent for want of one."),
  unpricedRequests: z
    .int()
    .describe("Agents' requests to models with no price, which are not in totalSpent."),
  unconvertedUsd: UnconvertedUsd,
  flatUsd: FlatUsd,
  billableValue: z
    .number()
    .describe("People's billable time at the bill rates: the total of a statement over all time."),
  breakdown: z.array(z.object({ category: z.string(), total: z.number() })),
  people: z
    .array(LabourFigures.extend({ userId: z.string() }))
    .describe("Labour by person, with their agents'."),
  alerts: z.array(ListedAlert).describe('The latest that no one has acknowledged.'),
  sprintCosts: z.array(SprintCost).describe('The latest closed sprints. cost-per-sprint has them all.'),
});
type BudgetStatus = z.infer<typeof BudgetStatus>;

/** For admins only: whoever sees a total change after logging an hour knows their rate. */
export const AMOUNTS = {
  totalBudget: true,
  totalSpent: true,
  remaining: true,
  unconvertedUsd: true,
  flatUsd: true,
  billableValue: true,
  breakdown: true,
  people: true,
  sprintCosts: true,
} as const;

export function withoutAmounts(status: BudgetStatus) {
  const { percentageUsed, alerts } = status;
  return {
    ...BudgetStatus.omit(AMOUNTS).parse(status),
    percentageUsed: percentageUsed && Math.floor(percentageUsed),
    alerts: alerts.map(withoutAmount),
  };
}

/** The project is undefined in a workspace that has none. */
export function summaryOf(
  project: Project | undefined,
  budget: Budget,
  spent: number,
): z.infer<typeof BudgetSummary> {
  const { total, thresholds, agentsMayOverspend, version } = budget;
  const currency = project?.currency ?? 'EUR';
  const known = {
    projectId: project?.id ?? null,
    projectName: project?.name ?? null,
    currency,
    totalSpent: toMajor(spent, currency),
    thresholds,
    agentsMayOverspend,
    version,
  };
  if (total === null)
    return { ...known, totalBudget: null, remaining: null, percentageUsed: null, status: 'no-budget' };
  return {
    ...known,
    totalBudget: toMajor(total, currency),
    remaining: toMajor(total - spent, currency),
    percentageUsed: percentUsed({ spent, total }),
    status: statusOf({ spent, total }),
  };
}

export const EMPTY_STATUS: BudgetStatus = {
  ...summaryOf(undefined, NO_BUDGET, 0),
  ...spendingOf([], 'EUR'),
  billableValue: 0,
  people: [],
  alerts: [],
  sprintCosts: [],
};

export async function statusOfProject(db: Db, project: Project): Promise<BudgetStatus> {
  const { id, currency } = project;
  const categories = await categoriesOf(db, id);
  const people = await totalsBy(db, id, 'person')
    .selectAll()
    .where(hasLabour)
    .orderBy('amount', 'desc')
    .orderBy('key')
    .limit(MOST.people)
    .execute();
  return {
    ...summaryOf(project, await budgetOf(db, id), sumOf(categories)),
    ...spendingOf(categories, currency),
    billableValue: toMajor(await billableValueOf(db, id), currency),
    people: people.map((sums) => ({ userId: sums.key, ...labourFigures(sums, currency) })),
    alerts: (await alertsOf(db, [id])).slice(0, MOST.alerts),
    sprintCosts: await sprintCostsOf(db, project, MOST.sprints),
  };
}

function spendingOf(categories: readonly Total[], currency: string) {
  const unpricedAgentSeconds = sumOf(categories, 'unpricedAgentSeconds');
  return {
    unpricedMinutes: minutesOf(sumOf(categories, 'unpricedSeconds') + unpricedAgentSeconds),
    unpricedAgentMinutes: minutesOf(unpricedAgentSeconds),
    needsDollarRate: sumOf(categories, 'unconvertedMicros') > 0,
    unpricedRequests: sumOf(categories, 'unpricedRequests'),
    unconvertedUsd: usdOf(sumOf(categories, 'unconvertedMicros')),
    flatUsd: usdOf(sumOf(categories, 'flatMicros')),
    breakdown: categories
      .filter(({ amount }) => amount !== 0)
      .map(({ key, amount }) => ({ category: key, total: toMajor(amount, currency) })),
  };
}
