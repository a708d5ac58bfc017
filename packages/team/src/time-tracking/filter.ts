import { pageOf, readCursor } from '@tutti/core';
import type { TimeEntryState } from '@tutti/events';
import { z } from 'zod';
import { checkPeriod } from '../shared/period.ts';
import type { Context, Db } from './context.ts';
import { storedEntries } from './hidden.ts';
import { currentTitle } from './locked-titles.ts';
import type { filterArguments } from './schemas.ts';
import { storedTaskId } from './tasks.ts';

/** Which time a read is about. */
export interface Filter {
  projectIds: readonly string[];
  userId?: string | undefined;
  taskId?: string | undefined;
  startDate?: string | undefined;
  endDate?: string | undefined;
}

export async function readFilter(
  ctx: Context,
  { startDate, endDate, ...input }: z.output<z.ZodObject<typeof filterArguments>>,
): Promise<Filter> {
  checkPeriod(startDate, endDate);
  return {
    projectIds: (await ctx.projects.scope(input.projectName)).map(({ id }) => id),
    userId: input.userId && (await ctx.people.get(input.userId)).id,
    taskId: input.taskId && (await storedTaskId(ctx, input.taskId)),
    startDate,
    endDate,
  };
}

export function entriesIn(db: Db, filter: Filter, status: TimeEntryState['status'] = 'confirmed') {
  return everythingIn(db, filter).where('status', '=', status).where('deleted', '=', 0);
}

/** Entries and drafts, deleted or not. */
export function everythingIn(db: Db, filter: Filter) {
  let query = storedEntries(db).where('projectId', 'in', projectsOf(filter));
  if (filter.userId) query = query.where('userId', '=', filter.userId);
  if (filter.taskId) query = query.where('taskId', '=', filter.taskId);
  if (filter.startDate) query = query.where('date', '>=', filter.startDate);
  if (filter.endDate) query = query.where('date', '<=', filter.endDate);
  return query;
}

/** Never empty, since PostgreSQL refuses `in ()`. */
export function projectsOf({ projectIds }: Filter): readonly string[] {
  return projectIds.length > 0 ? projectIds : [''];
}

/** Up to this many entries a page must fit a model's context, so long notes end it early. */
export const SHORT_PAGE = 50;
const NOTE_CHARACTERS_ON_A_SHORT_PAGE = 4_000;

export function withTitles(entries: ReturnType<typeof entriesIn>) {
  return entries.selectAll().select((eb) => eb.fn.coalesce('lockedTitle', currentTitle).as('taskTitle'));
}

const Position = z.tuple([z.iso.date(), z.int()]);

/** Newest first unless asked otherwise, with their tasks' titles. */
export async function pageOfEntries(
  entries: ReturnType<typeof entriesIn>,
  {
    limit,
    cursor,
    oldestFirst,
  }: { limit: number; cursor?: string | undefined; oldestFirst?: boolean | undefined },
) {
  const [beyond, direction] = oldestFirst ? (['>', 'asc'] as const) : (['<', 'desc'] as const);
  const after = readCursor(cursor, Position);
  const rest = after
    ? entries.where((eb) => eb(eb.refTuple('date', 'number'), beyond, eb.tuple(...after)))
    : entries;
  const rows = await withTitles(rest)
    .select((eb) =>
      eb
        .selectFrom('settled_items')
        .select('standing')
        .whereRef('itemId', '=', 'time_entries.id')
        .as('standing'),
    )
    .orderBy('date', direction)
    .orderBy('number', direction)
    .limit(limit + 1)
    .execute();

  let characters = 0;
  const fitting = rows.filter(
    ({ description }) => (characters += description.length) <= NOTE_CHARACTERS_ON_A_SHORT_PAGE,
  );
  const size = limit > SHORT_PAGE ? limit : Math.min(limit, fitting.length);
  const entriesShown = rows.map(({ standing, ...row }) => ({ ...row, ...(standing && { isSettled: true }) }));
  return pageOf(entriesShown, size, ({ date, number }) => [date, number]);
}
