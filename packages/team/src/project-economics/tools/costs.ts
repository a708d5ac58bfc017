import {
  Day,
  dayOf,
  defineTool,
  ExpectedVersion,
  idOf,
  Label,
  NextCursor,
  ProjectName,
  pageOf,
  pageThrough,
  paging,
  readCursor,
  text,
  withChanges,
} from '@tutti/core';
import { CostState } from '@tutti/events';
import { z } from 'zod';
import { DeletedAt, OnlyDeleted } from '../../shared/deleted.ts';
import { toMinor } from '../../shared/money.ts';
import { TaxPercent } from '../../shared/terms.ts';
import type { Context } from '../context.ts';
import { openCost, presentCost, restorableCosts, saveCost, spellCategory } from '../costs/costs.ts';
import { projectForAmount } from '../revisions.ts';

const Category = Label.describe('Such as hosting, licences or contractors.');
const Description = text(2_000);
const Amount = z
  .number()
  .refine((amount) => amount !== 0, 'must not be 0')
  .describe("In the project's currency. A negative amount is a refund.");

const Billable = z
  .boolean()
  .describe('Whether it is an expense that the next statement passes on to the client.');
const Receipt = text(2_000).describe(
  'A link to its receipt, or where that is filed. The statement shows it.',
);
const OwnTax = TaxPercent.nullable().describe("Its tax on a statement; null for the client's.");

const Cost = z.object({ id: z.string(), projectId: z.string(), ...CostState.shape, version: z.int() });

const which = { costId: idOf('COST'), expectedVersion: ExpectedVersion };

export const logCost = defineTool({
  name: 'log-cost',
  description:
    'Record a direct cost, such as a licence or a contractor invoice, or a refund. Logged time is priced by itself: do not enter it here too.',
  effect: 'adds',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    category: Category,
    amount: Amount,
    description: Description.default(''),
    billable: Billable.default(false),
    receipt: Receipt.default(''),
    taxPercent: OwnTax.default(null),
    date: Day.optional().describe("By default today, in the project's time zone."),
    projectName: ProjectName.optional(),
  }),
  output: Cost,
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const project = await projectForAmount(tx, input.projectName);
      return saveCost(tx, project, null, {
        ...(await tx.nextId('COST')),
        projectId: project.id,
        category: await spellCategory(tx, project, input.category),
        amount: toMinor(input.amount, project.currency, 'amount'),
        currency: project.currency,
        description: input.description,
        billable: Number(input.billable),
        receipt: input.receipt,
        taxPercent: input.taxPercent,
        date: input.date ?? dayOf(tx.now, project.timeZone),
        deleted: 0,
        deletedAt: null,
        version: 1,
      });
    });
  },
});

export const updateCost = defineTool({
  name: 'update-cost',
  description: 'Edit a direct cost; what you leave out stays as it is.',
  effect: 'changes',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    ...which,
    category: Category.optional(),
    amount: Amount.optional(),
    description: Description.optional(),
    date: Day.optional(),
    billable: Billable.optional(),
    receipt: Receipt.optional(),
    taxPercent: OwnTax.optional(),
  }),
  output: Cost,
  async run({ costId: id, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const [cost, project] = await openCost(tx, { id, expectedVersion });
      const category = changes.category && (await spellCategory(tx, project, changes.category));
      const amount = changes.amount && toMinor(changes.amount, cost.currency, 'amount');
      const billable = Number(changes.billable ?? cost.billable);
      return saveCost(tx, project, cost, withChanges(cost, { ...changes, category, amount, billable }));
    });
  },
});

export const deleteCost = defineTool({
  name: 'delete-cost',
  description: 'Delete a direct cost that was logged by mistake. For money that came back, log a refund.',
  effect: 'deletes',
  role: 'admin',
  perProject: true,
  input: z.strictObject(which),
  output: Cost,
  async run({ costId: id, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const [cost, project] = await openCost(tx, { id, expectedVersion });
      return saveCost(tx, project, cost, { ...cost, deleted: 1 });
    });
  },
});

export const restoreCost = defineTool({
  name: 'restore-cost',
  description: 'Bring back a deleted direct cost.',
  effect: 'changes',
  role: 'admin',
  perProject: true,
  input: z.strictObject(which),
  output: Cost,
  async run({ costId: id, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const [cost, project] = await openCost(tx, { id, expectedVersion, deleted: true });
      return saveCost(tx, project, cost, { ...cost, deleted: 0 });
    });
  },
});

export const listCosts = defineTool({
  name: 'list-costs',
  description: "List a project's direct costs and refunds, newest first. get-budget-status has their totals.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({ projectName: ProjectName.optional(), deleted: OnlyDeleted, ...paging() }),
  output: z.object({ costs: z.array(Cost.extend({ deletedAt: DeletedAt })), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    if (input.deleted) {
      const costs = await restorableCosts(ctx.db, await ctx.projects.scope(input.projectName));
      const { items, nextCursor } = pageThrough(costs, input);
      return { costs: items.map(presentCost), nextCursor };
    }
    const project = await ctx.projects.find(input.projectName);
    if (!project) return { costs: [], nextCursor: null };

    let costs = ctx.db.selectFrom('economics_costs').selectAll().where('projectId', '=', project.id);
    const after = readCursor(input.cursor, z.tuple([z.iso.date(), z.int()]));
    if (after) costs = costs.where((eb) => eb(eb.refTuple('date', 'number'), '<', eb.tuple(...after)));
    const rows = await costs
      .where('deleted', '=', 0)
      .orderBy('date', 'desc')
      .orderBy('number', 'desc')
      .limit(input.limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, input.limit, ({ date, number }) => [date, number]);
    return { costs: items.map(presentCost), nextCursor };
  },
});
