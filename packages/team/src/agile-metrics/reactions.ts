import { dayOf, defineReaction } from '@tutti/core';
import { sprintChanges, storyChanges, taskChanges } from '@tutti/events';
import { keepNewest } from '../shared/following.ts';
import type { Tx } from './context.ts';
import type { Tables } from './migrations.ts';

// A retry may bring an event after later ones. So states give way to versions, and a fact such as
// "it started on this day" is written by the one event that tells it, whenever that arrives.

export const followSprint = defineReaction({
  on: sprintChanges,
  effect: "Follows each sprint's dates and commitment, and fixes its velocity when it closes",
  async run({ name: event, seq, payload }, tx: Tx) {
    const { sprintId: id, projectId, version, before, after } = payload;
    const known = after ?? before;
    if (!known) return;
    const { name, startDate, endDate, committedPoints } = known;
    const state = {
      name,
      startDate,
      endDate,
      committedPoints,
      status: after?.status ?? 'deleted',
      version,
    } as const;
    await keepNewest(tx.db, 'metrics_sprints', { id, projectId, ...state });

    const sprint = tx.db.updateTable('metrics_sprints').where('id', '=', id);
    if (event === 'scrum:sprint-started')
      await sprint.set({ startedOn: await today(tx, projectId) }).execute();
    if (after?.status === 'planned')
      await sprint.set({ startedOn: null }).where('version', '=', version).execute();
    if (event === 'scrum:sprint-reopened') {
      await sprint.set({ closedOn: null, closedSeq: null }).where('closedSeq', '<', seq).execute();
      await tx.db
        .deleteFrom('metrics_deliveries')
        .where('sprintId', '=', id)
        .where('seq', '<', seq)
        .execute();
    }
    if (event === 'scrum:sprint-completed') {
      await sprint.set({ closedOn: await today(tx, projectId), closedSeq: seq }).execute();
    }
  },
});

export const followStory = defineReaction({
  on: storyChanges,
  effect: 'Records changes of points and scope, for the burndown and the forecast',
  async run({ seq, payload: { storyId: id, projectId, version, before, after } }, tx: Tx) {
    // Points count once: a story that a sprint has delivered brings none to another.
    const deliveries = tx.db.selectFrom('metrics_deliveries').select('sprintId').where('storyId', '=', id);
    const isCounted = await deliveries.where('sprintId', '!=', after?.sprintId ?? '').executeTakeFirst();
    const state = {
      status: after?.status ?? 'deleted',
      points: isCounted ? 0 : (after?.storyPoints ?? null),
      version,
    } as const;
    await keepNewest(tx.db, 'metrics_stories', { id, projectId, ...state });

    const entry = { seq, day: await today(tx, projectId), kind: 'story', itemId: id } as const;
    await record(tx, before?.sprintId, after?.sprintId, {
      ...entry,
      status: after?.status ?? null,
      points: state.points,
      assignee: null,
    });
  },
});

export const followTask = defineReaction({
  on: taskChanges,
  effect: 'Records each move, for cycle time, flow and throughput',
  async run({ seq, at, payload }, tx: Tx) {
    const { taskId: id, projectId, title, version, before, after } = payload;
    const { timeZone } = await tx.projects.get(projectId);
    const day = dayOf(tx.now, timeZone);
    // An imported task was finished on a day of its own, or on none that is known.
    const movedAt = 'movedAt' in payload ? (payload.movedAt ?? '') : at;
    const movedOn = movedAt === at ? day : movedAt && dayOf(new Date(movedAt), timeZone);
    const state = {
      title,
      sprintId: after?.sprintId ?? null,
      status: after?.status ?? 'deleted',
      version,
    } as const;
    await keepNewest(tx.db, 'metrics_tasks', { id, projectId, ...state }, { movedAt, movedOn, movedSeq: 0 });

    const task = tx.db.updateTable('metrics_tasks').where('id', '=', id);
    if (before && after && before.status !== after.status) {
      await task.set({ movedAt: at, movedOn: day, movedSeq: seq }).where('movedSeq', '<', seq).execute();
      if (after.status === 'in_progress' || after.status === 'in_review') {
        const isFirst = task.where((eb) => eb('startedAt', 'is', null).or('startedAt', '>', at));
        await isFirst.set({ startedAt: at }).execute();
      }
    }

    const entry = { seq, day, kind: 'task', itemId: id, points: null } as const;
    await record(tx, before?.sprintId, after?.sprintId, {
      ...entry,
      status: after?.status ?? null,
      assignee: after?.assignee ?? null,
    });
  },
});

export const countDelivery = defineReaction({
  on: ['scrum:story-completed'],
  effect: "Counts the story towards its sprint's throughput",
  async run({ seq, payload: { sprintId, storyId } }, tx: Tx) {
    await tx.db
      .insertInto('metrics_deliveries')
      .values({ sprintId, storyId, seq })
      .onConflict((row) => row.columns(['sprintId', 'storyId']).doUpdateSet({ seq }))
      .execute();
  },
});

async function today(tx: Tx, projectId: string): Promise<string> {
  return dayOf(tx.now, (await tx.projects.get(projectId)).timeZone);
}

/** Adds a change to the history of the sprint that the item is in, and of the one that it left. */
async function record(
  tx: Tx,
  from: string | null | undefined,
  to: string | null | undefined,
  entry: Omit<Tables['metrics_history'], 'sprintId'>,
): Promise<void> {
  const rows = [
    ...(to ? [{ ...entry, sprintId: to }] : []),
    ...(from && from !== to ? [{ ...entry, sprintId: from, status: null }] : []),
  ];
  if (rows.length > 0) await tx.db.insertInto('metrics_history').values(rows).execute();
}
