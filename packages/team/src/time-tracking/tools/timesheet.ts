import { defineTool, NextCursor, paging } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { pageOfDrafts } from '../drafts.ts';
import { hoursOf } from '../durations.ts';
import { present, toEntry } from '../entries.ts';
import { entriesIn, pageOfEntries, readFilter, SHORT_PAGE } from '../filter.ts';
import { Draft, filterArguments, ListedEntry, Totals } from '../schemas.ts';
import { sumTime, totalOf } from '../totals.ts';

const DRAFTS_ON_A_TIMESHEET = 10;

export const getTimesheet = defineTool({
  name: 'get-timesheet',
  description:
    'Get logged time, newest first, with totals over the whole range and not just this page. With no arguments: all time, everyone, every project. Drafts are listed apart and count for nothing.',
  effect: 'reads',
  input: z.strictObject({ ...filterArguments, ...paging(SHORT_PAGE) }),
  output: Totals.extend({
    userId: z.string().nullable().describe('Whose it is; null for everyone.'),
    entries: z.array(ListedEntry),
    nextCursor: NextCursor,
    drafts: z.array(Draft).describe('The newest drafts. list-time-drafts has them all.'),
    draftCount: z.int(),
  }),
  async run(input, ctx: Context) {
    const filter = await readFilter(ctx, input);
    const totals = totalOf(await sumTime(ctx.db, filter));
    const { items, nextCursor } = await pageOfEntries(entriesIn(ctx.db, filter), input);
    const { drafts, draftCount } = await pageOfDrafts(ctx.db, filter, { limit: DRAFTS_ON_A_TIMESHEET });

    const { projectIds, userId = 'everyone', startDate, endDate } = filter;
    ctx.afterwards((tx) =>
      tx.publish('time:timesheet-generated', {
        projectId: projectIds.length === 1 ? projectIds[0] : undefined,
        userId,
        period: startDate || endDate ? `${startDate ?? '..'}/${endDate ?? '..'}` : 'all time',
        totalHours: hoursOf(totals.totalMinutes * 60),
      }),
    );
    const entries = items.map(toEntry).map(present);
    return { ...totals, userId: filter.userId ?? null, entries, nextCursor, drafts, draftCount };
  },
});

export const listTimeDrafts = defineTool({
  name: 'list-time-drafts',
  description:
    'List the drafts that timers left, newest first, each with what confirming it would log. Confirm with confirm-time-entry, or dismiss with delete-time-entry.',
  effect: 'reads',
  input: z.strictObject({ ...filterArguments, ...paging(40) }),
  output: z.object({ drafts: z.array(Draft), draftCount: z.int(), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    return pageOfDrafts(ctx.db, await readFilter(ctx, input), input);
  },
});
