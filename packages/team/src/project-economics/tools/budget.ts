import { Currency, checkVersion, defineTool, ExpectedVersion, hasRole, ProjectName } from '@tutti/core';
import { z } from 'zod';
import { budgetOf, changeBudget, stateOf } from '../budgets/budgets.ts';
import {
  AMOUNTS,
  BudgetStatus,
  BudgetSummary,
  EMPTY_STATUS,
  statusOfProject,
  summaryOf,
  withoutAmounts,
} from '../budgets/status.ts';
import type { Context } from '../context.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';
import { changeCurrency } from '../currency.ts';
import { toMinor } from '../money.ts';

const Thresholds = z
  .array(z.number().min(1, 'must be a percentage of at least 1, such as 80').max(1_000).multipleOf(0.01))
  .max(20)
  .transform((percentages) => [...new Set(percentages)].toSorted((a, b) => a - b))
  .describe('The percentages of the budget that raise an alert. At first 80 and 100; left out, they stay.');

export const setBudget = defineTool({
  name: 'set-budget',
  description:
    "Set or change a project's budget; an unknown projectName creates the project. A budget below the spend raises its alerts at once. The currency can change only until something is spent.",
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
      .describe("In the project's currency; null removes the budget."),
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

      const total = input.totalBudget === null ? null : toMinor(input.totalBudget, currency, 'totalBudget');
      const { thresholds = old.thresholds, agentsMayOverspend = old.agentsMayOverspend } = input;
      const budget = { ...old, total, thresholds, agentsMayOverspend };
      const saved = await changeBudget(tx, project, stateOf(old, found.currency), budget);
      return { id: project.id, ...summaryOf(project, saved, sumOf(await categoriesOf(tx.db, project.id))) };
    });
  },
});

export const getBudgetStatus = defineTool({
  name: 'get-budget-status',
  description:
    "Get a project's spend against its budget: by category, person and closed sprint, with open alerts and the time that no rate prices yet. Amounts are for admins; others get whole percentages.",
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: BudgetStatus.partial(AMOUNTS),
  async run(input, ctx: Context) {
    const project = await ctx.projects.find(input.projectName);
    const status = project ? await statusOfProject(ctx.db, project) : EMPTY_STATUS;
    return hasRole(ctx.caller, 'admin') ? status : withoutAmounts(status);
  },
});
