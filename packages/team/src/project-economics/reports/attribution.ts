import { batches, type Given, prepared } from '@tutti/core';
import type { Db } from '../context.ts';
import { changeLabour } from '../costs/totals.ts';
import { type Scope } from '../rates/pricing.ts';
import type { Tables } from '../tables.ts';

// Which story and sprint a piece of time counts towards.

export type Labour = Tables['economics_labour'];

/** A row before it has a price, and without usage. */
export const UNPRICED = {
  cost: null,
  value: null,
  billedFrom: null,
  billRate: null,
  settled: 0,
  usageParts: null,
  settledMicros: 0,
  openParts: null,
  spendMicros: 0,
  flatMicros: 0,
  unpricedRequests: 0,
} satisfies Partial<Labour>;

export type Sprint = Pick<Tables['economics_sprints'], 'id' | 'openedOn' | 'closedOn'>;

/**
 * Time on a task counts for the task's sprint. If the task was carried over, time from before the
 * handover stays with the sprint that it left, however late it is logged. `carriedFrom` is oldest first.
 */
export function sprintOfTask(date: string, carriedFrom: readonly Sprint[], current: Sprint | undefined) {
  const candidates = carriedFrom.filter(({ closedOn }) => closedOn !== null && date <= closedOn);
  if (current) candidates.push(current);
  const underWay = candidates.findLast(({ openedOn }) => openedOn !== null && openedOn <= date);
  return (underWay ?? candidates[0])?.id ?? null;
}

const sprints = (db: Db) => db.selectFrom('economics_sprints').select(['id', 'openedOn', 'closedOn']);

const knownTask = prepared((db: Db, given: Given<{ projectId: string; taskId: string }>) =>
  db
    .selectFrom('economics_tasks')
    .selectAll()
    .where('id', '=', given('taskId'))
    .where('projectId', '=', given('projectId'))
    .compile(),
);

const knownSprint = prepared((db: Db, given: Given<{ id: string }>) =>
  sprints(db).where('id', '=', given('id')).compile(),
);

const runningSprint = prepared((db: Db, given: Given<{ projectId: string; date: string }>) =>
  sprints(db)
    .where('projectId', '=', given('projectId'))
    .where('openedOn', '<=', given('date'))
    .where((eb) => eb('closedOn', 'is', null).or('closedOn', '>=', given('date')))
    .orderBy('openedOn', 'desc')
    .orderBy('closedSeq', (order) => order.desc().nullsFirst())
    .limit(1)
    .compile(),
);

const sprintsCarriedFrom = prepared((db: Db, given: Given<{ taskId: string }>) =>
  sprints(db)
    .innerJoin('economics_departures as departure', 'departure.sprintId', 'id')
    .where('departure.taskId', '=', given('taskId'))
    .whereRef('departure.seq', '>', 'closedSeq')
    .orderBy('closedSeq')
    .compile(),
);

/** Reads what the board said of a task, and gives the place of its time on any day. */
export async function placementOf(db: Db, { projectId, taskId }: Pick<Labour, 'projectId' | 'taskId'>) {
  const task = taskId === null ? undefined : await knownTask.first(db, { projectId, taskId });

  if (!task) {
    // Meetings and outside tickets count for the sprint that was running on their day.
    return async (date: string) => {
      const running = await runningSprint.first(db, { projectId, date });
      return { storyId: null, sprintId: running?.id ?? null };
    };
  }

  const current = task.sprintId ? await knownSprint.first(db, { id: task.sprintId }) : undefined;
  const carriedFrom = await sprintsCarriedFrom.all(db, { taskId: task.id });
  return async (date: string) => ({
    storyId: task.storyId,
    sprintId: sprintOfTask(date, carriedFrom, current),
  });
}

/** Places a task's time anew. What counts for a closed sprint stays there. */
export async function placeTaskTime(db: Db, task: { projectId: string; taskId: string }) {
  const rows = await db
    .selectFrom('economics_labour as labour')
    .leftJoin('economics_sprints as sprint', 'sprint.id', 'labour.sprintId')
    .select(['entryId', 'date', 'storyId', 'sprintId', 'closedOn'])
    .where('labour.projectId', '=', task.projectId)
    .where('taskId', '=', task.taskId)
    .execute();
  if (rows.length === 0) return;

  const placeOn = await placementOf(db, task);
  const moves = new Map<string | null, { place: Pick<Labour, 'storyId' | 'sprintId'>; entryIds: string[] }>();
  for (const row of rows) {
    const place = await placeOn(row.date);
    if (row.closedOn !== null) place.sprintId = row.sprintId;
    if (place.storyId === row.storyId && place.sprintId === row.sprintId) continue;
    const move = moves.get(place.sprintId) ?? { place, entryIds: [] };
    move.entryIds.push(row.entryId);
    moves.set(place.sprintId, move);
  }

  for (const { place, entryIds } of moves.values()) {
    for (const batch of batches(entryIds)) {
      const scope: Scope = (eb) => eb('entryId', 'in', batch);
      await changeLabour(db, scope, () =>
        db.updateTable('economics_labour').set(place).where(scope).execute(),
      );
    }
  }
}

/** Gives a sprint that has just started the meetings and outside tickets already logged on its days. */
export async function claimLooseTime(db: Db, sprint: { id: string; projectId: string; openedOn: string }) {
  const scope: Scope = (eb) =>
    eb.and([
      eb('projectId', '=', sprint.projectId),
      eb('date', '>=', sprint.openedOn),
      eb.not(eb.exists(eb.selectFrom('economics_tasks').select('id').whereRef('id', '=', 'taskId'))),
    ]);
  const unclaimed = db.updateTable('economics_labour').where(scope).where('sprintId', 'is', null);
  await changeLabour(db, scope, () => unclaimed.set({ sprintId: sprint.id }).execute());
}

/** Takes a deleted sprint's time off it. */
export async function releaseTime(db: Db, sprint: { id: string; projectId: string }) {
  const { id, projectId } = sprint;
  await db
    .updateTable('economics_labour')
    .set({ sprintId: null })
    .where((eb) => eb.and({ projectId, sprintId: id }))
    .execute();
  await db
    .deleteFrom('economics_totals')
    .where((eb) => eb.and({ projectId, dimension: 'sprint', key: id }))
    .execute();
}
