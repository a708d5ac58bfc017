import { addDays, dayOf, daysBetween } from '@tutti/core';
import type { Project } from '@tutti/events';
import { sql } from 'kysely';
import { z } from 'zod';
import { roundParts } from '../../shared/money.ts';
import { budgetOf } from '../budgets/budgets.ts';
import { BURN_WINDOW_DAYS, burnOf, daysUntilSpent } from '../budgets/forecast.ts';
import { consumed, daysOf, standingOn } from '../budgets/standing.ts';
import { BudgetSummary, summaryOf } from '../budgets/status.ts';
import { hoursOf, inUnit, type Terms } from '../budgets/terms.ts';
import type { Context, Db } from '../context.ts';
import { categoriesOf, sumOf, totalsBy } from '../costs/totals.ts';
import { earningsOf } from './earnings.ts';
import { type Account, Money, moneyOf, sharesOf } from './figures.ts';

export const ProjectRow = Money.extend({
  projectId: z.string(),
  projectName: z.string(),
  clientId: z.string().nullable(),
  client: z.string().nullable(),
  archived: z.boolean(),
  budget: BudgetSummary.omit({
    projectId: true,
    projectName: true,
    agentsMayOverspend: true,
    version: true,
  }).describe('In its current period.'),
  dailyBurnRate: z.number().describe("In the budget's unit."),
  estimatedRunOutDate: z.string().nullable().describe('As forecast-budget gives it.'),
  forecastSpent: z.number().nullable().describe('By the end of the month or week, at that burn.'),
  peopleHours: z.number(),
  agentHours: z.number(),
  lacksCostRate: z.boolean().describe('Whether some time or usage has no price, and so is not in the cost.'),
  lacksBillRate: z.boolean().describe('Whether some billable time has none, and so is in no amount.'),
});

/** It reads running sums and the last 90 days, so it costs the same in a project's tenth year as in its first. */
export async function lookAtProject(
  ctx: Context,
  project: Project,
): Promise<{ row: z.infer<typeof ProjectRow>; account: Account }> {
  const { db } = ctx;
  const { id, currency } = project;
  const today = dayOf(ctx.now, project.timeZone);
  const budget = await budgetOf(db, id);
  const standing = await standingOn(db, id, budget.history, today);
  const { terms, spent, total, end } = standing;
  const { perDay } = await recentBurn(db, id, terms, today);
  const lasts = total === null ? null : daysUntilSpent(total - spent, perDay);
  const runsOut = lasts === null ? null : addDays(today, lasts);
  const shown = (quantity: number) => inUnit(Math.round(quantity), terms, currency);

  const categories = await categoriesOf(db, id);
  const all = (measure?: Parameters<typeof sumOf>[1]) => sumOf(categories, measure);
  const people = await peopleCostOf(db, id);
  const agents = all('agentAmount') + roundParts(all('usageParts'));
  const { unbilled, billed, elsewhere, isFixed } = await earningsOf(ctx, project, budget.history, today);
  const account = {
    unbilled: sharesOf(unbilled),
    billed: sharesOf(billed),
    billedElsewhere: sharesOf(elsewhere),
    cost: { people, agents, expenses: all() - people - agents },
  };
  const { rated } = await totalsBy(db, id, 'bill')
    .select(sql<number>`coalesce(sum(seconds), 0)`.as('rated'))
    .executeTakeFirstOrThrow();

  const row = {
    ...moneyOf([account], currency),
    projectId: id,
    projectName: project.name,
    clientId: project.clientId,
    client: project.client,
    archived: project.archived,
    budget: summaryOf(project, budget, standing),
    dailyBurnRate: shown(perDay),
    estimatedRunOutDate: runsOut && runsOut <= end ? runsOut : null,
    forecastSpent: terms.period === 'total' ? null : shown(spent + perDay * daysBetween(today, end)),
    peopleHours: hoursOf(all('seconds')),
    agentHours: hoursOf(all('agentSeconds')),
    lacksCostRate:
      all('unpricedSeconds') +
        all('unpricedAgentSeconds') +
        all('unconvertedMicros') +
        all('unpricedRequests') >
      0,
    lacksBillRate: !isFixed && all('billableSeconds') > rated,
  };
  return { row, account };
}

/** Not by category, since a direct cost may be filed under "labour" too. */
async function peopleCostOf(db: Db, projectId: string): Promise<number> {
  const sums = await totalsBy(db, projectId, 'person')
    .select(['amount', 'agentAmount', 'usageParts'])
    .execute();
  return sums.reduce((cost, own) => cost + own.amount - own.agentAmount - roundParts(own.usageParts), 0);
}

const CONSUMES = {
  hours: { cost: 'seconds != 0', bill: '"billableSeconds" != 0' },
  money: { cost: '(amount != 0 or "usageParts" != 0)', bill: 'worth != 0' },
};

async function recentBurn(db: Db, projectId: string, terms: Terms, today: string) {
  const since = addDays(today, 1 - BURN_WINDOW_DAYS);
  const earlier = await totalsBy(db, projectId, 'day')
    .select('key as date')
    .where('key', '<', since)
    .where(sql.raw<boolean>(CONSUMES[terms.unit][terms.basis]))
    .limit(1)
    .execute();
  const recent = (await daysOf(db, projectId, since, today))
    .map((day) => ({ date: day.key, amount: consumed(day, terms) }))
    .filter(({ amount }) => amount !== 0);
  return burnOf([...earlier.map(({ date }) => ({ date, amount: 0 })), ...recent], today);
}
