import { Envelope } from '@tutti/events';
import { batches } from '../batches.ts';
import type { Database } from '../engines/engine.ts';
import { type Given, prepared } from '../prepared.ts';
import type { LogTables } from './log-tables.ts';

type Restored = LogTables['restored_versions'];

/** Those of the events that have been taken back, by an undoing that has not been taken back in turn. */
export async function takenBackAmong(db: Database, seqs: readonly number[]): Promise<Set<number>> {
  const undoings = [];
  for (const batch of batches(seqs)) {
    const query = db.withTables<LogTables>().selectFrom('events').select(['undoes', 'body']);
    for (const { undoes, body } of await query.where('undoes', 'in', batch).execute())
      undoings.push({ undone: Number(undoes), event: Envelope.parse(JSON.parse(body)) });
  }
  if (undoings.length === 0) return new Set();

  // One undoing may publish several events, of which only the change itself can be taken back.
  const reversed = await takenBackAmong(
    db,
    undoings.map(({ event }) => event.seq),
  );
  const voided = new Set(
    undoings.filter(({ event }) => reversed.has(event.seq)).map(({ event }) => event.spanId),
  );
  return new Set(undoings.filter(({ event }) => !voided.has(event.spanId)).map(({ undone }) => undone));
}

/** Those of the traces in which anything was ever taken back. */
export async function tracesWithUndoing(db: Database, traceIds: readonly string[]): Promise<string[]> {
  if (traceIds.length === 0) return [];
  const rows = await db
    .withTables<LogTables>()
    .selectFrom('events')
    .innerJoin('events as undoing', 'undoing.undoes', 'events.seq')
    .select('events.traceId')
    .distinct()
    .where('events.traceId', 'in', traceIds)
    .execute();
  return rows.map(({ traceId }) => traceId);
}

const restoredAs = prepared((db: Database, given: Given<Omit<Restored, 'sameAs'>>) =>
  db
    .withTables<LogTables>()
    .selectFrom('restored_versions')
    .select('sameAs')
    .where('thing', '=', given('thing'))
    .where('version', '=', given('version'))
    .compile(),
);

const insertRestored = prepared((db: Database, given: Given<Restored>) =>
  db
    .withTables<LogTables>()
    .insertInto('restored_versions')
    .values({ thing: given('thing'), version: given('version'), sameAs: given('sameAs') })
    .onConflict((row) => row.columns(['thing', 'version']).doUpdateSet({ sameAs: given('sameAs') }))
    .compile(),
);

/** The earlier version that an undoing brought back as this one, or else this one. */
export async function originalVersion(db: Database, thing: string, version: number): Promise<number> {
  return (await restoredAs.first(db, { thing, version }))?.sameAs ?? version;
}

export async function noteRestored(db: Database, { thing, version, sameAs }: Restored): Promise<void> {
  await insertRestored.all(db, { thing, version, sameAs: await originalVersion(db, thing, sameAs) });
}
