import { batches, insertRows, ToolError } from '@tutti/core';
import type { ImportedTime } from '@tutti/events';
import { approvalLocks } from '../approval/lock.ts';
import type { Db, Tx } from '../context.ts';
import { addEntry } from '../entries.ts';
import { isRevealed } from '../hidden.ts';
import type { Tally } from './tally.ts';

/** A row is known in the project that it first went into, however its entry has changed since. */
const keyIn = (projectId: string, identity: string) => `${projectId} ${identity}`;

/** By identity, the numbers of the entries that rows became when they were imported before. */
export async function importedBefore(db: Db, projectId: string, identities: readonly string[]) {
  const numbers = new Map<string, number>();
  for (const batch of batches(identities, 2_000)) {
    const keys = batch.map((identity) => keyIn(projectId, identity));
    const rows = await db
      .selectFrom('time_imports')
      .select(['key', 'number'])
      .where('key', 'in', keys)
      .where(isRevealed())
      .execute();
    for (const { key, number } of rows) numbers.set(key.slice(projectId.length + 1), number);
  }
  return numbers;
}

/** Where some new entries come from, and the number of the first. The others follow it. */
export interface Run {
  projectId: string;
  source: string;
  first: number;
}

export async function writeEntries(
  db: Db,
  { projectId, source, first }: Run,
  entries: readonly (ImportedTime & { cells?: string })[],
): Promise<void> {
  const rows = entries.map((entry, index) => ({
    number: first + index,
    id: `ENTRY-${first + index}`,
    projectId,
    userId: entry.userId,
    taskId: entry.taskId,
    activity: entry.activity,
    description: entry.description,
    billable: Number(entry.billable),
    date: entry.date,
    seconds: entry.seconds,
    workedBy: entry.workedBy,
    status: 'confirmed' as const,
    source: 'import' as const,
    runId: null,
    startedAt: entry.startedAt,
    endedAt: entry.startedAt && new Date(Date.parse(entry.startedAt) + entry.seconds * 1_000).toISOString(),
    draftSeconds: 0,
    covered: 0,
    deleted: 0,
    deletedAt: null,
    lockedTitle: null,
    version: 1,
  }));
  const keys = entries.map(({ identity, cells = '' }, index) => ({
    number: first + index,
    key: keyIn(projectId, identity),
    source,
    cells,
  }));
  await insertRows(db, 'time_entries', rows);
  await insertRows(db, 'time_imports', keys);
}

/** Counts a project's new entries into the running sums, and tells of them all in one event. */
export async function announceEntries(
  tx: Tx,
  { projectId, source, first }: Run,
  tally: Tally,
): Promise<void> {
  if (tally.count === 0) return;
  const approved = tally.weeks.map(await approvalLocks(tx.db)).find(Boolean);
  if (approved) throw new ToolError('conflict', approved);
  await tally.totals.write(tx.db);
  tx.publish('time:entries-imported', {
    projectId,
    source,
    count: tally.count,
    seconds: tally.seconds,
    firstEntryId: `ENTRY-${first}`,
    lastEntryId: `ENTRY-${first + tally.count - 1}`,
  });
}

export async function addDraft(
  tx: Tx,
  projectId: string,
  source: string,
  { identity, ...time }: ImportedTime,
): Promise<void> {
  const { number } = await addEntry(tx, {
    ...time,
    projectId,
    status: 'draft',
    source: 'import',
    runId: null,
    endedAt: null,
  });
  await insertRows(tx.db, 'time_imports', [{ number, key: keyIn(projectId, identity), source, cells: '' }]);
}
