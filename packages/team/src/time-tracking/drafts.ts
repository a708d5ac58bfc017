import type { Db } from './context.ts';
import { LONGEST_STRETCH_SECONDS, minutesOf, overlap } from './durations.ts';
import { type Entry, toEntry } from './entries.ts';
import { entriesIn, type Filter, pageOfEntries } from './filter.ts';
import { storedEntries } from './hidden.ts';

const MOST_OVERLAPS_NAMED = 5;

/**
 * What confirming a draft would log: its length, less what its person has logged on that task and
 * day. A timer that ran twice measured two stretches, so logged time is set against each only once:
 * first against those already settled, then against the open ones in order. An agent's proposal was
 * measured by no timer, and stands whole.
 */
export function proposedSeconds(draft: Entry, day: readonly Entry[]): number {
  if (draft.source === 'agent') return draft.seconds;
  let logged = 0;
  let accountedFor = 0;
  for (const other of day.filter((entry) => isSameWork(entry, draft) && !isARunsOwn(entry))) {
    const confirmed = other.status === 'confirmed';
    if (confirmed) logged += other.seconds;
    if (other.source === draft.source && (confirmed || other.covered || other.number < draft.number)) {
      accountedFor += other.draftSeconds;
    }
  }
  return Math.max(0, draft.seconds - Math.max(0, logged - accountedFor));
}

const isARunsOwn = ({ runId, workedBy }: Entry) => runId !== null && workedBy === 'agent';

/** Whether it may be a timer that was forgotten. */
export function needsDuration({ source }: Entry, seconds: number): boolean {
  return source !== 'agent' && seconds > LONGEST_STRETCH_SECONDS;
}

type Work = Pick<Entry, 'projectId' | 'taskId' | 'activity'>;

export function isSameWork(a: Work, b: Work): boolean {
  if (a.projectId !== b.projectId || a.taskId !== b.taskId) return false;
  return a.taskId !== null || a.activity === b.activity;
}

/** All of a person's entries and drafts on one day, with the drafts that logged time has covered. */
export async function dayAround(db: Db, { userId, date }: Pick<Entry, 'userId' | 'date'>): Promise<Entry[]> {
  const rows = await storedEntries(db)
    .selectAll()
    .where('userId', '=', userId)
    .where('status', 'in', ['confirmed', 'draft'])
    .where('date', '=', date)
    .where((eb) => eb.or({ deleted: 0, covered: 1 }))
    .orderBy('number')
    .execute();
  return rows.map(toEntry);
}

export async function pageOfDrafts(db: Db, filter: Filter, page: Parameters<typeof pageOfEntries>[1]) {
  const all = entriesIn(db, filter, 'draft');
  const { items, nextCursor } = await pageOfEntries(all, page);
  const { draftCount } = await all
    .select((eb) => eb.fn.countAll<number>().as('draftCount'))
    .executeTakeFirstOrThrow();

  const drafts = [];
  for (const draft of items.map(toEntry)) {
    const day = await dayAround(db, draft);
    const seconds = proposedSeconds(draft, day);
    const overlapping = day.filter(
      (other) => other.id !== draft.id && !other.deleted && overlap(other, draft),
    );
    drafts.push({
      ...draft,
      seconds,
      durationMinutes: minutesOf(seconds),
      measuredMinutes: minutesOf(draft.seconds),
      needsDuration: needsDuration(draft, seconds),
      overlaps: overlapping.slice(0, MOST_OVERLAPS_NAMED).map(({ id }) => id),
    });
  }
  return { drafts, draftCount, nextCursor };
}
