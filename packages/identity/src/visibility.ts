import { catalog, definitionOf, Envelope, eventNames, isOneOf, type Span } from '@tutti/events';
import {
  type Database,
  type EventQuery,
  fitting,
  PAGE_BYTES,
  type Page,
  readEventPage,
  readSpanPage,
  readTraceIds,
  type SpanQuery,
} from '@tutti/store';
import { withoutDeletedWords } from './deleted-words.ts';
import { type Caller, hasRole, isFullAdmin, owns, seesProject, seesServer } from './rights.ts';

// The one filter behind the stream, history, traces, undo and workflow triggers.

const BATCH = 500;

/** The events that a caller may know of, without the fields that they may not see. */
export function visibleEvents(caller: Caller, events: readonly Envelope[]): Envelope[] {
  const visible = events.filter(
    (event) =>
      hasRole(caller, definitionOf(event.name).role) &&
      seesServer(caller, event.source) &&
      (isTheirs(caller, event) || (concerns(caller, event) && !isKeptFrom(caller, event))),
  );
  return caller.role === 'admin'
    ? visible
    : visible.map((event) => (isTheirs(caller, event) ? event : redacted(event)));
}

const OF_WORK =
  /^scrum:(task-(?!edited)|story-|sprint-(started|completed)|sharing-|attachment-(deleted|restored))/;
const OF_BILLS = /^economics:(statement-issued|credit-note-issued|payment-)/;

/** A client sees no event. Their page is only told when to look again, and never for the team's own talk. */
export function mayChangeClientsView(caller: Caller, event: Envelope): boolean {
  if (!seesProject(caller, event.projectId)) return false;
  if (
    isOneOf(event, [
      'scrum:comment-added',
      'scrum:comment-edited',
      'scrum:comment-deleted',
      'scrum:comment-restored',
    ])
  )
    return [event.payload.before, event.payload.after].some(
      (state) => state && state.sharedWith === caller.clientId,
    );
  if (isOneOf(event, ['economics:comment-added', 'economics:comment-deleted'])) {
    const { clientId, before, after } = event.payload;
    return clientId === caller.clientId && (before ?? after)?.shared === true;
  }
  if (event.name === 'scrum:task-edited') {
    const { before, after } = event.payload;
    return (['title', 'description', 'dueDate'] as const).some((field) => before?.[field] !== after?.[field]);
  }
  return (
    OF_WORK.test(event.name) ||
    OF_BILLS.test(event.name) ||
    (event.source === 'inbox' && isTheirs(caller, event))
  );
}

/** The spans that a caller may know of. Arguments, and errors that may quote them, are private. */
export function visibleSpans(caller: Caller, spans: readonly Span[]): Span[] {
  return spans
    .filter((span) => hasRole(caller, 'viewer') && seesServer(caller, span.server) && concerns(caller, span))
    .map((span) => {
      const own = span.kind === 'call' && owns(caller, { ...span.actor, keyId: span.keyId });
      if (own || isFullAdmin(caller)) return span;
      return { ...span, arguments: null, error: span.error && { code: span.error.code, message: '' } };
    });
}

/** A page of the events that the caller may see. */
export async function readVisibleEvents(
  db: Database,
  caller: Caller,
  query: EventQuery,
): Promise<Page<Envelope>> {
  const { items, hasMore } = await (isFullAdmin(caller) ? readEventPage(db, query) : sift(db, caller, query));
  return { items: await withoutDeletedWords(db, items), hasMore };
}

/** Reads on until the page is full, so that what the caller may not see neither shortens it nor shows in `hasMore`. */
async function sift(db: Database, caller: Caller, query: EventQuery): Promise<Page<Envelope>> {
  const names = (query.names ?? eventNames).filter((name) => hasRole(caller, catalog[name].role));
  const narrowed = { ...query, names, projectIds: caller.projects ?? undefined, limit: BATCH };
  const inReadingOrder = (events: Envelope[]) => (query.latest ? events.toReversed() : events);

  const found: { event: Envelope; bytes: number }[] = [];
  for (let rest = {}, room = PAGE_BYTES; found.length <= query.limit && room >= 0; ) {
    const batch = await readEventPage(db, { ...narrowed, ...rest });
    const read = inReadingOrder(batch.items);
    for (const event of visibleEvents(caller, read)) {
      const bytes = Buffer.byteLength(JSON.stringify(event));
      // The first is on the page whatever its size, so only another can show that there are more.
      room -= found.push({ event, bytes }) > 1 ? bytes : Math.min(bytes, PAGE_BYTES);
    }
    const last = read.at(-1);
    if (!last || !batch.hasMore) break;
    rest = query.latest ? { through: last.seq - 1 } : { after: last.seq };
  }
  const { items, hasMore } = fitting(found, query);
  return { items: inReadingOrder(items.map(({ event }) => event)), hasMore };
}

export async function readVisibleSpans(db: Database, caller: Caller, query: SpanQuery): Promise<Page<Span>> {
  const { items, hasMore } = await readSpanPage(db, withinReach(caller, query));
  return { items: visibleSpans(caller, items), hasMore };
}

export function readVisibleTraceIds(db: Database, caller: Caller, query: SpanQuery): Promise<string[]> {
  return readTraceIds(db, withinReach(caller, query));
}

function withinReach({ actor, projects, servers }: Caller, query: SpanQuery): SpanQuery {
  return { ...query, servers, within: projects ? { projectIds: projects, actorId: actor.id } : undefined };
}

/** What belongs to no project may be about any. Someone who is limited sees only their own part of it. */
function concerns(caller: Caller, { projectId, actor }: Envelope | Span): boolean {
  if (projectId || caller.projects === null) return seesProject(caller, projectId);
  return actor.id === caller.actor.id && (caller.keyId === undefined || actor.key === caller.actor.key);
}

function isTheirs(caller: Caller, { name, payload, projectId }: Envelope): boolean {
  const people = ['userId' in payload && payload.userId, 'askedOf' in payload && payload.askedOf];
  return definitionOf(name).personal && people.includes(caller.actor.id) && seesProject(caller, projectId);
}

function isKeptFrom(caller: Caller, { name, projectId }: Envelope): boolean {
  return definitionOf(name).personal && !projectId && caller.role !== 'admin';
}

function redacted(event: Envelope): Envelope {
  const { adminFields, wholeFields } = definitionOf(event.name);
  if (adminFields.length + wholeFields.length === 0) return event;
  const fields = Object.entries(event.payload)
    .filter(([field]) => !adminFields.includes(field))
    .map(([field, value]): [string, unknown] => [
      field,
      wholeFields.includes(field) ? Math.floor(Number(value)) : value,
    ]);
  return Envelope.parse({ ...event, payload: Object.fromEntries(fields) });
}
