import { defineTool, NextCursor, pageOf, pageThrough, paging, readCursor } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { entriesIn, type Filter, projectsOf, readFilter } from '../filter.ts';
import { filterArguments, Totals } from '../schemas.ts';
import { sumsOfEntries, sumTime, totalOf } from '../totals.ts';

export const summarizeTime = defineTool({
  name: 'summarize-time',
  description:
    'Total logged time by person, task or project, largest first. Time with no task goes by its activity.',
  effect: 'reads',
  input: z.strictObject({
    groupBy: z.enum(['person', 'task', 'project']),
    ...filterArguments,
    ...paging(100),
  }),
  output: Totals.extend({
    groups: z.array(Totals.extend({ id: z.string(), name: z.string() })),
    nextCursor: NextCursor,
  }),
  async run(input, ctx: Context) {
    const filter = await readFilter(ctx, input);
    const parts = await sumTime(ctx.db, filter);
    const among = (named: { id: string; name: string }[], key: 'userId' | 'projectId') =>
      [...new Set(parts.map((part) => part[key]))].map((id) => ({
        id,
        name: named.find((each) => each.id === id)?.name ?? id,
        ...totalOf(parts.filter((part) => part[key] === id)),
      }));
    if (input.groupBy === 'task') return { ...totalOf(parts), ...(await pageOfTasks(ctx, filter, input)) };

    const all =
      input.groupBy === 'person'
        ? among(await ctx.people.list(), 'userId')
        : among(await ctx.projects.list(), 'projectId');
    const groups = all
      .filter((group) => group.entryCount > 0)
      .toSorted((a, b) => b.totalMinutes - a.totalMinutes || (a.id < b.id ? -1 : 1));
    const { items, nextCursor } = pageThrough(groups, input);
    return { ...totalOf(parts), groups: items, nextCursor };
  },
});

/** No running sums serve this, and there may be as many groups as tasks, so the database also sorts and pages them. */
async function pageOfTasks(
  { db, readLong }: Context,
  filter: Filter,
  { limit, cursor }: { limit: number; cursor?: string | undefined },
) {
  const offset = readCursor(cursor, z.int().min(0)) ?? 0;
  const subject = sql<string>`coalesce("taskId", activity)`;
  const sums = entriesIn(db, filter)
    .select([subject.as('id'), ...sumsOfEntries])
    .groupBy(subject);
  const rows = await readLong(
    db
      .selectFrom(sums.as('sums'))
      .leftJoin('time_tasks', (join) =>
        join.onRef('time_tasks.id', '=', 'sums.id').on('time_tasks.projectId', 'in', projectsOf(filter)),
      )
      .selectAll('sums')
      .select((eb) => eb.fn.coalesce('time_tasks.title', 'sums.id').as('name'))
      .orderBy('sums.seconds', 'desc')
      .orderBy('sums.id')
      .limit(limit + 1)
      .offset(offset),
  );
  const { items, nextCursor } = pageOf(rows, limit, () => offset + limit);
  return { groups: items.map((task) => ({ ...task, ...totalOf([task]) })), nextCursor };
}
