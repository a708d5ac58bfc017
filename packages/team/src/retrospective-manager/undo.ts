import { defineObjection } from '@tutti/core';
import type { Tx } from './context.ts';

/** A retro that opened by itself, and holds only what builds put there, is no one's work. */
export const retroOnSprint = defineObjection({
  on: ['scrum:sprint-created'],
  async check({ payload: { sprintId } }, { db }: Pick<Tx, 'db'>) {
    const retros = db.selectFrom('retro_retros').select('id').where('sprintId', '=', sprintId);
    const cards = db.selectFrom('retro_items').where('deleted', '=', 0).where('source', '!=', 'build');
    const work = await cards
      .select('retroId')
      .where('retroId', 'in', retros)
      .unionAll(db.selectFrom('retro_actions').select('retroId').where('retroId', 'in', retros))
      .limit(1)
      .executeTakeFirst();
    return work && `People have written in ${work.retroId}, the retro of ${sprintId}.`;
  },
});
