import { callTo, defineTool } from '@tutti/core';
import { groups, min, sum } from 'd3-array';
import { z } from 'zod';
import { Capacity, capacityPeriod } from '../../shared/capacity.ts';
import { ClientName } from '../../shared/terms.ts';
import type * as time from '../../time-tracking/capacity/tools.ts';
import { BudgetSummary } from '../budgets/status.ts';
import type { Context } from '../context.ts';
import { Money, moneyOf } from './figures.ts';
import { lookAtProject, ProjectRow } from './project.ts';

export const getCapacity = callTo<typeof time.getCapacity>('time-tracking', 'get-capacity');

const ClientRow = Money.extend({
  ...ProjectRow.pick({ clientId: true, client: true }).shape,
  projectIds: z.array(z.string()),
  budgets: z
    .array(
      BudgetSummary.pick({ period: true, unit: true, basis: true }).extend({
        totalBudget: z.number(),
        totalSpent: z.number(),
        dailyBurnRate: z.number(),
      }),
    )
    .describe('Budgets are added up only where they measure alike.'),
  estimatedRunOutDate: z.string().nullable().describe("The earliest of its projects'."),
});

export const getPortfolio = defineTool({
  name: 'get-portfolio',
  audience: 'dashboard',
  description:
    "Get each client's and project's budget, burn and forecast, with what is unbilled, billed, its cost and margin over all time, before tax and with people and agents apart. Also each person's logged hours against their capacity. Currencies are never added together.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    client: ClientName.optional(),
    includeArchived: z
      .boolean()
      .default(false)
      .describe('Archived projects with something unbilled are always in it.'),
    ...capacityPeriod,
  }),
  output: z.object({
    totals: z.array(Money).describe('One for each currency.'),
    clients: z
      .array(ClientRow)
      .describe('One for each client and currency. Projects with no client come last.'),
    projects: z.array(ProjectRow),
    capacity: Capacity.nullable().describe('Null while time-tracking is off.'),
  }),
  async run({ client, includeArchived, ...days }, ctx: Context) {
    const only = client && (await ctx.clients.get(client)).id;
    const capacity = await ctx.ask(getCapacity, days);
    const seen: Seen[] = [];
    for (const project of await ctx.projects.list()) {
      if (only && project.clientId !== only) continue;
      const own = await lookAtProject(ctx, project);
      if (includeArchived || !project.archived || own.row.unbilled.total !== 0) seen.push(own);
    }
    seen.sort(
      ({ row: a }, { row: b }) =>
        Number(!a.client) - Number(!b.client) || (a.client ?? '').localeCompare(b.client ?? '', 'en'),
    );

    const inCurrencies = (some: readonly Seen[]) => groups(some, ({ row }) => row.currency);
    return {
      totals: inCurrencies(seen).map(([currency, own]) => addedUp(own, currency)),
      clients: groups(seen, ({ row }) => row.clientId).flatMap(([clientId, theirs]) =>
        inCurrencies(theirs).map(([currency, own]) => ({
          ...addedUp(own, currency),
          clientId,
          client: own[0]?.row.client ?? null,
          projectIds: own.map(({ row }) => row.projectId),
          budgets: budgetsOf(own.map(({ row }) => row)),
          estimatedRunOutDate: min(own, ({ row }) => row.estimatedRunOutDate ?? undefined) ?? null,
        })),
      ),
      projects: seen.map(({ row }) => row),
      capacity: capacity ?? null,
    };
  },
});

type Seen = Awaited<ReturnType<typeof lookAtProject>>;

const addedUp = (some: readonly Seen[], currency: string) =>
  moneyOf(
    some.map(({ account }) => account),
    currency,
  );

function budgetsOf(rows: readonly Seen['row'][]) {
  const budgeted = rows.filter(({ budget }) => budget.totalBudget !== null);
  return groups(budgeted, ({ budget }) => `${budget.period} ${budget.unit} ${budget.basis}`).flatMap(
    ([, alike]) => {
      // No figure has more than three decimals.
      const total = (figure: (row: Seen['row']) => number | null) =>
        sum(alike, (row) => Math.round((figure(row) ?? 0) * 1_000)) / 1_000;
      return alike.slice(0, 1).map(({ budget: { period, unit, basis } }) => ({
        period,
        unit,
        basis,
        totalBudget: total(({ budget }) => budget.totalBudget),
        totalSpent: total(({ budget }) => budget.totalSpent),
        dailyBurnRate: total(({ dailyBurnRate }) => dailyBurnRate),
      }));
    },
  );
}
