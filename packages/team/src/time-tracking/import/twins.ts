import { OWNER } from '@tutti/core';
import type { TimeRow } from '@tutti/transfer/model';
import { recognise } from '../../shared/importing/earlier-readings.ts';
import type { Roster } from '../../shared/importing/people.ts';
import type { Context } from '../context.ts';
import { isRevealed } from '../hidden.ts';

/** The entry that a row became, and the project that it first went into. */
export interface Twin {
  number: number;
  projectId: string;
}

/** A row that names no one is the importer's, and so another row when someone else imports it. */
export function cellsKeyOf({ start, cells, reference, who }: TimeRow, importerId: string): string {
  return reference ? '' : `${start.day} ${cells}${who ? '' : ` ${importerId}`}`;
}

/** The rows whose very cells came before, whoever or whatever has been renamed or mapped since. */
export async function twinsByCells(
  { db, inSlices, caller }: Context,
  rows: readonly TimeRow[],
  homes: readonly string[],
) {
  const twins = new Map<TimeRow, Twin>();
  const imported = db.selectFrom('time_imports').select(['key', 'number', 'cells']).where(isRevealed());
  if (!(await imported.limit(1).executeTakeFirst())) return twins;

  for await (const some of inSlices(rows)) {
    const slice = some.filter(({ reference }) => !reference);
    const byKey = new Map(
      slice.flatMap((row) =>
        ['', ` ${caller.actor.id}`].map((whose) => [`${row.start.day} ${row.cells}${whose}`, row]),
      ),
    );
    for (const { key, number, cells } of slice.length > 0
      ? await imported.where('cells', 'in', [...byKey.keys()]).execute()
      : []) {
      const [[projectId = ''], row] = [key.split(' ', 1), byKey.get(cells ?? '')];
      if (row && homes.includes(projectId)) twins.set(row, { number, projectId });
    }
  }
  return twins;
}

/** The rows that 0.1.0 imported. */
export async function twinsOfOld(
  ctx: Context,
  rows: readonly TimeRow[],
  homes: readonly string[],
  roster: Roster,
) {
  const old = await ctx.readLong(
    ctx.db.selectFrom('time_imports').select(['key', 'number']).where('cells', 'is', null),
  );
  const earlier = old.flatMap(({ key, number }) => {
    const [projectId = '', format, day = '', digest] = key.split(' ');
    return digest && homes.includes(projectId)
      ? { number, projectId, day, digest, origin: `${projectId} ${format}` }
      : [];
  });
  if (earlier.length === 0) return new Map<TimeRow, Twin>();

  // One person's bare hours could as well be a colleague's of the same days.
  const isTelling = rows.some(({ description, who }) => description || who !== rows[0]?.who);
  const importers = isTelling ? [...new Set([ctx.caller.actor.id, OWNER])] : [];
  const unread = () => '';
  return recognise(ctx, rows, earlier, {
    dayOf: ({ start }) => start.day,
    parts: [
      [({ who }) => roster.get(who).id, ...importers.map((id) => () => id)],
      [({ start }) => start.day],
      [({ start }) => start.clock, unread],
      [({ seconds }) => seconds],
      [({ project }) => project, unread],
      [({ task, activity }) => task || activity, ({ activity }) => activity, unread],
      [({ description }) => description, unread],
    ],
  });
}
