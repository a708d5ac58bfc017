import { dayOf, defineBulkWork, defineReaction } from '@tutti/core';
import type { EventPayload } from '@tutti/events';
import { z } from 'zod';
import { keepNewest } from '../shared/following.ts';
import { toMajor } from '../shared/money.ts';
import type { Tx } from './context.ts';
import { judgeSpend } from './costs/spend.ts';
import { totalsBy } from './costs/totals.ts';
import { bookEntry, bookNewEntries } from './rates/labour.ts';
import { claimLooseTime, placeTaskTime, releaseTime } from './reports/attribution.ts';

const priceTime = defineReaction({
  on: ['time:entry-logged', 'time:entry-updated', 'time:entry-deleted', 'time:entry-restored'],
  effect: 'Prices the time as labour, at the rate of its day',
  run: ({ payload }, tx: Tx) => bookEntry(tx, payload),
  together: { on: 'time:entry-logged', run: bookNewEntries },
});

const followTask = defineReaction({
  on: [
    'scrum:task-created',
    'scrum:task-updated',
    'scrum:task-edited',
    'scrum:task-restored',
    'scrum:task-arrived',
  ],
  effect: "Counts the task's time towards its story and sprint",
  async run({ payload, seq }, { db }: Tx) {
    const { taskId, projectId, title, version, before, after } = payload;
    if (!after) return;
    const known = await db
      .selectFrom('economics_tasks')
      .selectAll()
      .where('id', '=', taskId)
      .executeTakeFirst();
    const { key: importedAs, storyId, sprintId } = after;
    const task = { id: taskId, projectId, importedAs, title, version, storyId, sprintId };
    await keepNewest(db, 'economics_tasks', task);

    const left = before?.sprintId === after.sprintId ? null : before?.sprintId;
    if (left) await db.insertInto('economics_departures').values({ taskId, seq, sprintId: left }).execute();
    if (left || known?.storyId !== task.storyId || known.sprintId !== task.sprintId) {
      await placeTaskTime(db, { projectId, taskId });
    }
  },
});

const followStory = defineReaction({
  on: ['scrum:story-created', 'scrum:story-updated', 'scrum:story-restored', 'scrum:story-arrived'],
  effect: "Keeps the story's points, for its cost per point",
  async run({ payload: { storyId, projectId, title, version, after } }, { db }: Tx) {
    const { key: importedAs = null, storyPoints = null } = after ?? {};
    const story = { id: storyId, projectId, importedAs, title, version, storyPoints };
    await keepNewest(db, 'economics_stories', story);
  },
});

const followSprint = defineReaction({
  on: [
    'scrum:sprint-created',
    'scrum:sprint-edited',
    'scrum:sprint-started',
    'scrum:sprint-deleted',
    'scrum:sprint-restored',
  ],
  effect: 'Keeps an account for the sprint',
  run: ({ payload }, tx: Tx) => noteSprint(tx, payload),
});

const snapshotSprint = defineReaction({
  on: ['scrum:sprint-completed'],
  effect: 'Takes a cost snapshot of the sprint',
  async run({ payload, seq }, tx: Tx) {
    const { db } = tx;
    const { sprintId, projectId, velocity } = payload;
    const { timeZone } = await tx.projects.get(projectId);
    await noteSprint(tx, payload);
    const sprint = db
      .updateTable('economics_sprints')
      .where('id', '=', sprintId)
      .where('status', '=', 'closed');
    await sprint.set({ closedOn: dayOf(tx.now, timeZone), closedSeq: seq, velocity }).execute();
    // What an imported sprint had cost when it closed is not known.
    if (tx.isHistory) return;

    // Only on a late retry has the carry-over been heard of already, and taken the tasks' time along.
    const departures = db
      .selectFrom('economics_departures')
      .select('taskId')
      .where('sprintId', '=', sprintId);
    for (const { taskId } of await departures.where('seq', '>', seq).execute()) {
      await placeTaskTime(db, { projectId, taskId });
    }

    const closing = { projectId, sprintId, seq };
    if (await tx.bulk.isUnderWay(projectId)) await tx.bulk.begin(lateSnapshot, projectId, closing);
    else await takeSnapshot(tx, closing);
  },
});

const Closing = z.object({ projectId: z.string(), sprintId: z.string(), seq: z.int() });

/** A snapshot is for good, so it waits in line behind a repricing or an import. */
export const lateSnapshot = defineBulkWork({
  name: 'snapshot-sprint',
  meanwhile: 'The cost of a sprint that has just closed is yet to be noted.',
  least: 1,
  state: Closing,
  slice: async (closing) => (tx: Tx) => takeSnapshot(tx, closing).then(() => null),
  whenDone: judgeSpend,
});

async function takeSnapshot(tx: Tx, { projectId, sprintId, seq }: z.infer<typeof Closing>): Promise<void> {
  const totals = totalsBy(tx.db, projectId, 'sprint').select('amount');
  const { amount = 0 } = (await totals.where('key', '=', sprintId).executeTakeFirst()) ?? {};
  const { numUpdatedRows } = await tx.db
    .updateTable('economics_sprints')
    .set({ atClose: amount })
    .where((eb) => eb.and({ id: sprintId, closedSeq: seq }))
    .executeTakeFirstOrThrow();
  // It may have been reopened since.
  if (numUpdatedRows === 0n) return;
  const { name, currency } = await tx.projects.get(projectId);
  const atClose = toMajor(amount, currency);
  tx.publish('economics:sprint-costed', { projectId, project: name, sprintId, atClose, currency });
}

const dropSnapshot = defineReaction({
  on: ['scrum:sprint-reopened'],
  effect: "Drops the sprint's cost snapshot",
  async run({ payload, seq }, tx: Tx) {
    await noteSprint(tx, payload);
    await tx.db
      .updateTable('economics_sprints')
      .set({ closedOn: null, closedSeq: null, velocity: null, atClose: null })
      .where('id', '=', payload.sprintId)
      .where('closedSeq', '<', seq)
      .execute();
  },
});

async function noteSprint(tx: Tx, news: EventPayload<'scrum:sprint-created'>): Promise<void> {
  const { db } = tx;
  const { sprintId: id, projectId, version, before, after } = news;
  const known = await db.selectFrom('economics_sprints').selectAll().where('id', '=', id).executeTakeFirst();
  const state = after ?? before;
  if (!state || (known && known.version > version)) return;

  const { name, startDate, endDate } = state;
  // A deleted sprint is kept as one that never started.
  const status = after?.status ?? 'planned';
  const today = dayOf(tx.now, (await tx.projects.get(projectId)).timeZone);
  const firstDay = startDate < today ? startDate : today;
  // An imported sprint never ran here, so it has no days whose meetings would be its own.
  const neverRan = tx.isHistory || (known?.status === 'closed' && !known.openedOn);
  const openedOn = status === 'planned' || neverRan ? null : (known?.openedOn ?? firstDay);
  const sprint = { id, projectId, version, name, status, startDate, endDate, openedOn };
  await db
    .insertInto('economics_sprints')
    .values(sprint)
    .onConflict((row) => row.column('id').doUpdateSet(sprint))
    .execute();
  if (openedOn && !known?.openedOn) await claimLooseTime(db, { id, projectId, openedOn });
  if (!after) await releaseTime(db, sprint);
}

export const reactions = [priceTime, snapshotSprint, dropSnapshot, followSprint, followStory, followTask];
