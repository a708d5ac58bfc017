import { type Given, prepared, ToolError } from '@tutti/core';
import type { TimeEntryState } from '@tutti/events';
import { group } from 'd3-array';
import { sql } from 'kysely';
import { mondayOf } from '../../shared/period.ts';
import type { Db } from '../context.ts';
import type { Tables } from '../migrations.ts';

type Time = Pick<TimeEntryState, 'userId' | 'projectId' | 'date' | 'workedBy'>;
type Part = Pick<Tables['time_weeks'], 'projectId' | 'status'>;

/** An approved part locks its project. Once all parts are approved, the week is locked in every project. */
export function locks(parts: readonly Part[], projectId: string): boolean {
  const handedIn = parts.filter(({ status }) => status !== 'open');
  const approved = handedIn.filter(({ status }) => status === 'approved');
  return approved.some((part) => part.projectId === projectId || approved.length === handedIn.length);
}

const partsOfWeek = prepared((db: Db, given: Given<{ userId: string; week: string }>) =>
  db
    .selectFrom('time_weeks')
    .select(['projectId', 'status'])
    .where('userId', '=', given('userId'))
    .where('week', '=', given('week'))
    .compile(),
);

/** Agents' own time is no part of a person's week. */
export async function isApproved(db: Db, { userId, projectId, date, workedBy }: Time): Promise<boolean> {
  return (
    workedBy === 'person' && locks(await partsOfWeek.all(db, { userId, week: mondayOf(date) }), projectId)
  );
}

const lockedWeek = ({ userId, date }: Pick<Time, 'userId' | 'date'>) =>
  `${userId}'s week of ${mondayOf(date)} is approved, and so locked.`;

export async function checkUnapproved(db: Db, time: Time): Promise<void> {
  if (!(await isApproved(db, time))) return;
  throw new ToolError('conflict', `date: ${lockedWeek(time)} An admin can send it back.`, {
    advice: 'That is review-timesheet, with the decision "return".',
  });
}

/** The same for many entries: gives what says why one is locked, if it is. */
export async function approvalLocks(db: Db): Promise<(time: Time) => string | undefined> {
  const rows = await db.selectFrom('time_weeks').select(['userId', 'week', 'projectId', 'status']).execute();
  const weeks = group(
    rows,
    ({ userId }) => userId,
    ({ week }) => week,
  );
  return (time) => {
    const parts = time.workedBy === 'person' && weeks.get(time.userId)?.get(mondayOf(time.date));
    return parts && locks(parts, time.projectId) ? lockedWeek(time) : undefined;
  };
}

const hasApprovedPart = sql<boolean>`exists (
  select 1 from time_weeks as part
  where part."userId" = time_entries."userId" and part.status = 'approved'
    and part.week <= time_entries.date and part."lastDay" >= time_entries.date
    and part."projectId" = time_entries."projectId"
)`;

export const isApprovedEntry = sql<boolean>`(time_entries."workedBy" = 'person' and ${hasApprovedPart})`;

/** 1 for an entry that needs approval and has none. */
export const awaitsApproval = sql<number>`case
  when time_entries.date >= (select since from time_approval) then case when ${hasApprovedPart} then 0 else 1 end
  else 0 end`;
