import type { ImportedTime } from '@tutti/events';
import type { Remark } from '@tutti/transfer/model';
import { groupInSlices } from '../../shared/importing/grouping.ts';
import type { Context } from '../context.ts';
import { isRevealed } from '../hidden.ts';

/** Tools round to hundredths of an hour, or to minutes. */
const SLACK_SECONDS = 60;

type Stretch = Pick<ImportedTime, 'seconds' | 'startedAt' | 'workedBy'>;

/** As long as each other or, where both have clock times, at the same time. */
function areSameHours(a: Stretch, b: Stretch): boolean {
  if (Math.abs(a.seconds - b.seconds) < SLACK_SECONDS) return true;
  if (!a.startedAt || !b.startedAt) return false;
  const lead = (Date.parse(b.startedAt) - Date.parse(a.startedAt)) / 1_000;
  return Math.min(a.seconds, lead + b.seconds) - Math.max(0, lead) > SLACK_SECONDS;
}

/** An entry is the twin of one row at most, so it leaves its day. */
function takeTwin<Entry extends Stretch>(day: Entry[], row: Stretch): Entry | undefined {
  const index = day.findIndex((entry) => entry.workedBy === row.workedBy && areSameHours(row, entry));
  return index === -1 ? undefined : day.splice(index, 1)[0];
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
    const unmatched = await groupInSlices(ctx, logged, ({ number, projectId, date }) =>
      projects.includes(projectId) && !own.has(number) ? date : null,
    );

    for await (const slice of logged.length > 0 ? ctx.inSlices(rows) : []) {
      for (const { row, entry } of slice) {
        const twin = takeTwin(unmatched.get(entry.date) ?? [], entry);
        if (!twin) continue;
        const origin = twin.source ? `imported from ${twin.source}` : 'logged in Tutti';
        overlaps.push({
          row,
          reason: `${userId}'s time on ${entry.date} may be the same hours as ${twin.id}, ${origin}.`,
        });
      }
    }
  }
  return overlaps.sort((a, b) => a.row - b.row);
}
