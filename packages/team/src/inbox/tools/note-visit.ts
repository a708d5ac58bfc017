import { defineTool } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';

/** A shorter absence, such as a reload or a look at the board, is part of one visit. */
const AWAY_MS = 30 * 60_000;

export const noteVisit = defineTool({
  name: 'note-visit',
  audience: 'dashboard',
  description: 'Note that you have the Overview before you, and learn where your last visit ended.',
  effect: 'changes',
  role: 'viewer',
  peopleOnly: true,
  routine: true,
  input: z.strictObject({ caughtUp: z.boolean().default(false).describe('Ends the last visit now.') }),
  output: z.object({ sinceSeq: z.int().describe('The last event by then.'), sinceAt: z.string() }),
  async run({ caughtUp }, ctx: Context) {
    return ctx.write(async (tx) => {
      const userId = tx.actor.id;
      const now = { seq: await tx.history.head(), at: tx.now.toISOString() };
      const visits = tx.db.selectFrom('inbox_visits').selectAll();
      const last = caughtUp ? undefined : await visits.where('userId', '=', userId).executeTakeFirst();
      const isSameVisit = last && tx.now.getTime() - Date.parse(last.at) < AWAY_MS;
      const { seq: sinceSeq, at: sinceAt } = isSameVisit
        ? { seq: last.sinceSeq, at: last.sinceAt }
        : (last ?? now);
      const visit = { ...now, sinceSeq, sinceAt };
      await tx.db
        .insertInto('inbox_visits')
        .values({ userId, ...visit })
        .onConflict((taken) => taken.column('userId').doUpdateSet(visit))
        .execute();
      return visit;
    });
  },
});
