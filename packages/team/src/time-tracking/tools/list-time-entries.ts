import { cursorAt, defineTool, NextCursor, paging, readCursor, ToolError } from '@tutti/core';
import { WorkedBy } from '@tutti/events';
import { z } from 'zod';
import { DeletedAt, OnlyDeleted } from '../../shared/deleted.ts';
import { entryNumberOf } from '../../shared/entry-number.ts';
import type { Context } from '../context.ts';
import { present, toEntry } from '../entries.ts';
import { entriesIn, pageOfEntries, projectsOf, readFilter, SHORT_PAGE } from '../filter.ts';
import { storedEntries } from '../hidden.ts';
import { pageOfDeleted, restorableIn } from '../restorable.ts';
import { Entry, EntryId, filterArguments, ListedEntry } from '../schemas.ts';

const bulkPaging = {
  cursor: paging().cursor,
  limit: z.int().min(1).max(5_000).default(SHORT_PAGE).describe('How many to return at most.'),
};

export const listTimeEntries = defineTool({
  name: 'list-time-entries',
  description:
    'Page through confirmed time in bulk, newest first. For totals and drafts, use get-timesheet. With deleted, dismissed drafts are listed too.',
  effect: 'reads',
  input: z.strictObject({
    ...filterArguments,
    billable: z.boolean().optional().describe('Only billable time, or only the rest.'),
    workedBy: WorkedBy.optional().describe("Only people's time, or only agents'."),
    deleted: OnlyDeleted,
    oldestFirst: z.boolean().optional().describe('Not with deleted.'),
    ...bulkPaging,
  }),
  output: z.object({
    entries: z.array(ListedEntry.extend({ deletedAt: DeletedAt })),
    nextCursor: NextCursor,
  }),
  async run({ billable, workedBy, deleted, ...input }, ctx: Context) {
    if (deleted && input.oldestFirst)
      throw new ToolError('invalid_argument', 'oldestFirst: cannot be used with deleted.');
    const filter = await readFilter(ctx, input);
    let entries = deleted ? await restorableIn(ctx, filter) : entriesIn(ctx.db, filter);
    if (billable !== undefined) entries = entries.where('billable', '=', Number(billable));
    if (workedBy !== undefined) entries = entries.where('workedBy', '=', workedBy);
    const { items, nextCursor } = await (deleted ? pageOfDeleted : pageOfEntries)(entries, input);
    return { entries: items.map(toEntry).map(present), nextCursor };
  },
});

const EntryNumber = EntryId.refine(
  (id) => /^ENTRY-\d{1,9}$/.test(id),
  'must be an id such as ENTRY-1',
).transform(entryNumberOf);

const Hours = Entry.pick({
  id: true,
  userId: true,
  taskId: true,
  date: true,
  seconds: true,
  workedBy: true,
  billable: true,
});

export const listImportedTime = defineTool({
  name: 'list-imported-time',
  description:
    'Page through the entries that a time:entries-imported event tells of. Those that have changed since are left out, as they have events of their own.',
  effect: 'reads',
  input: z.strictObject({ firstEntryId: EntryNumber, lastEntryId: EntryNumber, ...bulkPaging }),
  output: z.object({ entries: z.array(Hours), nextCursor: NextCursor }),
  async run({ firstEntryId, lastEntryId, cursor, limit }, ctx: Context) {
    const [after = firstEntryId - 1] = readCursor(cursor, z.tuple([z.int()])) ?? [];
    // A page is a stretch of numbers, so that no plan of the database's can read beyond it.
    const through = Math.min(after + limit, lastEntryId);
    const rows = await storedEntries(ctx.db)
      .select(['id', 'userId', 'taskId', 'date', 'seconds', 'workedBy', 'billable'])
      .where((eb) => eb.and({ source: 'import', version: 1 }).and(eb.between('number', after + 1, through)))
      .where('projectId', 'in', projectsOf(await readFilter(ctx, {})))
      .orderBy('number')
      .execute();
    const nextCursor = through < lastEntryId ? cursorAt([through]) : null;
    return { entries: rows.map((row) => ({ ...row, billable: row.billable === 1 })), nextCursor };
  },
});
