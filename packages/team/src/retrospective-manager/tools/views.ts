import { defineTool, idOf, NextCursor, ProjectName, pageOf, paging, readCursor, UserId } from '@tutti/core';
import { z } from 'zod';
import { actionsBefore, actionsOf } from '../actions.ts';
import { cardsOf, deletedCardsOf, votesBy } from '../cards.ts';
import type { Context } from '../context.ts';
import { FORMATS } from '../formats.ts';
import { ActionResult, CardResult, RetroResult } from '../results.ts';
import { findRetro, RetroId } from '../retros.ts';

export const listRetros = defineTool({
  name: 'list-retros',
  description: 'List retros, newest first: those of one project, or of all.',
  effect: 'reads',
  input: z.strictObject({
    sprintId: idOf('SPRINT').optional(),
    projectName: ProjectName.optional(),
    ...paging(),
  }),
  output: z.object({ retros: z.array(RetroResult), nextCursor: NextCursor }),
  async run({ sprintId, projectName, limit, cursor }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    if (projectIds.length === 0) return { retros: [], nextCursor: null };

    const below = readCursor(cursor, z.int32());
    let query = ctx.db.selectFrom('retro_retros').selectAll().where('projectId', 'in', projectIds);
    if (sprintId !== undefined) query = query.where('sprintId', '=', sprintId);
    if (below !== undefined) query = query.where('number', '<', below);
    const rows = await query
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, (row) => row.number);
    return { retros: items, nextCursor };
  },
});

export const getRetro = defineTool({
  name: 'get-retro',
  description:
    "Show a retro: its cards with their votes, its actions, and what became of earlier retros' actions.",
  effect: 'reads',
  input: z.strictObject({
    retroId: RetroId,
    userId: UserId.optional().describe(
      'For an admin: myVotes and votesLeft count the votes that you recorded for this person.',
    ),
    projectName: ProjectName.optional(),
  }),
  output: RetroResult.extend({
    categories: z.array(z.object({ name: z.string(), tone: z.enum(['problem', 'praise']) })),
    items: z.array(CardResult.extend({ votes: z.int(), myVotes: z.int() })),
    votesLeft: z.int().describe('Your own.'),
    actionItems: z.array(ActionResult),
    deletedItems: z.array(CardResult).describe('Your own signed cards and those of builds, to restore.'),
    deletedActions: z.array(ActionResult),
    earlierActions: z
      .array(ActionResult)
      .describe('Those of the last retro that had any, and older open ones.'),
  }),
  async run({ retroId, userId, projectName }, ctx: Context) {
    const retro = await findRetro(ctx, retroId, projectName);
    const cards = await cardsOf(ctx, retro.id);
    const me = ctx.caller.actor.id;
    const voter = userId === undefined ? me : (await ctx.people.actingFor(userId)).id;
    return {
      ...retro,
      categories: Object.entries(FORMATS[retro.format].categories).map(([name, tone]) => ({ name, tone })),
      items: cards.map((card) => ({ ...card, myVotes: votesBy(voter, [card], me) })),
      votesLeft: Math.max(0, retro.voteLimit - votesBy(voter, cards, me)),
      actionItems: await actionsOf(ctx, retro.id),
      deletedItems: await deletedCardsOf(ctx, retro.id, me),
      deletedActions: await actionsOf(ctx, retro.id, { deleted: true }),
      earlierActions: await actionsBefore(ctx, retro.projectId, retro.number),
    };
  },
});
