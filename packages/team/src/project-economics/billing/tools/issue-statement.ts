import {
  addDays,
  Day,
  defineTool,
  insertRows,
  listed,
  NextCursor,
  pageThrough,
  paging,
  ToolError,
  text,
} from '@tutti/core';
import { sum } from 'd3-array';
import { z } from 'zod';
import { toMajor } from '../../../shared/money.ts';
import { hoursOf } from '../../budgets/terms.ts';
import type { Context } from '../../context.ts';
import { LeftOut } from '../left-out.ts';
import { lineItemsOf, presentItem, ShownItem } from '../line-items.ts';
import { type Plan, prepareStatement, StatementScope } from '../plan.ts';
import { type Settlement, settle } from '../settled.ts';
import { presentSheet, ShownSheet, totalOf } from '../sheet.ts';
import { aboutStatement, Shown, showStatement, storeStatement, todayFor } from '../statements.ts';
import { committed, within } from '../unbilled.ts';

const leftOut = z.array(LeftOut).describe('What it does not cover, and why. That stays unbilled.');

export const previewStatement = defineTool({
  name: 'preview-statement',
  description:
    'Show what issue-statement would bill, what it would leave out, and what keeps it from being issued. It changes nothing.',
  effect: 'reads',
  role: 'admin',
  perProject: true,
  audience: 'dashboard',
  input: StatementScope,
  output: ShownSheet.extend({
    currency: z.string(),
    paymentDays: z.int(),
    leftOut,
    obstacle: z.string().nullable().describe('Why it cannot be issued.'),
  }),
  async run(scope, ctx: Context) {
    const plan = await (await prepareStatement(ctx, scope))(ctx, committed(ctx));
    return { ...plan, ...presentSheet(plan.sheet, plan.currency), obstacle: obstacleTo(plan) ?? null };
  },
});

export const listUnbilledItems = defineTool({
  name: 'list-unbilled-items',
  description: "List the work behind a line of preview-statement's answer.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  audience: 'dashboard',
  input: StatementScope.extend({ line: z.int().positive(), ...paging(100) }),
  output: z.object({ items: z.array(ShownItem), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const { lines, currency } = await (await prepareStatement(ctx, input))(ctx, committed(ctx));
    const line = lines[input.line - 1];
    if (!line) return { items: [], nextCursor: null };
    const weight = sum(line.pieces, (piece) => piece.weight);
    const { items, nextCursor } = pageThrough(lineItemsOf('', [line]), input);
    return { items: items.map((item) => presentItem(item, line, weight, currency)), nextCursor };
  },
});

export const issueStatement = defineTool({
  name: 'issue-statement',
  audience: 'dashboard',
  description:
    "Bill a client, or one project, for a period: fees, billable time and expenses, agents' usage, and what came late for earlier statements. It takes the next number and never changes; only a credit note corrects it. Look at preview-statement first. Time with no bill rate blocks it.",
  effect: 'adds',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: StatementScope.extend({
    issueDate: Day.optional().describe('By default today.'),
    dueDate: Day.optional().describe("By default after the client's or the workspace's payment days."),
    note: text(2_000).default('').describe('Shown on it, such as an order number.'),
    expectedTotal: z
      .number()
      .optional()
      .describe('The total that you last saw. It is refused if that has changed.'),
  }),
  output: Shown.extend({ leftOut }),
  async run(input, ctx: Context) {
    const planIn = await prepareStatement(ctx, input);
    return ctx.write(async (tx) => {
      const plan = await planIn(tx, within(tx));
      const { client, currency, lines } = plan;
      const obstacle = obstacleTo(plan);
      if (obstacle) throw new ToolError('conflict', obstacle);
      const total = toMajor(totalOf(plan.sheet), currency);
      if (input.expectedTotal !== undefined && input.expectedTotal !== total)
        throw new ToolError(
          'conflict',
          `The total has changed to ${total} ${currency}. Look at the statement again.`,
        );

      const projectIds = plan.projects.map(({ id }) => id);
      const { startDate, endDate, issueDate = await todayFor(tx, projectIds) } = input;
      const { dueDate = addDays(issueDate, plan.paymentDays) } = input;
      if (dueDate < issueDate)
        throw new ToolError(
          'invalid_argument',
          `dueDate: must not be before the day of issue, ${issueDate}.`,
        );
      const statement = await storeStatement(tx, {
        kind: 'statement',
        creditsId: null,
        clientId: client?.id ?? null,
        client: client?.name ?? null,
        projectIds,
        currency,
        startDate,
        endDate,
        issueDate,
        dueDate,
        sheet: { ...plan.sheet, note: input.note },
      });
      await insertRows(tx.db, 'economics_statement_items', lineItemsOf(statement.id, lines));
      await settle(tx, statement.id, settlementsOf(plan, statement.number));
      tx.publish('economics:statement-issued', { ...aboutStatement(statement), total, dueDate });
      return { ...(await showStatement(tx, statement.id)), leftOut: plan.leftOut };
    });
  },
});

function obstacleTo({ lines, unpriced, leftOut: left }: Plan): string | undefined {
  if (lines.length === 0) {
    const rest = left.length > 0 ? ` Left out: ${left.map(({ description }) => description).join(' ')}` : '';
    return `There is nothing to bill in this period: it has no billable work, or that is billed already.${rest}`;
  }
  if (unpriced.length === 0) return undefined;
  const whose = unpriced.map(
    ({ seconds, description, project }) =>
      `${hoursOf(seconds ?? 0).toFixed(2)} h of ${description} in ${project}`,
  );
  return `Some time is unpriced: no bill rate covers ${listed(whose)}. Set one, or write that time off.`;
}

function settlementsOf({ lines }: Plan, number: string): Settlement[] {
  return lines.flatMap(({ kind, pieces }) => {
    const outcome =
      kind === 'included'
        ? ({ standing: 'covered', reason: `billed under a fee on ${number}` } as const)
        : ({ standing: 'billed', reason: `billed on ${number}` } as const);
    return pieces
      .filter(({ decides }) => decides)
      .map(({ item, coveredSeconds }) => ({ item, coveredSeconds, ...outcome }));
  });
}
