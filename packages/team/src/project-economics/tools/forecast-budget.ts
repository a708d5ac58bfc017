import { addDays, callTo, dayOf, defineTool, ProjectName } from '@tutti/core';
import type { Project } from '@tutti/events';
import { sum } from 'd3-array';
import { z } from 'zod';
import { LARGEST, toMinor } from '../../shared/money.ts';
import type * as time from '../../time-tracking/tools/timesheet.ts';
import { budgetOf, NO_BUDGET } from '../budgets/budgets.ts';
import { burnOf, daysUntilSpent, runningTotals } from '../budgets/forecast.ts';
import { consumed, daysOf, standingOn } from '../budgets/standing.ts';
import { BudgetSummary, NO_STANDING, summaryOf } from '../budgets/status.ts';
import { inUnit } from '../budgets/terms.ts';
import type { Context } from '../context.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';

export const getTimesheet = callTo<typeof time.getTimesheet>('time-tracking', 'get-timesheet');

export const forecastBudget = defineTool({
  name: 'forecast-budget',
  description:
    "Forecast when a project's budget runs out, at its average spend per calendar day over the last 90 days, or since the first spend. Also gives the spend over time. A monthly or weekly budget is forecast for its current period, in its unit.",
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
      .describe(
        'Today if the budget is spent; null with no budget or no burn, or if it outlasts its period.',
      ),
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
    const today = dayOf(ctx.now, project?.timeZone ?? (await ctx.people.timeZone()));
    const standing = project ? await standingOn(ctx.db, project.id, budget.history, today) : NO_STANDING;
    const { terms, spent, total, end } = standing;
    const sums = project ? await daysOf(ctx.db, project.id, '', end) : [];
    const days = sums.map((day) => ({ ...day, date: day.key, amount: consumed(day, terms) }));
    const isInPeriod = ({ date }: { date: string }) => terms.period === 'total' || date >= standing.start;
    const summary = summaryOf(project, budget, standing);
    const { currency } = summary;
    const shown = (quantity: number) => inUnit(Math.round(quantity), terms, currency);

    const givenRate = toMinor(input.hourlyRate, currency, 'hourlyRate', LARGEST.hourlyRate);
    const assumedRate = terms.unit === 'money' && terms.basis === 'cost' ? givenRate : 0;
    const expected = days
      .map(({ date, amount, unpricedSeconds }) => ({
        date,
        amount: amount + Math.round((unpricedSeconds * assumedRate) / 3_600),
      }))
      .filter(({ amount }) => amount !== 0);
    const assumed = sum(days.filter(isInPeriod), (day) =>
      Math.round((day.unpricedSeconds * assumedRate) / 3_600),
    );
    const { perDay, basedOnDays } = burnOf(expected, today);
    const lasts = total === null ? null : daysUntilSpent(total - spent - assumed, perDay);
    const daysRemaining = lasts !== null && addDays(today, lasts) <= end ? lasts : null;
    return {
      ...summary,
      asOf: today,
      dailyBurnRate: shown(perDay),
      basedOnDays,
      daysRemaining,
      estimatedRunOutDate: daysRemaining === null ? null : addDays(today, daysRemaining),
      assumedCost: shown(assumed),
      history: runningTotals(days.filter((day) => day.amount !== 0 && isInPeriod(day))).map(
        ({ date, amount }) => ({
          date,
          totalSpent: shown(amount),
        }),
      ),
      laborAnalysis: project && input.includeTimeData ? await analyseLabour(ctx, project) : undefined,
    };
  },
});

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
