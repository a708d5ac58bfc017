import { batches } from '@tutti/core';
import type { TaskStatus } from '@tutti/events';
import { z } from 'zod';
import type { Db } from './context.ts';
import type { Tables } from './migrations.ts';

export type Task = Tables['standup_tasks'];

/** In the board's order. */
export function tasksIn(db: Db, projectIds: readonly string[], statuses: readonly TaskStatus[]) {
  return db
    .selectFrom('standup_tasks')
    .selectAll()
    .where((eb) => eb.or(projectIds.map((id) => eb('projectId', '=', id))))
    .where('status', 'in', statuses)
    .orderBy('rank');
}

/** Those of `tasks` that wait for no unfinished one. */
export async function readyAmong(db: Db, tasks: readonly Task[]): Promise<Task[]> {
  const blockersOf = ({ blockedBy }: Task) => z.array(z.string()).parse(JSON.parse(blockedBy));
  const unfinished = new Set<string>();
  for (const ids of batches([...new Set(tasks.flatMap(blockersOf))])) {
    const blockers = db.selectFrom('standup_tasks').select('id').where('id', 'in', ids);
    const open = await blockers.where('status', 'not in', ['done', 'cancelled', 'deleted']).execute();
    for (const { id } of open) unfinished.add(id);
  }
  return tasks.filter((task) => !blockersOf(task).some((id) => unfinished.has(id)));
}

/** A task is its assignee's; one that has none is the concern of whoever moved it last. */
export function workerOf({ assignee, movedBy }: Task): string | null {
  return assignee ?? movedBy;
}

export function nameOf({ id, title }: Task): string {
  return `${id} ${title}`;
}
