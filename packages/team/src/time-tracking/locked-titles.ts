import { defineReaction } from '@tutti/core';
import { sql } from 'kysely';
import type { Db, Tx } from './context.ts';

// A locked entry shows the title that its task had when it was locked, so that a statement stays as it was
// sent. It gets a copy only once the task is renamed: a lock may cover a million entries.

/** The title that an entry's task has on the board now. */
export const currentTitle = sql<string | null>`(select title from time_tasks where id = "taskId")`;

/** Before a task's new title is stored. */
export async function keepLockedTitle(db: Db, taskId: string): Promise<void> {
  await db
    .updateTable('time_entries')
    .set({ lockedTitle: currentTitle })
    .where((eb) => eb.and({ taskId, status: 'confirmed' }).and('lockedTitle', 'is', null))
    .where('date', '<=', sql<string>`(select "lockedUntil" from projects where id = "projectId")`)
    .execute();
}

export const followLock = defineReaction({
  on: ['workspace:project-updated'],
  effect: "Gives the days that a lock has moved over their tasks' present titles",
  async run({ payload: { projectId, before, after } }, { db }: Tx) {
    const [from = '', through = ''] = [before?.lockedUntil ?? '', after?.lockedUntil ?? ''].toSorted();
    if (from === through) return;
    // Also on days that are now locked: a rename that came first may have been heard after the lock.
    const titled = db
      .selectFrom('time_entries')
      .select('number')
      .where('projectId', '=', projectId)
      .where('lockedTitle', 'is not', null)
      .where((eb) => eb('date', '>', from).and('date', '<=', through));
    await db.updateTable('time_entries').set({ lockedTitle: null }).where('number', 'in', titled).execute();
  },
});
