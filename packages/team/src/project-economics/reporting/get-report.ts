import { dayOf, defineTool, keyOf as folded, hasRole, ToolError } from '@tutti/core';
import type { Project } from '@tutti/events';
import { groups, sum } from 'd3-array';
import { sql } from 'kysely';
import { z } from 'zod';
import { roundParts, toMajor } from '../../shared/money.ts';
import { hoursOf } from '../budgets/terms.ts';
import type { Context } from '../context.ts';
import { measuresOfLabour } from '../costs/totals.ts';
import { checkDefinition, Definition, daysOf, type Grouping, Measure } from './definition.ts';
import { columnOf, isByDate, keyOf, namesOf } from './groupings.ts';

const MOST_ROWS = 2_000;
const MOST_PARTS = 50_000;
const AMOUNTS: readonly Measure[] = ['billableValue', 'peopleCost', 'agentCost'];

const Figures = z.object({
  hours: z.number().describe("People's."),
  billableHours: z.number(),
  agentHours: z.number(),
  currency: z.string().optional().describe('This and the amounts are for admins.'),
  billableValue: z.number().optional().describe('At the bill rates, before any fee covers it.'),
  peopleCost: z.number().optional(),
  agentCost: z.number().optional().describe('Their time and usage.'),
});
const Row = Figures.extend({ key: z.string(), name: z.string() });

export const getReport = defineTool({
  name: 'get-report',
  description:
    'Total the time of any period, grouped in one or two ways. Admins also get its value and cost, and a group for each currency.',
  effect: 'reads',
  audience: 'dashboard',
  input: Definition,
  output: z.object({
    startDate: z.string().nullable(),
    endDate: z.string().nullable(),
    groupBy: Definition.shape.groupBy,
    thenBy: Definition.shape.thenBy,
    measure: Measure,
    columns: z.array(z.object({ measure: Measure, title: z.string(), isAmount: z.boolean() })),
    groups: z.array(Row.extend({ rows: z.array(Row) })),
    totals: z.array(Figures).describe('For admins, one for each currency.'),
  }),
  async run(definition, ctx: Context) {
    checkDefinition(definition);
    const { groupBy, thenBy } = definition;
    const seesAmounts = hasRole(ctx.caller, 'admin');
    const columns = COLUMNS.filter(({ isAmount }) => seesAmounts || !isAmount);
    if (!columns.some(({ measure }) => measure === definition.measure))
      throw new ToolError('forbidden', 'measure: amounts are for admins.');

    const days = daysOf(definition, dayOf(ctx.now, await ctx.people.timeZone()));
    const parts = (await partsOf(ctx, definition, days))
      .filter((part) => seesAmounts || part.seconds + part.agentSeconds > 0)
      .map((part) => ({ ...part, currency: seesAmounts ? part.project.currency : undefined }));
    const byCurrency = groups(parts, ({ currency }) => currency).toSorted(([a = ''], [b = '']) =>
      a.localeCompare(b),
    );

    const split = async (grouping: Grouping, level: 'first' | 'second') => {
      const keyIn = (part: Part) => keyOf(grouping, part[level], part.project);
      const nameOf = await namesOf(ctx, grouping, parts.map(keyIn));
      return (some: readonly Part[], currency: string | undefined) =>
        groups(some, keyIn)
          .map(([key, own]) => ({ key, name: nameOf(key), ...figuresOf(own, currency), own }))
          .toSorted(
            (a, b) =>
              (isByDate(grouping) ? 0 : (b[definition.measure] ?? 0) - (a[definition.measure] ?? 0)) ||
              a.name.localeCompare(b.name, 'en'),
          );
    };
    const [first, second] = [await split(groupBy, 'first'), thenBy && (await split(thenBy, 'second'))];
    const shown = byCurrency.flatMap(([currency, some]) =>
      first(some, currency).map((group) => ({ ...group, rows: second?.(group.own, currency) ?? [] })),
    );
    if (sum(shown, ({ rows }) => Math.max(1, rows.length)) > MOST_ROWS) throw tooLarge();
    return {
      ...definition,
      ...days,
      columns,
      groups: shown,
      totals: byCurrency.map(([currency, some]) => figuresOf(some, currency)),
    };
  },
});

const TITLES: Record<Measure, string> = {
  hours: 'Hours',
  billableHours: 'Billable hours',
  agentHours: "Agents' hours",
  billableValue: 'Billable value',
  peopleCost: "People's cost",
  agentCost: "Agents' cost",
};
const COLUMNS = Measure.options.map((measure) => ({
  measure,
  title: TITLES[measure],
  isAmount: AMOUNTS.includes(measure),
}));

const tooLarge = () =>
  new ToolError(
    'too_large',
    `This report would have over ${MOST_ROWS.toLocaleString('en')} rows. Take a shorter period, a filter or wider groups.`,
  );

type Part = Awaited<ReturnType<typeof partsOf>>[number];

/** Sums that are each of one project, and so of one currency. */
async function partsOf(
  ctx: Context,
  definition: Definition,
  { startDate, endDate }: ReturnType<typeof daysOf>,
) {
  const { groupBy, thenBy = groupBy, userId } = definition;
  const projects = await projectsOf(ctx, definition);
  let labour = ctx.db
    .selectFrom('economics_labour')
    .select(['projectId', columnOf(groupBy).as('first'), columnOf(thenBy).as('second'), ...measuresOfLabour])
    .where('projectId', 'in', ['', ...projects.map(({ id }) => id)])
    .where((eb) => eb.between('date', startDate ?? '', endDate ?? '9999'))
    .where((eb) => eb('seconds', '>', 0).or('spendMicros', '>', 0))
    .groupBy(sql`1, 2, 3`);
  if (userId) labour = labour.where('userId', '=', (await ctx.people.get(userId)).id);
  const rows = await ctx.readLong(labour.limit(MOST_PARTS + 1));
  if (rows.length > MOST_PARTS) throw tooLarge();
  const byId = new Map(projects.map((project) => [project.id, project]));
  return rows.flatMap((row) => {
    const project = byId.get(row.projectId);
    return project ? [{ ...row, project }] : [];
  });
}

async function projectsOf(ctx: Context, { projectName, client }: Definition): Promise<Project[]> {
  const projects = await ctx.projects.scope(projectName);
  if (!client) return [...projects];
  const isTheirs = (project: Project) =>
    [project.clientId, project.client].some((name) => name && folded(name) === folded(client));
  if (!(await ctx.projects.list()).some(isTheirs))
    throw new ToolError('not_found', `client: none of your projects is for ${client}.`);
  return projects.filter(isTheirs);
}

/** Each figure is rounded once from its exact sum, so a total does not depend on the grouping. */
function figuresOf(parts: readonly Part[], currency: string | undefined): z.infer<typeof Figures> {
  const all = (measure: Exclude<keyof Part, 'project' | 'projectId' | 'first' | 'second'>) =>
    sum(parts, (part) => part[measure]);
  const hours = {
    hours: hoursOf(all('seconds')),
    billableHours: hoursOf(all('billableSeconds')),
    agentHours: hoursOf(all('agentSeconds')),
  };
  if (!currency) return hours;
  return {
    ...hours,
    currency,
    billableValue: toMajor(Math.round(all('worth') / 3_600), currency),
    peopleCost: toMajor(all('amount') - all('agentAmount'), currency),
    agentCost: toMajor(all('agentAmount') + roundParts(all('usageParts')), currency),
  };
}
