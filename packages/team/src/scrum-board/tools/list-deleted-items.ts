import {
  defineTool,
  hasRole,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  shortened,
} from '@tutti/core';
import { Actor } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';

const DeletedItem = z.object({
  id: z.string(),
  projectId: z.string(),
  kind: z.enum(['task', 'story', 'epic', 'sprint', 'comment', 'attachment']),
  title: z.string().describe('For a comment, how it begins.'),
  deletedAt: z.string(),
  deletedBy: Actor,
});

export const listDeletedItems = defineTool({
  name: 'list-deleted-items',
  audience: 'dashboard',
  description:
    'List the deleted tasks, stories, epics, sprints, comments and attachments that you can bring back with restore-board-item, latest first. A story stands for the tasks that were deleted with it.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging() }),
  output: z.object({ items: z.array(DeletedItem), nextCursor: NextCursor }),
  async run({ projectName, limit, cursor }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    if (projectIds.length === 0) return { items: [], nextCursor: null };

    const withItsStory = ctx.db.selectFrom('scrum_tasks').select('id').where('deletedWithStory', '=', 1);
    let query = ctx.db
      .selectFrom('scrum_trash')
      .selectAll()
      .where('projectId', 'in', projectIds)
      .where((eb) => eb.not(eb.exists(withItsStory.where('id', '=', eb.ref('scrum_trash.id')))));
    if (!hasRole(ctx.caller, 'admin'))
      query = query.where((eb) => eb('authorId', 'is', null).or('authorId', '=', ctx.caller.actor.id));
    const after = readCursor(cursor, z.tuple([z.string(), z.string()]));
    if (after) query = query.where((eb) => eb(eb.refTuple('deletedAt', 'id'), '<', eb.tuple(...after)));

    const rows = await query
      .orderBy('deletedAt', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, ({ deletedAt, id }) => [deletedAt, id]);
    return {
      items: items.map((item) => ({
        ...item,
        title: shortened(item.title, 200),
        deletedBy: Actor.parse(JSON.parse(item.deletedBy)),
      })),
      nextCursor,
    };
  },
});
