import { catalog, definitionOf, Envelope, eventNames, type Span } from '@tutti/events';
import {
  type Database,
  type EventQuery,
  readEvents,
  readSpans,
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
      concerns(caller, event),
  );
  return caller.role === 'admin' ? visible : visible.map(redacted);
}

/** The spans that a caller may know of. Arguments, and errors that may quote them, are private. */
export function visibleSpans(caller: Caller, spans: readonly Span[]): Span[] {
  return spans
    .filter((span) => seesServer(caller, span.server) && concerns(caller, span))
    .map((span) => {
      const own = span.kind === 'call' && owns(caller, { ...span.actor, keyId: span.keyId });
      if (own || isFullAdmin(caller)) return span;
      return { ...span, arguments: null, error: span.error && { code: span.error.code, message: '' } };
    });
}

/** Up to `limit` events that the caller may see, so that a short page means the end of the log. */
export async function readVisibleEvents(
  db: Database,
  caller: Caller,
  query: EventQuery,
): Promise<Envelope[]> {
  if (isFullAdmin(caller)) return withoutDeletedWords(db, await readEvents(db, query));
  const names = (query.names ?? eventNames).filter((name) => hasRole(caller, catalog[name].role));
  const narrowed = { ...query, names, projectIds: caller.projects ?? undefined, limit: BATCH };

  let found: Envelope[] = [];
  for (let rest = {}; found.length < query.limit; ) {
    const batch = await readEvents(db, { ...narrowed, ...rest });
    const visible = visibleEvents(caller, batch);
    found = query.latest ? [...visible, ...found] : [...found, ...visible];
    const [first, last] = [batch[0], batch[BATCH - 1]];
    if (!first || !last) break;
    rest = query.latest ? { through: first.seq - 1 } : { after: last.seq };
  }
  return withoutDeletedWords(db, query.latest ? found.slice(-query.limit) : found.slice(0, query.limit));
}

export async function readVisibleSpans(db: Database, caller: Caller, query: SpanQuery): Promise<Span[]> {
  return visibleSpans(caller, await readSpans(db, withinReach(caller, query)));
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
