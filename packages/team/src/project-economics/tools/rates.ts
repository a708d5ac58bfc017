import {
  Day,
  defineTool,
  ExpectedVersion,
  idOf,
  NextCursor,
  ProjectName,
  pageThrough,
  paging,
  UserId,
} from '@tutti/core';
import { RateKind, RateState } from '@tutti/events';
import { z } from 'zod';
import { DeletedAt, OnlyDeleted } from '../../shared/deleted.ts';
import { LARGEST, toMinor } from '../../shared/money.ts';
import type { Context } from '../context.ts';
import { ratesOf } from '../rates/list.ts';
import { ALL_TIME, openRate, presentRate, putRate, restorableRates, saveRate } from '../rates/rates.ts';
import { projectForAmount } from '../revisions.ts';

const HourlyRate = z.number().min(0).describe("Per hour, in the project's currency.");

const Rate = z.object({
  id: z.string(),
  projectId: z.string(),
  ...RateState.shape,
  until: z.string().nullable().describe('Its last day, if a later rate takes over.'),
  version: z.int(),
});
const ChangedRate = Rate.extend({
  repricedEntries: z.int().describe('How many time entries have changed in price.'),
  repricing: z
    .boolean()
    .optional()
    .describe('True if more are being repriced. Totals say degraded until that is done.'),
});

const which = { rateId: idOf('RATE'), expectedVersion: ExpectedVersion };

export const setRate = defineTool({
  name: 'set-rate',
  description:
    "Set an hourly rate for a project, or for one person in it, whose rate beats the project's. Without from, it covers all time if none of that time is priced yet, and otherwise starts today, but never on a locked day. A past from reprices logged time. To fix a mistyped rate, use update-rate.",
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    hourlyRate: HourlyRate,
    userId: UserId.optional().describe("Whose rate it is. Left out, it is the project's."),
    from: Day.nullable().optional().describe('Its first day; null for all time, priced or not.'),
    kind: RateKind.default('cost').describe(
      "cost consumes the budget; bill values billable time for the client; agent is the cost of agents' time.",
    ),
    projectName: ProjectName.optional(),
  }),
  output: ChangedRate,
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const person = input.userId === undefined ? undefined : await tx.people.get(input.userId);
      const project = await projectForAmount(tx, input.projectName);
      const { currency } = project;
      const amount = toMinor(input.hourlyRate, currency, 'hourlyRate', LARGEST.hourlyRate);
      const holder = { projectId: project.id, kind: input.kind, userId: person?.id ?? null };
      return putRate(
        tx,
        project,
        { ...holder, amount, inherited: 0 },
        { from: input.from, timeZone: (person ?? project).timeZone },
      );
    });
  },
});

export const updateRate = defineTool({
  name: 'update-rate',
  description: "Correct a rate's amount or first day, and reprice all the time that it covers.",
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    ...which,
    hourlyRate: HourlyRate.optional(),
    from: Day.nullable().optional().describe('Its first day; null for all time.'),
  }),
  output: ChangedRate,
  async run({ rateId: id, expectedVersion, hourlyRate, from }, ctx: Context) {
    return ctx.write(async (tx) => {
      const [rate, project] = await openRate(tx, { id, expectedVersion });
      const amount =
        hourlyRate === undefined
          ? rate.amount
          : toMinor(hourlyRate, rate.currency, 'hourlyRate', LARGEST.hourlyRate);
      const startsOn = from === undefined ? rate.startsOn : (from ?? ALL_TIME);
      return saveRate(tx, project, rate, { ...rate, amount, startsOn, inherited: 0 });
    });
  },
});

export const deleteRate = defineTool({
  name: 'delete-rate',
  description: 'Delete a rate. Its time is repriced at the rate that then covers it, or becomes unpriced.',
  effect: 'deletes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject(which),
  output: ChangedRate,
  async run({ rateId: id, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const [rate, project] = await openRate(tx, { id, expectedVersion });
      return saveRate(tx, project, rate, { ...rate, deleted: 1 });
    });
  },
});

export const restoreRate = defineTool({
  name: 'restore-rate',
  description: 'Bring back a deleted rate, and reprice the time that it covers.',
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject(which),
  output: ChangedRate,
  async run({ rateId: id, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const [rate, project] = await openRate(tx, { id, expectedVersion, deleted: true });
      return saveRate(tx, project, rate, { ...rate, deleted: 0 });
    });
  },
});

export const listRates = defineTool({
  name: 'list-rates',
  description:
    "List a project's rates with the days that each covers: the project's own, then each person's.",
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({ projectName: ProjectName.optional(), deleted: OnlyDeleted, ...paging(100) }),
  output: z.object({ rates: z.array(Rate.extend({ deletedAt: DeletedAt })), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    if (input.deleted) {
      const rates = await restorableRates(ctx.db, await ctx.projects.scope(input.projectName));
      const { items, nextCursor } = pageThrough(rates, input);
      return { rates: items.map((rate) => presentRate(rate, [])), nextCursor };
    }
    const project = await ctx.projects.find(input.projectName);
    const rates = project ? await ratesOf(ctx.db, project.id) : [];
    const { items, nextCursor } = pageThrough(rates, input);
    return { rates: items.map((rate) => presentRate(rate, rates)), nextCursor };
  },
});
