import { BudgetBasis, BudgetPeriod, BudgetUnit, type Project } from '@tutti/events';
import { rollups, sum } from 'd3-array';
import { z } from 'zod';
import { usdOf } from '../../shared/dollars.ts';
import { toMajor } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import { categoriesOf, hasLabour, sumOf, sumsBy, type Total, totalsBy } from '../costs/totals.ts';
import type { Scope } from '../rates/pricing.ts';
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
import { type PeriodStanding, standingOn } from './standing.ts';
import { inUnit, NO_TERMS, type Period, presentTerms } from './terms.ts';
import { percentUsed, statusOf } from './thresholds.ts';

const MOST = { alerts: 10, sprints: 30, people: 100 };

export const BudgetSummary = z.object({
  projectId: z.string().nullable(),
  projectName: z.string().nullable(),
  currency: z.string(),
  period: BudgetPeriod,
  unit: BudgetUnit.describe('That of totalBudget, totalSpent, remaining and carriedOver.'),
  basis: BudgetBasis,
  rollOver: z.boolean(),
  periodStart: z
    .string()
    .nullable()
    .describe('The first day of the month or week; null for a budget for all time.'),
  periodEnd: z.string().nullable(),
  from: z.string().nullable().describe('The first day of these terms.'),
  fee: z.number().nullable().describe('What is billed: once, or for each period.'),
  totalBudget: z.number().nullable().describe('With what is carried over. Null until set-budget gives one.'),
  carriedOver: z.number().describe('What earlier periods left unused.'),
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
  breakdown: z.array(z.object({ category: z.string(), total: z.number() })).describe("The period's cost."),
  next: BudgetSummary.pick({
    period: true,
    unit: true,
    basis: true,
    rollOver: true,
    from: true,
    fee: true,
    totalBudget: true,
  })
    .nullable()
    .describe('The latest terms, if they begin after this period.'),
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
  carriedOver: true,
  fee: true,
  next: true,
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
  { spent, total, carried, start, end, terms }: PeriodStanding,
): z.infer<typeof BudgetSummary> {
  const { thresholds, agentsMayOverspend, version } = budget;
  const currency = project?.currency ?? 'EUR';
  const shown = (quantity: number) => inUnit(quantity, terms, currency);
  const isForAllTime = terms.period === 'total';
  const known = {
    ...presentTerms(terms, currency),
    periodStart: isForAllTime ? null : start,
    periodEnd: isForAllTime ? null : end,
    carriedOver: shown(carried),
    projectId: project?.id ?? null,
    projectName: project?.name ?? null,
    currency,
    totalSpent: shown(spent),
    thresholds,
    agentsMayOverspend,
    version,
  };
  if (total === null)
    return { ...known, totalBudget: null, remaining: null, percentageUsed: null, status: 'no-budget' };
  return {
    ...known,
    totalBudget: shown(total),
    remaining: shown(total - spent),
    percentageUsed: percentUsed({ spent, total }),
    status: statusOf({ spent, total }),
  };
}

export const NO_STANDING: PeriodStanding = {
  start: '',
  end: '',
  terms: NO_TERMS,
  spent: 0,
  carried: 0,
  total: null,
};

export const EMPTY_STATUS: BudgetStatus = {
  ...summaryOf(undefined, NO_BUDGET, NO_STANDING),
  breakdown: [],
  next: null,
  ...spendingOf([]),
  billableValue: 0,
  people: [],
  alerts: [],
  sprintCosts: [],
};

/** For the period that `day` lies in. */
export async function statusOfProject(db: Db, project: Project, day: string): Promise<BudgetStatus> {
  const { id, currency } = project;
  const budget = await budgetOf(db, id);
  const standing = await standingOn(db, id, budget.history, day);
  const categories = await categoriesOf(db, id);
  const { costs, people } =
    standing.terms.period === 'total'
      ? { costs: categories, people: await peopleEver(db, id) }
      : await costsIn(db, id, standing);
  const next = budget.history.findLast(({ from }) => from > standing.end);
  return {
    ...summaryOf(project, budget, standing),
    ...spendingOf(categories),
    next: next ? presentTerms(next, currency) : null,
    breakdown: costs
      .filter(({ amount }) => amount !== 0)
      .map(({ key, amount }) => ({ category: key, total: toMajor(amount, currency) })),
    billableValue: toMajor(await billableValueOf(db, id), currency),
    people: people.map((sums) => ({ userId: sums.key, ...labourFigures(sums, currency) })),
    alerts: (await alertsOf(db, [id])).slice(0, MOST.alerts),
    sprintCosts: await sprintCostsOf(db, project, MOST.sprints),
  };
}

function spendingOf(categories: readonly Total[]) {
  const unpricedAgentSeconds = sumOf(categories, 'unpricedAgentSeconds');
  return {
    unpricedMinutes: minutesOf(sumOf(categories, 'unpricedSeconds') + unpricedAgentSeconds),
    unpricedAgentMinutes: minutesOf(unpricedAgentSeconds),
    needsDollarRate: sumOf(categories, 'unconvertedMicros') > 0,
    unpricedRequests: sumOf(categories, 'unpricedRequests'),
    unconvertedUsd: usdOf(sumOf(categories, 'unconvertedMicros')),
    flatUsd: usdOf(sumOf(categories, 'flatMicros')),
  };
}

function peopleEver(db: Db, projectId: string) {
  const people = totalsBy(db, projectId, 'person').selectAll().where(hasLabour);
  return people.orderBy('amount', 'desc').orderBy('key').limit(MOST.people).execute();
}

async function costsIn(db: Db, projectId: string, { start, end }: Period) {
  const scope: Scope = (eb) =>
    eb('projectId', '=', projectId)
      .and(eb.between('date', start, end))
      .and(eb('seconds', '>', 0).or('runId', 'is not', null));
  const labour = await sumsBy(db, 'workedBy', scope).execute();
  const direct = await db
    .selectFrom('economics_costs')
    .select(['category as key', 'amount'])
    .where((eb) => eb.and({ projectId, deleted: 0 }).and(eb.between('date', start, end)))
    .execute();
  const all = [
    ...labour.map(({ key, amount }) => ({ key: key === 'agent' ? 'agents' : 'labour', amount })),
    ...direct,
  ];
  const costs = rollups(
    all,
    (own) => sum(own, ({ amount }) => amount),
    ({ key }) => key,
  ).map(([key, amount]) => ({ key, amount }));
  const largestFirst = (a: { amount: number }, b: { amount: number }) => b.amount - a.amount;
  const people = await sumsBy(db, 'userId', scope).orderBy('userId').execute();
  return { costs: costs.toSorted(largestFirst), people: people.toSorted(largestFirst).slice(0, MOST.people) };
}
