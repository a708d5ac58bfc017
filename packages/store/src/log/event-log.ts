import { Envelope, type EnvelopeHeader, type EventName } from '@tutti/events';
import type { Kysely } from 'kysely';
import type { Database } from '../engines/engine.ts';
import { insertRows } from '../prepared.ts';
import { gathered } from '../writing/gathered.ts';
import { advanceCounter, readCounter } from './counters.ts';
import { findable } from './findable.ts';
import type { LogTables } from './log-tables.ts';
import { type Page, type PageSize, readBodies } from './page.ts';

/** An event that has no place in the log yet. */
export type EventDraft = Omit<EnvelopeHeader, 'seq'> & { name: EventName; payload: object };

export type StoredEvent = Pick<LogTables['events'], 'seq' | 'name' | 'body'>;

export interface EventQuery {
  after?: number;
  /** The last `seq` to include. */
  through?: number;
  names?: readonly EventName[] | undefined;
  traceId?: string;
  traceIds?: readonly string[];
  /** An id such as `COST-3`, which is the event's subject. */
  about?: string;
  aboutAny?: readonly string[] | undefined;
  /** Only events of these projects, and those of none. */
  projectIds?: readonly string[];
  /** Take the last `limit` matches, not the first. They still come oldest first. */
  latest?: boolean;
  limit: number;
}

const insertEvents = gathered('events', (db: Kysely<LogTables>, lots: LogTables['events'][][]) =>
  insertRows(db, 'events', lots.flat()),
);

/** Gives the events as stored. The write lock is held, so none can ever appear below one that a reader has seen. */
export async function appendEvents(db: Database, drafts: readonly EventDraft[]): Promise<StoredEvent[]> {
  if (drafts.length === 0) return [];
  const first = (await advanceCounter(db, 'events', drafts.length)) - drafts.length + 1;
  const events = drafts.map((draft, index) => ({ seq: first + index, ...draft }));
  const rows = events.map((event) => ({
    seq: event.seq,
    name: event.name,
    at: event.at,
    projectId: event.projectId ? findable(event.projectId) : null,
    subject: subjectOf(event),
    traceId: event.traceId,
    undoes: event.undoes?.seq ?? null,
    body: JSON.stringify(event),
  }));
  await insertEvents(db.withTables<LogTables>(), rows);
  return rows;
}

function subjectOf({ name, payload }: EventDraft): string | null {
  const [domain, first, second] = name.split(/[:-]/);
  const id: unknown = Reflect.get(payload, `${second ? first : domain}Id`);
  return typeof id === 'string' ? findable(id) : null;
}

/** The `seq` of the last committed event, or 0. */
export function eventsHead(db: Database): Promise<number> {
  return readCounter(db, 'events');
}

/** For those who need all that fit, however large. What is sent or followed is read by the page. */
export async function readEvents(db: Database, query: EventQuery): Promise<Envelope[]> {
  const { names, latest, limit } = query;
  if (names?.length === 0) return [];
  const rows = await eventsThatFit(db, query)
    .select('body')
    .orderBy('seq', latest ? 'desc' : 'asc')
    .limit(limit)
    .execute();
  return (latest ? rows.toReversed() : rows).map((row) => Envelope.parse(JSON.parse(row.body)));
}

export async function readEventPage(db: Database, query: EventQuery & PageSize): Promise<Page<Envelope>> {
  if (query.names?.length === 0) return { items: [], hasMore: false };
  const { items, hasMore } = await readBodies(eventsThatFit(db, query), query);
  return { items: items.map((body) => Envelope.parse(JSON.parse(body))), hasMore };
}

/** Counts no further than `limit`. */
export async function countEvents(db: Database, query: EventQuery): Promise<number> {
  if (query.names?.length === 0) return 0;
  return (await eventsThatFit(db, query).select('seq').limit(query.limit).execute()).length;
}

function eventsThatFit(db: Database, query: EventQuery) {
  const { after, through, names, traceId, traceIds, about, aboutAny, projectIds } = query;
  let select = db.withTables<LogTables>().selectFrom('events');
  if (after !== undefined) select = select.where('seq', '>', after);
  if (through !== undefined) select = select.where('seq', '<=', through);
  if (names) select = select.where('name', 'in', names);
  if (traceId !== undefined) select = select.where('traceId', '=', traceId);
  if (aboutAny) select = select.where('subject', 'in', aboutAny);
  if (traceIds) select = select.where('traceId', 'in', traceIds);
  if (about !== undefined) select = select.where('subject', '=', about);
  if (projectIds) {
    select = select.where((eb) =>
      eb.or([eb('projectId', 'is', null), ...projectIds.map((id) => eb('projectId', '=', id))]),
    );
  }
  return select;
}
