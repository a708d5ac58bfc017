import type { ImportedTime } from '@tutti/events';
import type { Remark } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { groupInSlices } from '../../shared/importing/grouping.ts';
import type { Context } from '../context.ts';
import { isRevealed } from '../hidden.ts';

/** Tools round to hundredths of an hour, or to minutes. */
const SLACK_SECONDS = 60;

type Stretch = Pick<ImportedTime, 'seconds' | 'startedAt'>;

/** As long as each other or, where both have clock times, at the same time. */
function areSameHours(a: Stretch, b: Stretch): boolean {
  if (Math.abs(a.seconds - b.seconds) < SLACK_SECONDS) return true;
  if (!a.startedAt || !b.startedAt) return false;
  const lead = (Date.parse(b.startedAt) - Date.parse(a.startedAt)) / 1_000;
  return Math.min(a.seconds, lead + b.seconds) - Math.max(0, lead) > SLACK_SECONDS;
}

/**
 * The new rows whose hours seem to be here already, in any project that the caller sees. `own` are
 * the entries that other rows of the same file became, and so are different work.
 */
export async function findOverlaps(
  ctx: Context,
  arriving: readonly { row: number; entry: ImportedTime }[],
  own: ReadonlySet<number>,
): Promise<Remark[]> {
  const { db, projects, readLong } = ctx;
  const overlaps: Remark[] = [];
  for (const [userId, rows] of await groupInSlices(ctx, arriving, ({ entry }) => entry.userId)) {
    const dates = [...new Set(rows.map(({ entry }) => entry.date))].sort();
    const theirs = db
      .selectFrom('time_entries as entry')
      .leftJoin('time_imports as origin', 'origin.number', 'entry.number')
      .select([
        'entry.number',
        'entry.projectId',
        'id',
        'date',
        'seconds',
        'startedAt',
        'workedBy',
        'origin.source',
      ])
      .where((eb) => eb.and({ userId, status: 'confirmed', deleted: 0 }))
      .where((eb) => eb.between('date', dates[0] ?? '', dates.at(-1) ?? ''))
      .where(isRevealed('entry.number'))
      .orderBy('entry.number');
    const logged = await readLong(theirs);
    const unmatched = group(
      logged.filter(({ number, projectId }) => projects.includes(projectId) && !own.has(number)),
      ({ date }) => date,
    );

    for (const { row, entry } of rows) {
      const day = unmatched.get(entry.date) ?? [];
      const index = day.findIndex((other) => other.workedBy === entry.workedBy && areSameHours(entry, other));
      const [twin] = index === -1 ? [] : day.splice(index, 1);
      if (!twin) continue;
      const origin = twin.source ? `imported from ${twin.source}` : 'logged in Tutti';
      overlaps.push({
        row,
        reason: `${userId}'s time on ${entry.date} may be the same hours as ${twin.id}, ${origin}.`,
      });
    }
  }
  return overlaps.sort((a, b) => a.row - b.row);
}
