import { defineView } from '@tutti/core';
import { sql } from 'kysely';
import { awaitsApproval } from './approval/lock.ts';
import type { Context } from './context.ts';
import { storedEntries } from './hidden.ts';
import { currentTitle } from './locked-titles.ts';

/**
 * People's billable time that nothing has settled. These are queries yet to be run, so that a statement can
 * run them in its own transaction, and bill the entries as they are and not as it has last heard of them.
 */
export const unbilledTimeView = defineView({
  server: 'time-tracking',
  name: 'unbilled-time',
  queries({ db, projects }: Pick<Context, 'db' | 'projects'>) {
    const unbilled = (projectId: string) =>
      storedEntries(db)
        .where((eb) => eb.and({ workedBy: 'person', billable: 1, deleted: 0 }))
        .where('projectId', '=', projects.includes(projectId) ? projectId : '')
        .where((eb) =>
          eb.not(
            eb.exists(
              eb.selectFrom('settled_items').select('itemId').whereRef('itemId', '=', 'time_entries.id'),
            ),
          ),
        );

    return {
      /** Entries and drafts, oldest first: those of a period, and those of some days besides. */
      entries: (
        projectId: string,
        { startDate, endDate }: { startDate: string; endDate: string },
        days: readonly string[],
      ) =>
        unbilled(projectId)
          .select([
            'id',
            'number',
            'userId',
            'date',
            'seconds',
            'status',
            'taskId',
            'activity',
            'description',
            'runId',
          ])
          .select((eb) => eb.fn.coalesce('lockedTitle', currentTitle).as('taskTitle'))
          .select(awaitsApproval.as('awaitsApproval'))
          .where('status', 'in', ['confirmed', 'draft'])
          .where((eb) => eb.between('date', startDate, endDate).or('date', 'in', [startDate, ...days]))
          .orderBy('date')
          .orderBy('number'),

      /** Confirmed time by the day. */
      daysBefore: (projectId: string, day: string) =>
        unbilled(projectId)
          .select(['date', sql<number>`sum(seconds)`.as('seconds'), sql<number>`count(*)`.as('count')])
          .where('status', '=', 'confirmed')
          .where('date', '<', day)
          .groupBy('date'),
    };
  },
});

/** Queries yet to be run too, so that the ledger can take in an import without its rows leaving the database. */
export const importedTimeView = defineView({
  server: 'time-tracking',
  name: 'imported-time',
  queries: ({ db, projects }: Pick<Context, 'db' | 'projects'>) => ({
    /** A stretch of an import's entries, without those that have changed since and so have events of their own. */
    entries: (projectId: string, first: number, last: number) =>
      storedEntries(db)
        .select(['id as entryId', 'version', 'projectId', 'userId', 'taskId', 'runId'])
        .select(['date', 'seconds', 'workedBy', 'billable'])
        .where((eb) => eb.and({ source: 'import', version: 1 }).and(eb.between('number', first, last)))
        .where('projectId', '=', projects.includes(projectId) ? projectId : ''),
  }),
});

/** Whether the entry behind a row that is shaped as a settled item is still billable, and of that project, day and length. */
export const isUnchangedEntry = (item: string) => sql<boolean>`exists (
  select 1 from time_entries as entry
  where entry.id = ${sql.ref(`${item}.itemId`)} and entry."projectId" = ${sql.ref(`${item}.projectId`)}
    and entry.date = ${sql.ref(`${item}.date`)} and entry.seconds = ${sql.ref(`${item}.quantity`)}
    and entry.billable = 1 and entry.deleted = 0 and entry.status = 'confirmed' and entry."workedBy" = 'person'
)`;
