import type { NoTables, RevertReport, Transaction } from '@tutti/core';
import { type Envelope, isOneOf } from '@tutti/events';
import type { Context } from './context.ts';

// An import also adds projects, clients and people. Those cannot be deleted, so taking it back archives them.

const ARRIVALS = [
  'workspace:project-created',
  'workspace:project-updated',
  'workspace:client-created',
  'workspace:client-updated',
  'workspace:person-added',
  'workspace:person-updated',
] as const;

type Arrival = Envelope<(typeof ARRIVALS)[number]>;
type Tx = Omit<Transaction<NoTables, 'workspace:import-taken-back'>, 'db' | 'as'>;

const idOf = ({ payload }: Arrival) => payload.after?.id ?? '';

/** What an import added or restored, and no one has used since. */
export async function unusedSince(ctx: Context, finished: Envelope): Promise<Arrival[]> {
  if (!ctx.projects.includes(null)) return [];
  const arrivals = (await ctx.history.all(ARRIVALS, { traceId: finished.traceId })).filter(
    ({ payload: { before, after } }) =>
      // An unnamed project stays, to take the next name as it would have.
      (!before || before.archived) && after && !after.archived && !('named' in after && !after.named),
  );
  const unused = new Map(arrivals.map((arrival) => [idOf(arrival), arrival]));
  for (const { userId } of await ctx.db.selectFrom('sessions').select('userId').distinct().execute())
    unused.delete(userId);

  for await (const page of ctx.history.pagesAfter(finished.seq)) {
    if (unused.size === 0) break;
    const uses = page.filter((event) => event.traceId !== finished.traceId && isUse(event));
    const takenBack = await ctx.history.takenBackAmong(uses.map(({ seq }) => seq));
    for (const { seq, actor, payload } of uses)
      if (!takenBack.has(seq)) for (const text of [actor.id, ...textsIn(payload)]) unused.delete(text);
  }
  return [...unused.values()];
}

function isUse(event: Envelope): boolean {
  if (event.undoes) return false;
  if (isOneOf(event, ARRIVALS)) return event.actor.via !== 'import' && !event.payload.after?.archived;
  return 'version' in event.payload || isOneOf(event, ['time:entries-imported', 'workspace:person-invited']);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Archives those of the unused in whose projects nothing of the import stays, and says so in the report. */
export async function archiveUnused(
  tx: Tx,
  importId: string,
  unused: readonly Arrival[],
  report: RevertReport,
): Promise<RevertReport> {
  const refused = [...new Set(report.conflicts.flatMap(({ seq }) => seq ?? []))];
  const goneBefore = await tx.history.takenBackAmong(refused);
  const occupied = await tx.history.projectsOf(refused.filter((seq) => !goneBefore.has(seq)));

  const archived = new Map<number | undefined, { id: string; version: number }>();
  // A client comes before its projects, and can go only after them.
  for (const arrival of unused.toReversed()) {
    const thing = await archive(tx, arrival, occupied);
    if (thing) archived.set(arrival.seq, { id: thing.id, version: thing.version });
  }
  if (archived.size > 0)
    tx.publish('workspace:import-taken-back', { importId, archived: [...archived.values()] });

  const stands = ({ seq }: { seq?: number | undefined }) => !archived.has(seq);
  const lines = unused.flatMap((arrival) => {
    const { traceId, seq, payload } = arrival;
    const description = `${payload.name} came with the import, and is archived.`;
    return stands(arrival) ? [] : { traceId, seq, thing: idOf(arrival), description };
  });
  return {
    ...report,
    reverted: [...report.reverted, ...lines],
    conflicts: report.conflicts.filter(stands),
    irreversible: report.irreversible.filter(stands),
  };
}

async function archive(tx: Tx, arrival: Arrival, occupied: ReadonlySet<string>) {
  const id = idOf(arrival);
  if ('projectId' in arrival.payload) {
    const project = await tx.projects.get(id);
    return project.archived || occupied.has(id) ? undefined : tx.projects.update(project, { archived: true });
  }
  if ('clientId' in arrival.payload) {
    const client = await tx.clients.get(id);
    const hasProjects = (await tx.projects.list()).some(
      ({ clientId, archived }) => clientId === id && !archived,
    );
    return client.archived || hasProjects ? undefined : tx.clients.update(client, { archived: true });
  }
  const person = await tx.people.get(id);
  const hasWork = person.projects?.some((projectId) => occupied.has(projectId)) ?? true;
  return person.archived || hasWork ? undefined : tx.people.update(person, { archived: true });
}
