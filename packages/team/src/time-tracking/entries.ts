import { isDeepStrictEqual } from 'node:util';
import { gathered, insertRows, ToolError } from '@tutti/core';
import { type Actor, TimeEntryState } from '@tutti/events';
import { checkUnlocked } from '../shared/lock.ts';
import { checkUnsettled } from '../shared/settled.ts';
import { checkUnapproved } from './approval/lock.ts';
import type { Db, Tx } from './context.ts';
import { minutesOf } from './durations.ts';
import { storedEntries } from './hidden.ts';
import type { Tables } from './migrations.ts';
import { checkAgentMayWrite } from './ownership.ts';
import { moveTotals } from './totals.ts';

export type Entry = Omit<Tables['time_entries'], 'billable' | 'covered' | 'deleted'> & {
  covered: boolean;
  billable: boolean;
  deleted: boolean;
};

/** What sets time that was typed in apart from a timer's. */
export function typedBy({ run }: Actor) {
  return {
    status: 'confirmed',
    source: 'typed',
    runId: run ?? null,
    startedAt: null,
    endedAt: null,
  } as const;
}

export function toEntry<Row extends Tables['time_entries']>({ billable, covered, deleted, ...row }: Row) {
  return { billable: billable === 1, covered: covered === 1, deleted: deleted === 1, ...row };
}

export function present<Shown extends Entry>(entry: Shown) {
  return { durationMinutes: minutesOf(entry.seconds), ...entry };
}

/** An entry or draft, deleted or not. */
export async function getEntry(tx: Tx, entryId: string): Promise<Entry> {
  const row = await storedEntries(tx.db).selectAll().where('id', '=', entryId).executeTakeFirst();
  if (row && tx.projects.includes(row.projectId)) return toEntry(row);
  throw new ToolError('not_found', `entryId: there is no time entry ${entryId}.`, {
    advice: 'get-timesheet lists them.',
  });
}

const insertEntry = gathered('time_entries', (db: Db, rows: Tables['time_entries'][]) =>
  insertRows(db, 'time_entries', rows),
);

export async function addEntry(tx: Tx, state: TimeEntryState): Promise<Entry> {
  const draftSeconds = state.status === 'draft' ? state.seconds : 0;
  const entry = {
    ...state,
    ...(await tx.nextId('ENTRY')),
    draftSeconds,
    covered: false,
    deleted: false,
    deletedAt: null,
    lockedTitle: null,
    version: 1,
  };
  await insertEntry(tx.db, toRow(entry));
  await record(tx, entry, null);
  return entry;
}

/** Edits, confirms, deletes or restores. A change that changes nothing leaves no trace. */
export async function changeEntry(tx: Tx, previous: Entry, changed: Entry): Promise<Entry> {
  if (isDeepStrictEqual(changed, previous)) return previous;

  const deletedAt = changed.deleted ? tx.now.toISOString() : null;
  const entry = { ...changed, deletedAt, version: previous.version + 1 };
  await tx.db.updateTable('time_entries').set(toRow(entry)).where('number', '=', entry.number).execute();
  await record(tx, entry, previous);
  return entry;
}

async function record(tx: Tx, entry: Entry, previous: Entry | null): Promise<void> {
  const [before, after] = [stateOf(previous), stateOf(entry)];
  for (const state of [before, after]) checkAgentMayWrite(tx.actor, state);
  if (before?.status === 'confirmed') {
    await count(tx, before, -1);
    await checkUnsettled(tx.db, entry.id, 'entryId');
  }
  if (after?.status === 'confirmed') await count(tx, after, 1);

  const { id: entryId, projectId, userId, seconds, date, version } = entry;
  tx.publish(eventFor(entry, previous), {
    entryId,
    projectId,
    taskId: entry.taskId ?? undefined,
    userId,
    minutes: minutesOf(seconds),
    seconds,
    date,
    version,
    before,
    after,
  });
}

/** Every change of logged time comes through here, so this is where a lock holds. */
async function count(tx: Tx, time: TimeEntryState, sign: 1 | -1): Promise<void> {
  checkUnlocked(await tx.projects.get(time.projectId), time.date);
  await checkUnapproved(tx.db, time);
  await moveTotals(tx.db, time, sign);
}

function eventFor(entry: Entry, previous: Entry | null) {
  const kind = entry.status === 'draft' ? 'draft' : 'entry';
  if (previous?.status !== entry.status) return kind === 'draft' ? 'time:draft-created' : 'time:entry-logged';
  if (entry.deleted) return `time:${kind}-deleted` as const;
  return previous.deleted ? (`time:${kind}-restored` as const) : (`time:${kind}-updated` as const);
}

export function stateOf(entry: Entry | null): TimeEntryState | null {
  return entry && !entry.deleted ? TimeEntryState.parse(entry) : null;
}

function toRow(entry: Entry): Tables['time_entries'] {
  const { billable, covered, deleted } = entry;
  return { ...entry, billable: Number(billable), covered: Number(covered), deleted: Number(deleted) };
}
