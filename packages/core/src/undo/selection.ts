import type { Envelope, Span } from '@tutti/events';
import { type Caller, visibleEvents, visibleSpans } from '@tutti/identity';
import { type Database, groupBy, Pace, readEvents, readSpans, type Store, turnOf } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { isHistory } from '../declare/history.ts';
import type { Compensation } from '../declare/undo.ts';
import { causeOf } from '../jobs/outbox.ts';
import type { Registry } from '../registry/registry.ts';
import { coreTables } from '../tables.ts';

/** A selection is held in memory and reported line by line, so its size has limits. */
export const MOST_TRACES = 10_000;
export const MOST_EVENTS = 20_000;
const MOST_CALLS = 50_000;
/** Up to this many changes are taken back in one transaction. */
export const PAGE = 200;
const TRACES_IN_A_SLICE = { least: 50, most: 500 };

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
  { db, presence }: Store,
  registry: Registry,
  caller: Caller,
  all: readonly string[],
  run?: string,
): Promise<Selection> {
  const pace = new Pace(presence, turnOf(caller.actor), { ...TRACES_IN_A_SLICE, holdsLock: false });
  const room = { events: MOST_EVENTS, calls: MOST_CALLS };
  const parts: Selection[] = [];
  for await (const traceIds of pace.over([...new Set(all)])) {
    const read = await readTraces(db, traceIds, room);
    room.events -= read.events.length;
    room.calls -= read.calls.length;
    const traces = visibleTo(caller, run ? partOf(run, read) : read);
    // A run's call that published nothing has left no trace after two weeks.
    if (!run) checkAllFound(traceIds, [...traces.events, ...traces.calls]);
    parts.push(await selectAmong(db, registry, traces, run));
  }
  return {
    changes: parts.flatMap(({ changes }) => changes).toSorted(newestFirst),
    irreversible: parts.flatMap(({ irreversible }) => irreversible),
  };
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

const newestFirst = (a: Change, b: Change) => b.event.seq - a.event.seq;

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
  return { changes: changes.toSorted(newestFirst), irreversible };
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

async function readTraces(
  db: Database,
  traceIds: readonly string[],
  room: Record<keyof Traces, number>,
): Promise<Traces> {
  const events = await readEvents(db, { traceIds, limit: room.events + 1 });
  const calls = await readSpans(db, { traceIds, kind: 'call', limit: room.calls + 1 });
  if (events.length <= room.events && calls.length <= room.calls) return { events, calls };
  throw new ToolError(
    'too_large',
    `traceIds: these traces hold over ${MOST_EVENTS} events or ${MOST_CALLS} calls. Take back the latest first, and then the rest.`,
  );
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
