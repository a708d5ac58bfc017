import {
  dayOf,
  defineTool,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  ToolError,
} from '@tutti/core';
import { PullRequest } from '@tutti/events';
import { sql } from 'kysely';
import { z } from 'zod';
import { pullRequestView } from '../../../scrum-board/view.ts';
import { toMajor } from '../../../shared/money.ts';
import { ClientName } from '../../../shared/terms.ts';
import { budgetOf } from '../../budgets/budgets.ts';
import { hoursOf } from '../../budgets/terms.ts';
import type { Context } from '../../context.ts';
import { type ByKind, earningsOf } from '../../portfolio/earnings.ts';
import { presentItem, ShownItem } from '../line-items.ts';
import {
  getStatement as findStatement,
  Shown,
  StatementId,
  Summary,
  showStatement,
  statementRows,
  summaryOf,
} from '../statements.ts';

const forAdmins = { effect: 'reads', role: 'admin', perProject: true, audience: 'dashboard' } as const;

export const getStatement = defineTool({
  name: 'get-statement',
  description: 'Get an issued statement or credit note, with the payments and credit notes since.',
  ...forAdmins,
  openToClients: true,
  input: z.strictObject({ statementId: StatementId }),
  output: Shown,
  run: ({ statementId }, ctx: Context) => showStatement(ctx, statementId),
});

export const listStatements = defineTool({
  name: 'list-statements',
  description: 'List the issued statements and credit notes, newest first, with what is outstanding.',
  ...forAdmins,
  openToClients: true,
  input: z.strictObject({ client: ClientName.optional(), projectName: ProjectName.optional(), ...paging() }),
  output: z.object({ statements: z.array(Summary), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const { db } = ctx;
    const withProject = db.selectFrom('economics_statement_projects').select('statementId');
    let rows = statementRows(db)
      .select(['id', 'position', 'kind', 'number', 'creditsId', 'clientId', 'client', 'currency', 'total'])
      .select(['startDate', 'endDate', 'issueDate', 'dueDate']);
    if (input.client) rows = rows.where('clientId', '=', (await ctx.clients.get(input.client)).id);
    if (input.projectName)
      rows = rows.where(
        'id',
        'in',
        withProject.where('projectId', '=', (await ctx.projects.find(input.projectName))?.id ?? ''),
      );
    const { projects, clientId } = ctx.caller;
    if (clientId) rows = rows.where('clientId', '=', clientId);
    if (projects)
      rows = rows.where('id', 'not in', withProject.where('projectId', 'not in', ['', ...projects]));
    const before = readCursor(input.cursor, z.int32());
    if (before) rows = rows.where('position', '<', before);

    const found = await rows
      .orderBy('position', 'desc')
      .limit(input.limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(found, input.limit, ({ position }) => position);
    const today = dayOf(ctx.now, await ctx.people.timeZone());
    return { statements: items.map((row) => summaryOf(row, today)), nextCursor };
  },
});

export const listStatementItems = defineTool({
  name: 'list-statement-items',
  description:
    'List the work behind a line of a statement or credit note, as it was on the day of issue: entries with their tasks, runs, expenses and fees.',
  ...forAdmins,
  input: z.strictObject({ statementId: StatementId, line: z.int().positive(), ...paging(100) }),
  output: z.object({
    items: z.array(ShownItem),
    pullRequests: z
      .array(PullRequest.extend({ taskId: z.string() }))
      .describe("Those of these items' tasks, as they are now."),
    nextCursor: NextCursor,
  }),
  async run(input, ctx: Context) {
    const { id, number, creditsId, sheet, currency } = await findStatement(ctx, input.statementId);
    const line = sheet.lines.find((each) => each.line === input.line);
    if (!line) throw new ToolError('not_found', `line: ${number} has no line ${input.line}.`);
    const own = ctx.db
      .selectFrom('economics_statement_items')
      .where((eb) =>
        eb.and({ statementId: creditsId ?? id, line: line.line, ...(creditsId && { creditedBy: id }) }),
      );
    const { weight } = await own
      .select(sql<number>`coalesce(sum(weight), 0)`.as('weight'))
      .executeTakeFirstOrThrow();
    const rest = own.selectAll().where('position', '>', readCursor(input.cursor, z.int32()) ?? -1);
    const found = await rest
      .orderBy('position')
      .limit(input.limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(found, input.limit, ({ position }) => position);
    const taskIds = items.flatMap(({ taskId }) => taskId ?? []);
    const byTask = taskIds.length > 0 ? await ctx.read(pullRequestView)?.of(taskIds) : undefined;
    return {
      items: items.map((item) => presentItem(item, line, weight, currency)),
      pullRequests: [...(byTask ?? [])].flatMap(([taskId, own]) => own.map((each) => ({ ...each, taskId }))),
      nextCursor,
    };
  },
});

const Amounts = z.object({ time: z.number(), fee: z.number(), expense: z.number(), usage: z.number() });
const NOTHING: ByKind = { time: 0, fee: 0, expense: 0, usage: 0 };

export const getBillingTotals = defineTool({
  name: 'get-billing-totals',
  description:
    'Get what a project has billed so far, less credit notes, and what is unbilled, both by kind and before tax.',
  ...forAdmins,
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: z.object({
    currency: z.string(),
    billed: Amounts,
    unbilled: Amounts.describe('Time counts as far as no fee covers it.'),
    openHours: z
      .number()
      .describe('The unbilled hours that have a bill rate, whether or not a fee covers them.'),
  }),
  async run({ projectName }, ctx: Context) {
    const project = await ctx.projects.find(projectName);
    if (!project) return { currency: 'EUR', billed: NOTHING, unbilled: NOTHING, openHours: 0 };
    const { id, currency, timeZone } = project;
    const { history } = await budgetOf(ctx.db, id);
    const { billed, unbilled, openSeconds } = await earningsOf(
      ctx,
      project,
      history,
      dayOf(ctx.now, timeZone),
    );
    const major = (minor: number) => toMajor(minor, currency);
    const shown = ({ time, fee, expense, usage }: ByKind) => ({
      time: major(time),
      fee: major(fee),
      expense: major(expense),
      usage: major(usage),
    });
    return { currency, billed: shown(billed), unbilled: shown(unbilled), openHours: hoursOf(openSeconds) };
  },
});
