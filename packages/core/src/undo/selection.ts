import type { Envelope, Span } from '@tutti/events';
import { type Caller, visibleEvents, visibleSpans } from '@tutti/identity';
import { batches, type Database, groupBy, readEvents, readSpans } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { isHistory } from '../declare/history.ts';
import type { Compensation } from '../declare/undo.ts';
import { causeOf } from '../jobs/outbox.ts';
import type { Registry } from '../registry/registry.ts';
import { coreTables } from '../tables.ts';

/** An undoing holds the write lock, so its size has limits. */
export const MOST_TRACES = 10_000;
export const MOST_EVENTS = 20_000;
const MOST_CALLS = 50_000;
const PAGE = 200;

export interface Change {
  event: Envelope;
  compensation: Compensation;
}

export interface Selection {
  /** Newest first. */
  changes: Change[];
  /** Events that no server can take back, and calls whose effect lies outside. */
  irreversible: (Envelope | Span)[];
}

interface Traces {
  events: Envelope[];
  calls: Span[];
}

/** What some traces' calls did. What reactions did is left to them: they react to the undoing as they did to the doing. */
export async function select(
  db: Database,
  registry: Registry,
  caller: Caller,
  traceIds: readonly string[],
  run?: string,
): Promise<Selection> {
  const read = await readTraces(db, [...new Set(traceIds)]);
  const traces = visibleTo(caller, run ? partOf(run, read) : read);
  // A run's call that published nothing has left no trace after two weeks.
  if (!run) checkAllFound(traceIds, [...traces.events, ...traces.calls]);
  return selectAmong(db, registry, traces, run);
}

/** The same for traces of any size, a stretch of the log at a time and newest first. It leaves out calls that published nothing. */
export async function* selectInPages(
  db: Database,
  registry: Registry,
  caller: Caller,
  traceIds: readonly string[],
): AsyncGenerator<Selection> {
  const spans = await readSpans(db, { traceIds, kind: 'call', limit: MOST_CALLS });
  const byId = new Map(spans.map((call) => [call.id, call]));
  for (let through = Number.MAX_SAFE_INTEGER; through > 0; ) {
    const events = await readEvents(db, { traceIds, through, latest: true, limit: PAGE });
    const calls = [...new Set(events.flatMap(({ spanId }) => byId.get(spanId) ?? []))];
    yield await selectAmong(db, registry, visibleTo(caller, { events, calls }));
    through = (events[0]?.seq ?? 1) - 1;
  }
}

function visibleTo(caller: Caller, { events, calls }: Traces): Traces {
  return { events: visibleEvents(caller, events), calls: visibleSpans(caller, calls) };
}

async function selectAmong(db: Database, registry: Registry, { events, calls }: Traces, run?: string) {
  const bySpan = groupBy(events, ({ spanId }) => spanId);
  const { changes, irreversible }: Selection = { changes: [], irreversible: [] };
  const add = (event: Envelope) => {
    const compensation = compensationFor(event, registry);
    if (!compensation) irreversible.push(event);
    else if (compensation !== 'nothing') changes.push({ event, compensation });
  };

  for (const call of calls.filter((span) => mayHaveActed(span, registry))) {
    const published = bySpan.get(call.id) ?? [];
    if (published.length === 0 && reachesOutside(call, registry)) irreversible.push(call);
    for (const event of published) add(event);
  }
  if (run) for (const event of doneInNameOf(run, events)) add(event);
  for (const event of await importedLater(db, registry, events, calls)) add(event);
  return { changes: changes.toSorted((a, b) => b.event.seq - a.event.seq), irreversible };
}

/** An import's call only begins its work. The rest is done in slices and by reactions, and is as much its own. */
async function importedLater(db: Database, registry: Registry, events: Envelope[], calls: Span[]) {
  const imported = events.filter(({ actor }) => isHistory(actor));
  const traceIds = new Set(imported.map(({ traceId }) => traceId));
  const underWay =
    traceIds.size > 0 ? await coreTables(db).selectFrom('bulk_work').select('cause').execute() : [];
  if (underWay.some((work) => traceIds.has(causeOf(work).traceId)))
    throw new ToolError('conflict', 'That import is still being saved. Try again when it is done.');

  const callIds = new Set(calls.map(({ id }) => id));
  return imported.filter(
    (event) => !callIds.has(event.spanId) && typeof compensationFor(event, registry) === 'object',
  );
}

/** A run may share a trace: with another of its client's, or with whoever set its workflow off. */
function partOf(run: string, { events, calls }: Traces): Traces {
  const own = new Set<string | null>();
  for (const { id, actor, causeId } of events) if (actor.run === run || own.has(causeId)) own.add(id);
  return {
    events: events.filter(({ id }) => own.has(id)),
    calls: calls.filter(({ actor }) => actor.run === run || actor.via === 'workflow'),
  };
}

/** No reaction takes these back by itself. Those that follow from them have the same actor, and are left to their reactions. */
function doneInNameOf(run: string, events: readonly Envelope[]): Envelope[] {
  const signed = events.filter(({ actor }) => actor.run === run && actor.via === 'system');
  const ids = new Set<string | null>(signed.map(({ id }) => id));
  return signed.filter(({ causeId }) => !ids.has(causeId));
}

export function compensationFor(event: Envelope, registry: Registry) {
  const { undo = [] } = registry.all.find(({ name }) => name === event.source) ?? {};
  return undo.map((declared) => declared(event)).find((found) => found !== undefined);
}

async function readTraces(db: Database, all: readonly string[]): Promise<Traces> {
  const read: Traces = { events: [], calls: [] };
  for (const traceIds of batches(all)) {
    read.events = read.events.concat(await readEvents(db, { traceIds, limit: MOST_EVENTS + 1 }));
    read.calls = read.calls.concat(await readSpans(db, { traceIds, kind: 'call', limit: MOST_CALLS + 1 }));
    if (read.events.length > MOST_EVENTS || read.calls.length > MOST_CALLS) {
      throw new ToolError(
        'too_large',
        `traceIds: these traces hold over ${MOST_EVENTS} events or ${MOST_CALLS} calls. Take back the latest first, and then the rest.`,
      );
    }
  }
  return read;
}

function checkAllFound(traceIds: readonly string[], seen: readonly (Envelope | Span)[]): void {
  const found = new Set(seen.map(({ traceId }) => traceId));
  const missing = traceIds.find((traceId) => !found.has(traceId));
  if (missing) throw new ToolError('not_found', `traceIds: there is no trace ${missing}.`);
}

const builtInTool = ({ server, name }: Span, registry: Registry) =>
  registry.all.find((candidate) => candidate.name === server)?.tools.find((tool) => tool.name === name);

function mayHaveActed(call: Span, registry: Registry): boolean {
  const tool =
    builtInTool(call, registry) ??
    registry.outsideServer(call.server)?.about.tools.find(({ name }) => name === call.name);
  if (tool?.annotations?.readOnlyHint) return false;
  return call.error === null || ['timeout', 'cancelled', 'interrupted'].includes(call.error.code);
}

/** A team server's write that publishes nothing has changed nothing. Any other may have, unseen. */
function reachesOutside(call: Span, registry: Registry): boolean {
  const server = registry.all.find(({ name }) => name === call.server);
  return server === undefined || (server.group === 'dev' && builtInTool(call, registry) !== undefined);
}
