import { counted, defineBulkWork, defineUndo, needsNoUndo, PartlyUndone, ToolError } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import { entryNumberOf } from '../../shared/entry-number.ts';
import { isLocked } from '../../shared/lock.ts';
import { isApprovedEntry } from '../approval/lock.ts';
import type { Db, Tx } from '../context.ts';
import { TotalsChange } from '../totals.ts';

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

/** The first few that are not removable, and their total. Asking that of each entry would hold the lock for a second. */
function firstStaying(db: Db, range: Range) {
  const { projectId, first, last } = range;
  const changed = entriesIn(db, range).select('number').where('version', '>', 1).where('deleted', '=', 0);
  const billed = db
    .selectFrom('settled_items')
    .select(sql<number>`"entryNumber"`.as('number'))
    .where((eb) => eb.between('entryNumber', first, last));
  const approvedPeople = db
    .selectFrom('time_weeks')
    .select('userId')
    .where((eb) => eb.and({ projectId, status: 'approved' }));
  const approved = entriesIn(db, range)
    .select('number')
    .where('userId', 'in', approvedPeople)
    .where(isApprovedEntry);
  return db
    .selectFrom('time_entries')
    .select(['id', sql<number>`count(*) over ()`.as('total')])
    .where('number', 'in', changed.union(billed).union(approved))
    .where(sql<boolean>`not ${isRemovable}`)
    .orderBy('number')
    .limit(MOST_NAMED)
    .execute();
}

const takeBack = defineUndo({
  name: 'undo-imported-time',
  on: ['time:entries-imported'],
  role: 'admin',
  thing: ({ payload: { firstEntryId, lastEntryId } }) => `${firstEntryId} to ${lastEntryId}`,
  describe: ({ payload: { count, source } }) =>
    `imported ${counted(count, 'time entry', 'time entries')} from ${source}`,
  async run({ payload: { projectId, firstEntryId, lastEntryId, count } }, tx: Tx) {
    const range = { projectId, first: entryNumberOf(firstEntryId), last: entryNumberOf(lastEntryId) };
    const anyRemovable = entriesIn(tx.db, range).select('number').where(isRemovable).limit(1);
    if (!(await anyRemovable.executeTakeFirst()))
      throw new ToolError('conflict', 'All of it has been changed since, or billed or approved.');
    const { name, lockedUntil } = await tx.projects.get(projectId);
    if (lockedUntil && (await anyRemovable.where('date', '<=', lockedUntil).executeTakeFirst()))
      throw new ToolError('conflict', `${name} is locked up to ${lockedUntil}. Move the lock first.`);

    const named = await firstStaying(tx.db, range);
    const staying = named[0]?.total ?? 0;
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
    const totals = new TotalsChange();
    for (const entry of standing)
      totals.add({ projectId, entry: { ...entry, billable: entry.billable === 1 }, sign: -1 });
    await totals.write(tx.db);
    const numbers = entries.map(({ number }) => number);
    for (const table of ['time_entries', 'time_imports'] as const)
      await tx.db.deleteFrom(table).where('number', 'in', numbers).execute();
    tx.publish('time:entries-removed', { projectId, entryIds: standing.map(({ id }) => id) });
  }
  return last < range.last ? { ...range, first: last + 1 } : null;
}
