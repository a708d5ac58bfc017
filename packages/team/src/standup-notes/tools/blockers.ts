import { defineTool, idOf, NextCursor, ProjectName, pageThrough, paging, ToolError } from '@tutti/core';
import { z } from 'zod';
import { Blocker, blockersIn, clearBlocker, openBlockers, present } from '../blockers.ts';
import type { Context } from '../context.ts';

export const listBlockers = defineTool({
  name: 'list-blockers',
  description:
    'List what stands in the way, oldest first: blockers from standups, blocked tasks, and failing builds.',
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging(40) }),
  output: z.object({ blockers: z.array(Blocker), total: z.int(), nextCursor: NextCursor }),
  async run({ projectName, ...page }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    const blockers = await blockersIn(ctx, projectIds);
    const { items, nextCursor } = pageThrough(blockers, page);
    return { blockers: items, total: blockers.length, nextCursor };
  },
});

export const resolveBlocker = defineTool({
  name: 'resolve-blocker',
  description:
    'Clear a reported blocker, or a failing build that holds no one up. A blocked task clears when it is moved on.',
  effect: 'changes',
  input: z.strictObject({ blockerId: idOf('BLOCKER') }),
  output: Blocker,
  async run({ blockerId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const blocker = await openBlockers(tx.db).where('id', '=', blockerId).executeTakeFirst();
      if (!blocker || !tx.projects.includes(blocker.projectId)) {
        throw new ToolError('not_found', `blockerId: ${blockerId} is not an open blocker.`, {
          advice: 'See list-blockers; for a task, use update-task-status.',
          reason: 'this blocker has been resolved already.',
        });
      }
      await clearBlocker(tx, blocker);
      return present(blocker);
    });
  },
});
