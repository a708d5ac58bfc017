import { Envelope } from '@tutti/events';
import { batches } from '../batches.ts';
import type { Database } from '../engines/engine.ts';
import { insertRows } from '../prepared.ts';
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

export async function projectsOfEvents(db: Database, seqs: readonly number[]): Promise<string[]> {
  const projects = db.withTables<LogTables>().selectFrom('events').select('projectId').distinct();
  const rows = [];
  for (const batch of batches(seqs)) rows.push(...(await projects.where('seq', 'in', batch).execute()));
  return rows.flatMap(({ projectId }) => projectId ?? []);
}

/** Which earlier version each undoing brought back. It is read at once for all the things of an undoing, and written at once. */
export class RestoredVersions {
  readonly #known = new Map<string, number>();
  readonly #noted = new Map<string, Restored>();

  static async of(db: Database, things: readonly string[]): Promise<RestoredVersions> {
    const versions = new RestoredVersions();
    const stored = db.withTables<LogTables>().selectFrom('restored_versions').selectAll();
    for (const batch of batches([...new Set(things)])) {
      for (const { thing, version, sameAs } of await stored.where('thing', 'in', batch).execute())
        versions.#known.set(`${thing} ${version}`, sameAs);
    }
    return versions;
  }

  /** The earlier version that an undoing brought back as this one, or else this one. */
  original(thing: string, version: number): number {
    return this.#known.get(`${thing} ${version}`) ?? version;
  }

  note({ thing, version, sameAs }: Restored): void {
    const row = { thing, version, sameAs: this.original(thing, sameAs) };
    this.#known.set(`${thing} ${version}`, row.sameAs);
    this.#noted.set(`${thing} ${version}`, row);
  }

  write(db: Database): Promise<void> {
    const rows = [...this.#noted.values()];
    return insertRows(db.withTables<LogTables>(), 'restored_versions', rows, {
      replacing: ['thing', 'version'],
    });
  }
}
