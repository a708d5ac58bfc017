import { hasRole, pageOf, readCursor } from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import { firstOpenDay } from '../shared/lock.ts';
import type { Context } from './context.ts';
import { everythingIn, type Filter, withTitles } from './filter.ts';

/** The deleted entries and dismissed drafts that the caller could bring back now. */
export async function restorableIn({ db, caller, projects }: Context, filter: Filter) {
  const open = hasRole(caller, 'member') ? (await projects.list()).filter(({ archived }) => !archived) : [];
  return everythingIn(db, filter)
    .where('deleted', '=', sql.lit(1))
    .where('covered', '=', 0)
    .where((eb) =>
      eb.or(
        open.map((project) => eb('projectId', '=', project.id).and('date', '>=', firstOpenDay(project, ''))),
      ),
    )
    .$if(!hasRole(caller, 'admin'), (all) => all.where('userId', '=', caller.actor.id));
}

/** The latest deletion first, and last those whose time is not known. */
export async function pageOfDeleted(
  entries: ReturnType<typeof everythingIn>,
  { limit, cursor }: { limit: number; cursor?: string | undefined },
) {
  const when = sql<string>`coalesce("deletedAt", '')`;
  const after = readCursor(cursor, z.tuple([z.iso.datetime().or(z.literal('')), z.int()]));
  const rest = after ? entries.where(sql<boolean>`(${when}, number) < (${sql.join(after)})`) : entries;
  const rows = await withTitles(rest)
    .orderBy(when, 'desc')
    .orderBy('number', 'desc')
    .limit(limit + 1)
    .execute();
  return pageOf(rows, limit, ({ deletedAt, number }) => [deletedAt ?? '', number]);
}
