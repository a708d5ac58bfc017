import {
  Currency,
  checkVersion,
  Day,
  dayOf,
  defineTool,
  ExpectedVersion,
  hasRole,
  ProjectName,
} from '@tutti/core';
import { BudgetBasis, BudgetPeriod, BudgetUnit } from '@tutti/events';
import { z } from 'zod';
import { budgetOf, stateOf, withTerms } from '../budgets/budgets.ts';
import { changeBudget, wantedTerms } from '../budgets/changing.ts';
import { standingOn } from '../budgets/standing.ts';
import {
  AMOUNTS,
  BudgetStatus,
  BudgetSummary,
  EMPTY_STATUS,
  statusOfProject,
  summaryOf,
  withoutAmounts,
} from '../budgets/status.ts';
import { presentTerms, storedTerms } from '../budgets/terms.ts';
import type { Context } from '../context.ts';

import { changeCurrency } from '../currency.ts';

const Thresholds = z
  .array(z.number().min(1, 'must be a percentage of at least 1, such as 80').max(1_000).multipleOf(0.01))
  .max(20)
  .transform((percentages) => [...new Set(percentages)].toSorted((a, b) => a - b))
  .describe('The percentages of the budget that raise an alert. At first 80 and 100; left out, they stay.');

export const setBudget = defineTool({
  name: 'set-budget',
  description:
    "Set or change a project's budget; an unknown projectName creates the project. What you leave out stays as it is. A budget bills nothing unless it has a fee. A budget below the spend raises its alerts at once. The currency can change only until something is spent.",
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    projectName: ProjectName.optional(),
    totalBudget: z
      .number()
      .positive()
      .nullable()
      .describe("For each period, in hours or in the project's currency; null removes the budget."),
    period: BudgetPeriod.optional().describe('At first total, which is all time. Weeks begin on Monday.'),
    unit: BudgetUnit.optional().describe('At first money.'),
    basis: BudgetBasis.optional().describe(
      "cost, at first, counts all spend or all of people's hours; bill counts billable time, at bill rates or in hours.",
    ),
    rollOver: z
      .boolean()
      .optional()
      .describe('Whether what a month or week leaves unused is added to the next.'),
    fee: z
      .number()
      .positive()
      .nullable()
      .optional()
      .describe(
        "With the period total, a fixed fee for all the project's time. Otherwise a retainer for each period, which includes totalBudget hours.",
      ),
    from: Day.optional().describe(
      'A day in the first month or week with these terms. By default the current one, or the first whose fee is not billed. Earlier ones keep theirs.',
    ),
    currency: Currency.optional(),
    thresholds: Thresholds.optional(),
    agentsMayOverspend: z
      .boolean()
      .optional()
      .describe('Whether agents may claim tasks once it is spent. At first not.'),
    expectedVersion: ExpectedVersion,
  }),
  output: BudgetSummary.extend({ id: z.string().describe("The project's id.") }),
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const found = await tx.projects.resolveOrCreate(input.projectName);
      const { currency = found.currency } = input;
      const old = await budgetOf(tx.db, found.id);
      checkVersion({ id: `The budget of ${found.name}`, version: old.version }, input.expectedVersion);
      const project =
        currency === found.currency
          ? await tx.projects.update(found, { hasAmounts: true })
          : await changeCurrency(tx, found, currency);

      const { totalBudget, period, unit, basis, rollOver, fee, from } = input;
      const { thresholds = old.thresholds, agentsMayOverspend = old.agentsMayOverspend } = input;
      // In another currency the terms keep their figures.
      const kept = old.history.map((terms) => presentTerms(terms, found.currency));
      const terms = await wantedTerms(
        tx,
        project,
        old,
        { totalBudget, period, unit, basis, rollOver, fee, from },
        found.currency,
      );
      const earlier = kept
        .filter((each) => (each.from ?? '') < terms.from)
        .map((each) => storedTerms(each, currency));
      const budget = { ...old, history: withTerms(earlier, terms), thresholds, agentsMayOverspend };
      const saved = await changeBudget(tx, project, stateOf(old, found.currency), budget);
      const today = dayOf(tx.now, project.timeZone);
      const standing = await standingOn(
        tx.db,
        project.id,
        saved.history,
        terms.from > today ? terms.from : today,
      );
      return { id: project.id, ...summaryOf(project, saved, standing) };
    });
  },
});

export const getBudgetStatus = defineTool({
  name: 'get-budget-status',
  description:
    "Get a project's spend against its budget: by category, person and closed sprint, with open alerts and the time that no rate prices yet. Amounts are for admins; others get whole percentages.",
  effect: 'reads',
  input: z.strictObject({
    projectName: ProjectName.optional(),
    date: Day.optional().describe(
      "A day in the month or week to give. By default today, in the project's time zone.",
    ),
  }),
  output: BudgetStatus.partial(AMOUNTS),
  async run(input, ctx: Context) {
    const project = await ctx.projects.find(input.projectName);
    const status = project
      ? await statusOfProject(ctx.db, project, input.date ?? dayOf(ctx.now, project.timeZone))
      : EMPTY_STATUS;
    return hasRole(ctx.caller, 'admin') ? status : withoutAmounts(status);
  },
});
