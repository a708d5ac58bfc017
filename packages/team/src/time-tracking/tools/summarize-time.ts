import { defineTool, NextCursor, pageThrough, paging } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Context, Db } from '../context.ts';
import { entriesIn, type Filter, projectsOf, readFilter } from '../filter.ts';
import { filterArguments, Totals } from '../schemas.ts';
import { type Sums, sumsOfEntries, sumTime, totalOf } from '../totals.ts';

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
    const groupsBy = {
      person: async () => among(await ctx.people.list(), 'userId'),
      project: async () => among(await ctx.projects.list(), 'projectId'),
      task: async () => (await sumByTask(ctx.db, filter)).map((task) => ({ ...task, ...totalOf([task]) })),
    };

    const groups = (await groupsBy[input.groupBy]())
      .filter((group) => group.entryCount > 0)
      .toSorted((a, b) => b.totalMinutes - a.totalMinutes || (a.id < b.id ? -1 : 1));
    const { items, nextCursor } = pageThrough(groups, input);
    return { ...totalOf(parts), groups: items, nextCursor };
  },
});

function sumByTask(db: Db, filter: Filter): Promise<(Sums & { id: string; name: string })[]> {
  const subject = sql<string>`coalesce("taskId", activity)`;
  const sums = entriesIn(db, filter)
    .select([subject.as('id'), ...sumsOfEntries])
    .groupBy(subject);
  return db
    .selectFrom(sums.as('sums'))
    .leftJoin('time_tasks', (join) =>
      join.onRef('time_tasks.id', '=', 'sums.id').on('time_tasks.projectId', 'in', projectsOf(filter)),
    )
    .selectAll('sums')
    .select((eb) => eb.fn.coalesce('time_tasks.title', 'sums.id').as('name'))
    .execute();
}
