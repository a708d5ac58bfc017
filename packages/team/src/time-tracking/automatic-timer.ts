import type { Envelope } from '@tutti/events';
import type { Tx } from './context.ts';
import { changeEntry, toEntry } from './entries.ts';
import { storedEntries } from './hidden.ts';

/**
 * When the move behind an event was first made, and whether the event unmakes it. An undoing can be
 * taken back too, which makes the move again.
 */
export async function originOf(tx: Tx, event: Envelope): Promise<{ at: Date; isUnmade: boolean }> {
  if (!event.undoes) return { at: new Date(event.at), isUnmade: false };
  const { at, isUnmade } = await originOf(tx, await tx.history.event(event.undoes.seq));
  return { at, isUnmade: !isUnmade };
}

/** The longest run whose drafts are looked for, at one a day. */
const MOST_DAYS = 366;

/**
 * Dismisses the drafts that an automatic timer left as it stopped, and says since when it must run to
 * measure that time again. What a person has confirmed or dismissed stays as they left it.
 */
export async function reopenRun(
  tx: Tx,
  work: { taskId: string; userId: string },
  stoppedAt: Date,
): Promise<Date> {
  const rows = await storedEntries(tx.db)
    .selectAll()
    .where((eb) => eb.and({ ...work, source: 'automatic' }))
    .where('startedAt', '<=', stoppedAt.toISOString())
    .orderBy('number', 'desc')
    .limit(MOST_DAYS)
    .execute();

  let since = stoppedAt;
  let laterDay: string | undefined;
  for (const entry of rows.map(toEntry)) {
    // Entries keep whole seconds, and a run has one entry for each day.
    const adjoins =
      Math.abs(Date.parse(entry.endedAt ?? '') - since.getTime()) <= 1_000 && entry.date !== laterDay;
    if (!adjoins || entry.status !== 'draft' || entry.deleted || !entry.startedAt) break;
    await changeEntry(tx, entry, { ...entry, deleted: true });
    since = new Date(entry.startedAt);
    laterDay = entry.date;
  }
  return since;
}
