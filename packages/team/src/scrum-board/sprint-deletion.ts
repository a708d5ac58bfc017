import { insertRows } from '@tutti/core';
import { carryOver } from './consequences.ts';
import type { Tx } from './context.ts';
import { inLot } from './records/lot.ts';
import { activeSprint, type Sprint, saveSprint } from './records/sprints.ts';
import { saveStory, storiesIn, toStory } from './records/stories.ts';
import { saveTask, tasksIn, toTask } from './records/tasks.ts';

/** Sends its work to the backlog, and remembers what that was. */
export async function deleteWithWork(tx: Tx, before: Sprint): Promise<Sprint> {
  const { id: sprintId, projectId } = before;
  const work = await storiesIn(tx, projectId, sprintId)
    .select('id')
    .unionAll(tasksIn(tx, projectId, sprintId).select('id'))
    .execute();
  await tx.db.deleteFrom('scrum_evicted').where('sprintId', '=', sprintId).execute();
  await insertRows(
    tx.db,
    'scrum_evicted',
    work.map(({ id }) => ({ sprintId, itemId: id })),
  );

  await carryOver(tx, before, null, 'all');
  const { sprint, change } = await saveSprint(tx, before, { ...before, deleted: true });
  tx.publish('scrum:sprint-deleted', change);
  return sprint;
}

/**
 * Brings it back with its commitment, and with all of its work that has not been planned elsewhere
 * since. If another sprint is active by now, it waits as a planned one.
 */
export async function restoreWithWork(tx: Tx, before: Sprint): Promise<Sprint> {
  const { id: sprintId, projectId } = before;
  const waits =
    (await activeSprint(tx, projectId)) && ({ status: 'planned', committedPoints: null } as const);
  const { sprint, change } = await saveSprint(tx, before, { ...before, ...waits, deleted: false });
  tx.publish('scrum:sprint-restored', change);

  const evicted = tx.db.selectFrom('scrum_evicted').select('itemId').where('sprintId', '=', sprintId);
  const stories = storiesIn(tx, projectId, null).selectAll().where('id', 'in', evicted).orderBy('rank');
  const tasks = tasksIn(tx, projectId, null).selectAll().where('id', 'in', evicted).orderBy('rank');
  const rows = { stories: await stories.execute(), tasks: await tasks.execute() };
  await inLot(tx, async (bulk) => {
    for (const story of rows.stories.map(toStory)) await saveStory(bulk, story, { ...story, sprintId });
    for (const task of rows.tasks.map(toTask)) await saveTask(bulk, task, { ...task, sprintId });
  });
  return sprint;
}
