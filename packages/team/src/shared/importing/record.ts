import { type NoTables, needsNoUndo, type ToolContext, type Transaction } from '@tutti/core';
import type { EventName, EventPayload } from '@tutti/events';
import type { Row } from '@tutti/transfer/model';
import type { Import, Imported } from './schemas.ts';

/** The events that end an import. Each server that imports has its own. */
export const IMPORT_ENDS = [
  'scrum:import-finished',
  'time:import-finished',
  'economics:import-finished',
] as const;

type End = (typeof IMPORT_ENDS)[number];
type History = ToolContext['history'];

/** Ends an import's commit: lists it, if it changed anything, and gives its report. */
export async function recordImport<Own extends End>(
  tx: Pick<Transaction<NoTables, never>, 'nextId'> & {
    publish(name: NoInfer<Own>, payload: EventPayload<End>): void;
  },
  end: Own,
  { format, fileName, people }: Import<Row>,
  projects: readonly { id: string }[],
  report: Imported,
): Promise<Imported> {
  const { created, updated, added } = report;
  if (created + updated + added.entries === 0) return report;
  const { id: importId } = await tx.nextId('IMPORT');
  tx.publish(end, {
    importId,
    format,
    fileName: fileName ?? null,
    projectIds: projects.map(({ id }) => id),
    created,
    updated,
    entries: added.entries,
    people: Object.fromEntries(
      report.people.filter(({ name }) => name in people).map(({ name, userId }) => [name, userId]),
    ),
  });
  return { ...report, importId };
}

export const importRecord = <Own extends End>(end: Own) => needsNoUndo([end]);

/**
 * What someone has deleted stays deleted when its file comes again, but what went with its import may return.
 * Gives the ids of the latter among some deleted things. `made` is the event that tells of a new one.
 */
export async function takenBackWithImport(
  history: History,
  made: EventName,
  deleted: readonly { id: string }[],
) {
  const ids = new Set<unknown>(deleted.map(({ id }) => id));
  const events = await history.all([made], { about: deleted.map(({ id }) => id) });
  const takenBack = await history.takenBackAmong(events.map(({ seq }) => seq));
  const gone = events.filter(({ seq, actor }) => actor.via === 'import' && takenBack.has(seq));
  return new Set(
    gone.flatMap(({ payload }) => Object.values<unknown>(payload).filter((value) => ids.has(value))),
  );
}
