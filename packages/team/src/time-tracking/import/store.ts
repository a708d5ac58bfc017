import { batches } from '@tutti/core';
import type { ImportedTime } from '@tutti/events';
import { group } from 'd3-array';
import { type Pace } from '../../shared/importing/pace.ts';
import type { Db, Tx } from '../context.ts';
import { moveTotals } from '../totals.ts';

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
      .execute();
    for (const { key, number } of rows) numbers.set(key.slice(projectId.length + 1), number);
  }
  return numbers;
}

/** Adds a project's new entries in bulk, and tells of them all in one event. */
export async function addImported(
  tx: Tx,
  { projectId, source }: { projectId: string; source: string },
  entries: readonly ImportedTime[],
  pace: Pace,
): Promise<void> {
  if (entries.length === 0) return;
  const last = await tx.nextId('ENTRY', entries.length);
  const first = last.number - entries.length + 1;

  let next = first;
  for await (const batch of pace.over(entries)) {
    const rows = batch.map((entry, index) => ({
      number: next + index,
      id: `ENTRY-${next + index}`,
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
      startedAt: entry.startedAt,
      endedAt: entry.startedAt && new Date(Date.parse(entry.startedAt) + entry.seconds * 1_000).toISOString(),
      draftSeconds: 0,
      covered: 0,
      deleted: 0,
      version: 1,
    }));
    const keys = batch.map(({ identity }, index) => ({
      number: next + index,
      key: keyIn(projectId, identity),
      source,
    }));
    await tx.db.insertInto('time_entries').values(rows).execute();
    await tx.db.insertInto('time_imports').values(keys).execute();
    next += batch.length;
  }

  const alike = group(
    entries,
    (entry) => `${entry.date.slice(0, 7)} ${entry.workedBy} ${entry.billable} ${entry.userId}`,
  );
  for (const group of alike.values()) {
    const [one] = group;
    if (one) await moveTotals(tx.db, { ...one, projectId, seconds: secondsOf(group) }, 1, group.length);
  }
  tx.publish('time:entries-imported', {
    projectId,
    source,
    count: entries.length,
    seconds: secondsOf(entries),
    firstEntryId: `ENTRY-${first}`,
    lastEntryId: last.id,
  });
}

export function secondsOf(entries: readonly { seconds: number }[]): number {
  return entries.reduce((sum, { seconds }) => sum + seconds, 0);
}
