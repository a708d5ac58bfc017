import { checkUnchanged, defineObjection, defineUndo, ToolError } from '@tutti/core';
import type { Envelope, TimeEntryState, TimerState } from '@tutti/events';
import { entryChanges, type Tx } from './context.ts';
import { changeEntry, getEntry, stateOf } from './entries.ts';
import { storedEntries } from './hidden.ts';
import { knownTask } from './tasks.ts';
import { discardTimer, findTimer, runTimer } from './timers.ts';

type Reader = Pick<Tx, 'db' | 'people'>;

const entry = defineUndo({
  name: 'undo-time-entry',
  on: entryChanges,
  thing: ({ payload }) => payload.entryId,
  describe: describeEntry,
  async version({ payload }, { db }: Reader) {
    const entries = storedEntries(db).select('version');
    return (await entries.where('id', '=', payload.entryId).executeTakeFirst())?.version;
  },
  async run({ payload }, tx: Tx) {
    let current = await getEntry(tx, payload.entryId);
    checkUnchanged(current.id, stateOf(current), payload);
    const { before } = payload;
    // Subscribers hear nothing of drafts. To them, time that becomes a draft again is time deleted.
    if (before === null || before.status !== current.status)
      current = await changeEntry(tx, current, { ...current, deleted: true });
    if (before) await changeEntry(tx, current, { ...current, ...before, covered: false, deleted: false });
  },
});

const timer = defineUndo({
  name: 'undo-timer',
  on: ['time:timer-started', 'time:timer-stopped'],
  thing: ({ payload }) => payload.timerId,
  async describe({ payload: { before, after }, actor }, tx: Reader) {
    const state = after ?? before;
    return `${after ? 'started' : 'stopped'} a timer${state ? await onWhat(tx, state, actor.id) : ''}`;
  },
  async run({ payload: { timerId: id, userId, before } }, tx: Tx) {
    const running = await findTimer(tx.db, { automatic: 0, userId });
    if (!before) {
      if (running?.id !== id) throw new ToolError('conflict', 'That timer has been stopped since.');
      return discardTimer(tx, running);
    }
    if (running) throw new ToolError('conflict', 'Another timer is running now.');
    if (await keepsTimeOf(tx, before)) throw new ToolError('conflict', 'The time that it measured stays.');
    return runTimer(tx, { ...before, id });
  },
});

export const undo = [entry, timer];

/** An automatic draft is no one's work yet, and goes when the move that left it is taken back. A run's working time stays, as its cost does. */
export const timeOnTask = defineObjection({
  on: ['scrum:task-created', 'scrum:task-restored'],
  async check({ payload: { taskId } }, { db, people }: Reader) {
    const logged = await storedEntries(db)
      .select('userId')
      .where((eb) => eb.and({ taskId, deleted: 0 }))
      .where((eb) => eb('status', '=', 'confirmed').or('source', '!=', 'automatic'))
      .where('source', '!=', 'run')
      .limit(1)
      .executeTakeFirst();
    if (logged) return `${await nameOf(people, logged.userId)} has logged time on ${taskId}.`;

    const timers = db.selectFrom('time_timers').select('userId');
    const running = await timers.where((eb) => eb.and({ taskId, automatic: 0 })).executeTakeFirst();
    return running && `${await nameOf(people, running.userId)} has a timer running on ${taskId}.`;
  },
});

/** A timer that ran on over time which is still logged would count it twice. */
async function keepsTimeOf({ db }: Reader, { userId, startedAt }: TimerState): Promise<boolean> {
  const kept = storedEntries(db)
    .select('id')
    .where((eb) => eb.and({ userId, source: 'timer', deleted: 0 }))
    .where('endedAt', '>', startedAt);
  return (await kept.limit(1).executeTakeFirst()) !== undefined;
}

async function describeEntry({ name, payload, actor }: Envelope<(typeof entryChanges)[number]>, tx: Reader) {
  const { before, after } = payload;
  const state = after ?? before;
  if (!state) return `changed ${payload.entryId}`;
  const time = `${lengthOf(state)}${await onWhat(tx, state, actor.id)} on ${state.date}`;
  const what = state.status === 'draft' ? `a draft of ${time}` : time;
  if (!after) return `deleted ${what}`;
  if (!before) return `${name.endsWith('restored') ? 'restored' : 'logged'} ${what}`;
  if (before.status !== after.status) return `confirmed ${what}`;
  return before.seconds === after.seconds ? `edited ${what}` : `changed ${lengthOf(before)} to ${what}`;
}

async function onWhat(
  tx: Reader,
  { taskId, activity, userId }: TimerState | TimeEntryState,
  actorId: string,
) {
  const title = taskId && (await knownTask(tx.db, taskId))?.title;
  const whose = userId === actorId ? '' : ` for ${await nameOf(tx.people, userId)}`;
  return `${whose} on ${title ? `${taskId} "${title}"` : (taskId ?? activity)}`;
}

function lengthOf({ seconds }: TimeEntryState): string {
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

/** Someone who has since left the caller's projects is no longer known to them. */
async function nameOf(people: Reader['people'], userId: string): Promise<string> {
  return (await people.list()).find(({ id }) => id === userId)?.name ?? userId;
}
