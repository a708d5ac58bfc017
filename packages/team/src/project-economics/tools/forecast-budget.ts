import { addDays, callTo, dayOf, defineTool, ProjectName } from '@tutti/core';
import type { Project } from '@tutti/events';
import { z } from 'zod';
import type * as time from '../../time-tracking/tools/timesheet.ts';
import { budgetOf, NO_BUDGET } from '../budgets/budgets.ts';
import { burnOf, daysUntilSpent, runningTotals } from '../budgets/forecast.ts';
import { BudgetSummary, summaryOf } from '../budgets/status.ts';
import type { Context } from '../context.ts';
import { categoriesOf, sumOf, totalsBy } from '../costs/totals.ts';
import { exactly, LARGEST, toMajor, toMinor } from '../money.ts';

export const getTimesheet = callTo<typeof time.getTimesheet>('time-tracking', 'get-timesheet');

export const forecastBudget = defineTool({
  name: 'forecast-budget',
  description:
    "Forecast when a project's budget runs out, at its average spend per calendar day over the last 90 days, or since the first spend. Also gives the spend over time.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    projectName: ProjectName.optional(),
    includeTimeData: z.boolean().default(false).describe('Add the hours from time-tracking.'),
    hourlyRate: z
      .number()
      .min(0)
      .default(0)
      .describe("A rate to assume for people's unpriced time, in this forecast only."),
  }),
  output: BudgetSummary.extend({
    asOf: z.string().describe("Today, in the project's time zone."),
    dailyBurnRate: z.number(),
    basedOnDays: z.int().describe('How many days the burn is averaged over. Under a week, trust it little.'),
    daysRemaining: z.int().nullable(),
    estimatedRunOutDate: z
      .string()
      .nullable()
      .describe('Today if the budget is spent; null with no budget or no burn.'),
    assumedCost: z
      .number()
      .describe('Unpriced time at hourlyRate. It is in the forecast, and not in totalSpent.'),
    history: z.array(z.object({ date: z.string(), totalSpent: z.number() })),
    laborAnalysis: z
      .object({ trackedHours: z.number(), agentHours: z.number(), unpricedHours: z.number() })
      .optional(),
  }),
  async run(input, ctx: Context) {
    const project = await ctx.projects.find(input.projectName);
    const budget = project ? await budgetOf(ctx.db, project.id) : NO_BUDGET;
    const days = project ? await daysOf(ctx, project) : [];
    const spent = project ? sumOf(await categoriesOf(ctx.db, project.id)) : 0;
    const summary = summaryOf(project, budget, spent);
    const { currency } = summary;

    const assumedRate = toMinor(input.hourlyRate, currency, 'hourlyRate', LARGEST.hourlyRate);
    const expected = days
      .map(({ date, amount, unpricedSeconds }) => ({
        date,
        amount: amount + Math.round((unpricedSeconds * assumedRate) / 3_600),
      }))
      .filter(({ amount }) => amount !== 0);
    const expectedSpent = Math.round(expected.reduce((sum, { amount }) => sum + amount, 0));
    const today = dayOf(ctx.now, project?.timeZone ?? (await ctx.people.timeZone()));
    const { perDay, basedOnDays } = burnOf(expected, today);
    const daysRemaining = budget.total === null ? null : daysUntilSpent(budget.total - expectedSpent, perDay);

    return {
      ...summary,
      asOf: today,
      dailyBurnRate: toMajor(Math.round(perDay), currency),
      basedOnDays,
      daysRemaining,
      estimatedRunOutDate: daysRemaining === null ? null : addDays(today, daysRemaining),
      assumedCost: toMajor(expectedSpent - spent, currency),
      history: runningTotals(days.filter(({ amount }) => amount !== 0)).map(({ date, amount }) => ({
        date,
        totalSpent: toMajor(Math.round(amount), currency),
      })),
      laborAnalysis: project && input.includeTimeData ? await analyseLabour(ctx, project) : undefined,
    };
  },
});

async function daysOf(ctx: Context, project: Project) {
  const days = await totalsBy(ctx.db, project.id, 'day')
    .select(['key as date', 'amount', 'usageParts', 'unpricedSeconds'])
    .orderBy('key')
    .execute();
  return days.map((day) => ({ ...day, amount: exactly(day) }));
}

async function analyseLabour(ctx: Context, project: Project) {
  const timesheet = await ctx.ask(getTimesheet, { projectName: project.id, limit: 1 });
  if (!timesheet) return undefined;
  const unpricedSeconds = sumOf(await categoriesOf(ctx.db, project.id), 'unpricedSeconds');
  const hours = (minutes: number) => Math.round((minutes / 60) * 100) / 100;
  return {
    trackedHours: hours(timesheet.totalMinutes),
    agentHours: hours(timesheet.agentMinutes),
    unpricedHours: hours(unpricedSeconds / 60),
  };
}
