import type { TimerState } from '@tutti/events';
import { isLocked } from '../shared/lock.ts';
import { isApproved } from './approval/lock.ts';
import type { Db, Tx } from './context.ts';
import { LONGEST_STRETCH_SECONDS, splitByDay } from './durations.ts';
import { addEntry, type Entry } from './entries.ts';
import type { Tables } from './migrations.ts';

export type Timer = TimerState & { id: string };

export function toTimer<Row extends Tables['time_timers']>({ billable, automatic, ...row }: Row) {
  return { ...row, billable: billable === 1, automatic: automatic === 1 };
}

/** A person has at most one manual timer, and a task at most one automatic timer. */
export async function findTimer(
  db: Db,
  of: { automatic: 0; userId: string } | { automatic: 1; taskId: string },
): Promise<Timer | undefined> {
  const timers = db.selectFrom('time_timers').selectAll();
  const row = await timers.where((eb) => eb.and(of)).executeTakeFirst();
  return row && toTimer(row);
}

export async function beginTimer(tx: Tx, work: Omit<TimerState, 'startedAt'>): Promise<Timer> {
  const { id } = await tx.nextId('TIMER');
  return runTimer(tx, { ...work, id, startedAt: tx.now.toISOString() });
}

export async function runTimer(tx: Tx, timer: Timer): Promise<Timer> {
  await tx.db
    .insertInto('time_timers')
    .values({ ...timer, billable: Number(timer.billable), automatic: Number(timer.automatic) })
    .execute();
  tx.publish('time:timer-started', { ...subjectOf(timer), version: 1, before: null, after: timer });
  return timer;
}

export async function discardTimer(tx: Tx, timer: Timer): Promise<void> {
  await tx.db.deleteFrom('time_timers').where('id', '=', timer.id).execute();
  tx.publish('time:timer-stopped', { ...subjectOf(timer), version: 2, before: timer, after: null });
}

/** Stops a timer and keeps its time, an entry for each of the person's days that it touched. */
export async function endTimer(tx: Tx, timer: Timer): Promise<Entry[]> {
  await discardTimer(tx, timer);

  const { id: _, automatic, startedAt, ...work } = timer;
  const { timeZone } = await tx.people.get(timer.userId);
  const stretches = splitByDay(new Date(startedAt), tx.now, timeZone);
  const seconds = stretches.reduce((sum, stretch) => sum + stretch.seconds, 0);
  const project = await tx.projects.get(timer.projectId);
  // The clock has stepped back, so only the person knows how long it ran.
  const isUnmeasured = tx.now < new Date(startedAt);
  const needsReview = automatic || isUnmeasured || seconds > LONGEST_STRETCH_SECONDS;
  const source = automatic ? 'automatic' : 'timer';

  const entries = [];
  for (const stretch of stretches) {
    // A lock must not keep a timer from stopping, nor lose its time.
    const time = { ...work, ...stretch, workedBy: 'person' } as const;
    const isClosed = isLocked(project, time.date) || (await isApproved(tx.db, time));
    const status = needsReview || isClosed ? 'draft' : 'confirmed';
    entries.push(await addEntry(tx, { ...time, status, source, runId: null }));
  }
  return entries;
}

function subjectOf({ id, projectId, taskId, userId, automatic }: Timer) {
  return { timerId: id, projectId, taskId: taskId ?? undefined, userId, automatic };
}

export async function runningTimers(db: Db, userId: string | undefined) {
  let timers = db
    .selectFrom('time_timers')
    .leftJoin('time_tasks', 'time_tasks.id', 'time_timers.taskId')
    .selectAll('time_timers')
    .select('time_tasks.title as taskTitle')
    .orderBy('automatic')
    .orderBy('startedAt')
    .orderBy('time_timers.id');
  if (userId) timers = timers.where('userId', '=', userId);
  return (await timers.execute()).map(toTimer);
}
