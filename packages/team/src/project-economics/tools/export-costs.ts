import { addDays, Day, defineTool, NextCursor, ProjectName } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import { usdOf } from '../../shared/dollars.ts';
import { decimalsOf, PARTS, toMajor } from '../../shared/money.ts';
import { checkPeriod } from '../../shared/period.ts';
import type { Context } from '../context.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';

const Line = z.object({
  date: z.string(),
  project: z.string(),
  type: z.enum(['Cost', 'Time', 'Usage']),
  /** Null but for a direct cost. */
  costId: z.string().nullable(),
  category: z.string(),
  description: z.string(),
  userId: z.string().nullable(),
  seconds: z.int().nullable(),
  /** Null for what no rate covers. Usage is not rounded, so that its lines add up. */
  amount: z.number().nullable(),
  currency: z.string(),
});

const PAGE_DAYS = 14;

export const exportCosts = defineTool({
  name: 'export-costs',
  description:
    "All that was spent: each direct cost, and each person's time and their agents' usage by the day. A page has two weeks.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    projectName: ProjectName.optional(),
    startDate: Day.optional(),
    endDate: Day.optional(),
    cursor: z.string().optional(),
  }),
  output: z.object({ lines: z.array(Line), decimals: z.int(), nextCursor: NextCursor }),
  async run({ projectName, startDate = '0000', endDate = '9999', cursor }, ctx: Context) {
    checkPeriod(startDate, endDate);
    const projects = await ctx.projects.scope(projectName);
    const from = cursor ?? (await firstDaySpent(ctx, projects, startDate, endDate)) ?? endDate;
    const through =
      from === endDate ? endDate : ([addDays(from, PAGE_DAYS - 1), endDate].toSorted()[0] ?? endDate);
    const lines: z.infer<typeof Line>[] = [];
    let decimals = 0;
    for (const { id, name: project, currency } of projects) {
      const costs = await ctx.db
        .selectFrom('economics_costs')
        .select(['id as costId', 'date', 'category', 'description', 'amount'])
        .where((eb) => eb.and({ projectId: id, deleted: 0 }).and(eb.between('date', from, through)))
        .orderBy('number')
        .execute();
      const labour = await ctx.db
        .selectFrom('economics_labour')
        .select(['date', 'userId', 'workedBy'])
        .select([sql<number>`sum(seconds)`.as('seconds'), sql<number | null>`sum(cost)`.as('amount')])
        .where((eb) =>
          eb('projectId', '=', id)
            .and('seconds', '>', 0)
            .and(eb.between('date', from, through)),
        )
        .groupBy(['date', 'userId', 'workedBy'])
        .orderBy('userId')
        .execute();
      const usage = await ctx.db
        .selectFrom('economics_labour')
        .select(['date', 'userId'])
        .select([
          sql<number>`sum("spendMicros")`.as('micros'),
          sql<number | null>`sum("usageParts")`.as('parts'),
        ])
        .where((eb) =>
          eb('projectId', '=', id)
            .and('spendMicros', '>', 0)
            .and(eb.between('date', from, through)),
        )
        .groupBy(['date', 'userId'])
        .orderBy('userId')
        .execute();

      const inCurrency = (amount: number | null) => ({
        project,
        currency,
        amount: amount === null ? null : toMajor(amount, currency),
      });
      for (const cost of costs)
        lines.push({ ...cost, ...inCurrency(cost.amount), type: 'Cost', userId: null, seconds: null });
      for (const { workedBy, ...time } of labour) {
        const category = workedBy === 'agent' ? 'agents' : 'labour';
        const description = time.amount === null ? 'No rate covers this time' : '';
        lines.push({
          ...time,
          ...inCurrency(time.amount),
          type: 'Time',
          costId: null,
          category,
          description,
        });
      }
      for (const { micros, parts, ...whose } of usage) {
        const description = `${usdOf(micros)} USD${parts === null ? ', which no dollar rate covers' : ''}`;
        const line = { type: 'Usage', costId: null, category: 'agents', description, seconds: null } as const;
        lines.push({ ...whose, ...inCurrency(parts && parts / PARTS), ...line });
      }
      const hasUsage = sumOf(await categoriesOf(ctx.db, id), 'usageParts') > 0;
      decimals = Math.max(decimals, decimalsOf(currency) + (hasUsage ? Math.log10(PARTS) : 0));
    }
    return {
      lines: lines.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date)),
      nextCursor:
        through === endDate ? null : await firstDaySpent(ctx, projects, addDays(through, 1), endDate),
      decimals,
    };
  },
});

async function firstDaySpent(
  { db }: Context,
  projects: readonly { id: string }[],
  from: string,
  through: string,
): Promise<string | null> {
  const days: string[] = [];
  for (const { id } of projects) {
    for (const table of ['economics_costs', 'economics_labour'] as const) {
      const first = await db
        .selectFrom(table)
        .select('date')
        .where((eb) => eb('projectId', '=', id).and(eb.between('date', from, through)))
        .orderBy('date')
        .limit(1)
        .executeTakeFirst();
      if (first) days.push(first.date);
    }
  }
  return days.toSorted()[0] ?? null;
}
