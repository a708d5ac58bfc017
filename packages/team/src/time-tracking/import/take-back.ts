import { counted, defineBulkWork, defineUndo, needsNoUndo, PartlyUndone, ToolError } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import { entryNumberOf } from '../../shared/entry-number.ts';
import { whyClosed } from '../../shared/importing/projects.ts';
import { isLocked } from '../../shared/lock.ts';
import { isApprovedEntry } from '../approval/lock.ts';
import type { Db, Tx } from '../context.ts';
import { Tally } from './tally.ts';

/** How many entries the undoing removes itself. The rest go in slices. */
const AT_ONCE = 200;
const MOST_NAMED = 50;

const Range = z.object({ projectId: z.string(), first: z.int(), last: z.int() });
type Range = z.infer<typeof Range>;

const entriesIn = (db: Db, { first, last }: Range) =>
  db.selectFrom('time_entries').where((eb) => eb.between('number', first, last));

/** One that someone has deleted goes too, so that its row can come again. */
const isRemovable = sql<boolean>`((version = 1 or deleted = 1) and not ${isApprovedEntry}
  and not exists (select 1 from settled_items where "itemId" = time_entries.id))`;

const takeBack = defineUndo({
  name: 'undo-imported-time',
  on: ['time:entries-imported'],
  role: 'admin',
  thing: ({ payload: { firstEntryId, lastEntryId } }) => `${firstEntryId} to ${lastEntryId}`,
  describe: ({ payload: { count, source } }) =>
    `imported ${counted(count, 'time entry', 'time entries')} from ${source}`,
  async run({ payload: { projectId, firstEntryId, lastEntryId, count } }, tx: Tx) {
    const range = { projectId, first: entryNumberOf(firstEntryId), last: entryNumberOf(lastEntryId) };
    const { firstDay, staying } = await entriesIn(tx.db, range)
      .select(sql<string | null>`min(case when ${isRemovable} then date end)`.as('firstDay'))
      .select(sql<number>`count(case when not ${isRemovable} then 1 end)`.as('staying'))
      .executeTakeFirstOrThrow();
    if (firstDay === null)
      throw new ToolError('conflict', 'All of it has been changed since, or billed or approved.');
    const project = await tx.projects.get(projectId);
    if (whyClosed(project, firstDay))
      throw new ToolError(
        'conflict',
        `${project.name} is locked up to ${project.lockedUntil}. Move the lock first.`,
      );

    const changed = entriesIn(tx.db, range).select('id').where(sql<boolean>`not ${isRemovable}`);
    const named = staying > 0 ? await changed.orderBy('number').limit(MOST_NAMED).execute() : [];
    tx.publish('time:import-taken-back', { projectId, count: count - staying });
    const rest = await removeSome(tx, range, AT_ONCE);
    if (rest) await tx.bulk.begin(removeImportedTime, projectId, rest);

    const left = named.map(({ id }) => ({ thing: id, reason: `${id} has been changed since.` }));
    if (staying > MOST_NAMED)
      left.push({ thing: 'others', reason: `So have ${counted(staying - MOST_NAMED, 'other')}.` });
    return new PartlyUndone(left);
  },
});

export const importUndo = [takeBack, needsNoUndo(['time:entries-removed'])];

export const removeImportedTime = defineBulkWork({
  name: 'remove-imported-time',
  meanwhile: 'An import is being taken back, so some of its time still counts.',
  least: 50,
  state: Range,
  slice:
    async (range, { size }) =>
    (tx: Tx) =>
      removeSome(tx, range, size),
});

/** Gives what is left of the range. An entry that is edited, billed or locked meanwhile stays. */
async function removeSome(tx: Tx, range: Range, size: number): Promise<Range | null> {
  const { projectId, first } = range;
  const last = Math.min(range.last, first + size - 1);
  const project = await tx.projects.get(projectId);
  const found = await entriesIn(tx.db, { projectId, first, last }).selectAll().where(isRemovable).execute();
  // The project may have been archived with its import.
  const entries = found.filter(({ date }) => !isLocked(project, date));

  if (entries.length > 0) {
    const standing = entries.filter(({ deleted }) => !deleted);
    const tally = new Tally();
    for (const entry of standing) tally.add({ ...entry, billable: entry.billable === 1 }, -1);
    await tally.addToTotals(tx.db, projectId);
    const numbers = entries.map(({ number }) => number);
    for (const table of ['time_entries', 'time_imports'] as const)
      await tx.db.deleteFrom(table).where('number', 'in', numbers).execute();
    tx.publish('time:entries-removed', { projectId, entryIds: standing.map(({ id }) => id) });
  }
  return last < range.last ? { ...range, first: last + 1 } : null;
}
