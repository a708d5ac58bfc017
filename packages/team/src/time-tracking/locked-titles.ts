import { defineReaction } from '@tutti/core';
import { sql } from 'kysely';
import type { Tx } from './context.ts';

/** The title that an entry's task has on the board now. */
export const currentTitle = sql<string | null>`(select title from time_tasks where id = "taskId")`;

export const keepLockedTitles = defineReaction({
  on: ['workspace:project-updated'],
  effect: "Keeps the tasks' titles of locked days, so that a statement stays as it was sent",
  async run({ payload: { projectId, before, after } }, { db }: Tx) {
    const [was, now] = [before?.lockedUntil ?? '', after?.lockedUntil ?? ''];
    if (was === now) return;
    const [from, through] = was < now ? [was, now] : [now, was];
    await db
      .updateTable('time_entries')
      .set({ lockedTitle: was < now ? currentTitle : null })
      .where((eb) => eb.and({ projectId, status: 'confirmed' }).and('taskId', 'is not', null))
      .where((eb) => eb('date', '>', from).and('date', '<=', through))
      .execute();
  },
});
