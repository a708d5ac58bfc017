import {
  defineTool,
  idOf,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  ToolError,
  text,
} from '@tutti/core';
import { ItemKind, MarkKind } from '@tutti/events';
import { sum } from 'd3-array';
import { sql } from 'kysely';
import { z } from 'zod';
import { checkPeriod } from '../../../shared/period.ts';
import { hoursOf } from '../../budgets/terms.ts';
import type { Context } from '../../context.ts';
import { type Item, ItemIds } from '../item.ts';
import { addMark, REASONS, reopen } from '../marks.ts';
import { projectsOf, whoseWork } from '../plan.ts';
import { settle } from '../settled.ts';
import { checkSize, findUnbilled, within } from '../unbilled.ts';

const forAdmins = { role: 'admin', perProject: true, audience: 'dashboard' } as const;

const Mark = z.object({
  id: z.string(),
  projectId: z.string(),
  as: MarkKind,
  startDate: z.string(),
  endDate: z.string(),
  note: z.string(),
  madeBy: z.string(),
  itemCount: z.int(),
  hours: z.number(),
});

export const markWork = defineTool({
  name: 'mark-work',
  description:
    "Mark a period's unbilled work as billed elsewhere, or write it off. No statement then offers it, and it refuses edits until reopen-work frees it.",
  effect: 'changes',
  peopleOnly: true,
  ...forAdmins,
  input: z.strictObject({
    ...whoseWork,
    as: MarkKind,
    kinds: z.array(ItemKind).min(1).max(4).default(['time']).describe('What to mark, unless itemIds says.'),
    itemIds: ItemIds.optional(),
    note: text(500).default('').describe("Such as the other invoice's number."),
  }),
  output: z.object({ marks: z.array(Mark).describe('One for each project.') }),
  async run({ as: standing, kinds, itemIds, note, ...scope }, ctx: Context) {
    const { startDate, endDate } = scope;
    checkPeriod(startDate, endDate);
    const finders = new Map<string, Awaited<ReturnType<typeof findUnbilled>>>();
    for (const { id } of (await projectsOf(ctx, scope)).projects)
      finders.set(id, await findUnbilled(ctx, id, scope, { includeLate: false, includeUnapproved: true }));
    const named = new Set(itemIds);
    const isWanted = ({ sourceId, kind }: Item) => (itemIds ? named.has(sourceId) : kinds.includes(kind));
    const isWholePeriod = Number(standing === 'billed-elsewhere' && !itemIds && kinds.includes('time'));

    return ctx.write(async (tx) => {
      const marks = [];
      const found = new Set<string>();
      for (const [projectId, find] of finders) {
        const project = await tx.projects.get(projectId);
        const items = (await find(within(tx), project)).items.filter(isWanted);
        if (items.length === 0) continue;
        for (const { sourceId } of items) found.add(sourceId);
        checkSize(found.size);
        const mark = await addMark(tx, { projectId, standing, startDate, endDate, isWholePeriod, note });
        await settle(
          tx,
          mark.id,
          items.map((item) => ({ item, standing, reason: REASONS[standing], coveredSeconds: 0 })),
        );
        const itemCount = items.length;
        tx.publish('economics:work-marked', {
          projectId,
          project: project.name,
          markId: mark.id,
          as: standing,
          itemCount,
        });
        marks.push({
          ...mark,
          as: standing,
          itemCount,
          hours: hoursOf(sum(items, ({ kind, quantity }) => (kind === 'time' ? quantity : 0))),
        });
      }
      const missing = itemIds?.find((id) => !found.has(id));
      if (missing)
        throw new ToolError('not_found', `itemIds: ${missing} is not among this period's unbilled work.`);
      if (marks.length === 0)
        throw new ToolError('conflict', 'This period has no unbilled work of that kind.');
      return { marks };
    });
  },
});

export const reopenWork = defineTool({
  name: 'reopen-work',
  description:
    'Make work unbilled again that was marked as billed elsewhere or written off: all of a mark, or single items.',
  effect: 'changes',
  peopleOnly: true,
  ...forAdmins,
  input: z.strictObject({ markId: idOf('MARK'), itemIds: ItemIds.optional() }),
  output: z.object({ itemCount: z.int() }),
  async run({ markId, itemIds }, ctx: Context) {
    return ctx.write(async (tx) => ({ itemCount: await reopen(tx, markId, itemIds) }));
  },
});

export const listWorkMarks = defineTool({
  name: 'list-work-marks',
  description: 'List what is marked as billed elsewhere or written off, newest first.',
  effect: 'reads',
  ...forAdmins,
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging() }),
  output: z.object({ marks: z.array(Mark), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const projectIds = (await ctx.projects.scope(input.projectName)).map(({ id }) => id);
    const over = (measure: string) =>
      sql.raw<number>(
        `(select coalesce(${measure}, 0) from settled_items where "documentId" = economics_marks.id)`,
      );
    let marks = ctx.db
      .selectFrom('economics_marks')
      .selectAll()
      .select([
        over('count(*)').as('itemCount'),
        over("sum(case kind when 'time' then quantity end)").as('seconds'),
      ])
      .where('projectId', 'in', ['', ...projectIds]);
    const before = readCursor(input.cursor, z.int32());
    if (before) marks = marks.where('number', '<', before);
    const rows = await ctx.readLong(marks.orderBy('number', 'desc').limit(input.limit + 1));
    const { items, nextCursor } = pageOf(rows, input.limit, ({ number }) => number);
    return {
      marks: items.map((mark) => ({ ...mark, as: mark.standing, hours: hoursOf(mark.seconds) })),
      nextCursor,
    };
  },
});
