import { Span } from '@tutti/events';
import { type Kysely, sql } from 'kysely';
import type { Database } from '../engines/engine.ts';
import { type Given, insertRows, prepared } from '../prepared.ts';
import { gathered } from '../writing/gathered.ts';
import { advanceCounter, readCounter } from './counters.ts';
import { findable } from './findable.ts';
import type { LogTables } from './log-tables.ts';
import { type Page, type PageSize, readBodies } from './page.ts';

export type SpanDraft = Omit<Span, 'seq'>;
export type Traffic = LogTables['traffic'];

export interface SpanQuery {
  /** Leaves out these tools of one server. */
  except?: { server: string; names: readonly string[] } | undefined;
  after?: number;
  traceId?: string;
  traceIds?: readonly string[];
  server?: string;
  origin?: string;
  kind?: Span['kind'];
  name?: string;
  actorId?: string;
  client?: string;
  /** Ids of API keys, and in lower case the names of clients that had none. */
  agents?: readonly string[];
  failed?: boolean;
  servers?: readonly string[];
  /** Only spans of these projects, and this actor's own that belong to none. */
  within?: { projectIds: readonly string[]; actorId: string };
  /** Instants in UTC, both inclusive. */
  since?: string;
  until?: string;
  /** Only spans whose trace published an event. */
  published?: boolean;
  /** Take the last `limit` matches, not the first. They still come oldest first. */
  latest?: boolean;
  limit: number;
}

const insertSpans = gathered('spans', (db: Kysely<LogTables>, lots: LogTables['spans'][][]) =>
  insertRows(db, 'spans', lots.flat()),
);

export async function recordSpans(db: Database, drafts: readonly SpanDraft[]): Promise<void> {
  if (drafts.length === 0) return;
  const first = (await advanceCounter(db, 'spans', drafts.length)) - drafts.length + 1;
  const clientOf = ({ actor }: SpanDraft) => (actor.client ? findable(actor.client).toLowerCase() : null);
  const rows = drafts.map((draft, index) => ({
    seq: first + index,
    traceId: draft.traceId,
    server: draft.server,
    origin: draft.origin,
    kind: draft.kind,
    name: findable(draft.name),
    actorId: draft.actor.id,
    client: clientOf(draft),
    agent: draft.origin === null ? (draft.keyId ?? clientOf(draft)) : null,
    projectId: draft.projectId && findable(draft.projectId),
    failed: Number(draft.error !== null),
    microseconds: Math.round(draft.durationMs * 1_000),
    startedAt: draft.startedAt,
    body: JSON.stringify({ seq: first + index, ...draft }),
  }));
  const log = db.withTables<LogTables>();
  await insertSpans(log, rows);
  for (const edge of trafficOf(rows)) await countEdge(log, edge);
}

const EDGE = ['kind', 'origin', 'server', 'name', 'projectId'] as const;
const TRAFFIC = [...EDGE, 'count', 'lastAt'] as const;

const addTraffic = prepared((db: Kysely<LogTables>, given: Given<Traffic>) =>
  db
    .insertInto('traffic')
    .columns(TRAFFIC)
    .expression(sql`values (${sql.join(TRAFFIC.map(given))})`)
    .onConflict((row) =>
      row.columns(EDGE).doUpdateSet((eb) => ({
        count: eb('traffic.count', '+', eb.ref('excluded.count')),
        lastAt: eb.ref('excluded.lastAt'),
      })),
    )
    .compile(),
);

const countEdge = gathered('traffic', async (db: Kysely<LogTables>, edges: Traffic[]) => {
  for (const edge of edges) await addTraffic.all(db, edge);
});

function trafficOf(spans: readonly LogTables['spans'][]): Iterable<Traffic> {
  const counts = new Map<string, Traffic>();
  for (const { kind, origin, server, name, projectId, startedAt } of spans) {
    const key = [kind, origin, server, name, projectId].join(' ');
    const count = (counts.get(key)?.count ?? 0) + 1;
    const edge = { kind, origin: origin ?? '', server, name, projectId: projectId ?? '' };
    counts.set(key, { ...edge, count, lastAt: startedAt });
  }
  return counts.values();
}

/** The `seq` of the last recorded span, or 0. */
export function spansHead(db: Database): Promise<number> {
  return readCounter(db, 'spans');
}

export async function readSpans(db: Database, query: SpanQuery): Promise<Span[]> {
  const { latest, limit } = query;
  const rows = await spansThatFit(db, query)
    .select('body')
    .orderBy('seq', latest ? 'desc' : 'asc')
    .limit(limit)
    .execute();
  return (latest ? rows.toReversed() : rows).map((row) => Span.parse(JSON.parse(row.body)));
}

export async function readSpanPage(db: Database, query: SpanQuery & PageSize): Promise<Page<Span>> {
  const { items, hasMore } = await readBodies(spansThatFit(db, query), query);
  return { items: items.map((body) => Span.parse(JSON.parse(body))), hasMore };
}

/** The traces that hold a span that fits. `limit` counts traces. */
export async function readTraceIds(db: Database, query: SpanQuery): Promise<string[]> {
  const rows = await spansThatFit(db, query).select('traceId').distinct().limit(query.limit).execute();
  return rows.map(({ traceId }) => traceId);
}

function spansThatFit(db: Database, query: SpanQuery) {
  const { after, traceIds, server, name, kind, client, agents, failed } = query;
  const { servers, within, since, until, published, except } = query;
  let select = db.withTables<LogTables>().selectFrom('spans');
  if (after !== undefined) select = select.where('seq', '>', after);
  if (traceIds) select = select.where('traceId', 'in', traceIds);
  if (client !== undefined) select = select.where('client', '=', client.toLowerCase());
  if (agents) select = select.where('agent', 'in', agents);
  for (const column of ['traceId', 'server', 'origin', 'name', 'actorId'] as const) {
    const wanted = query[column];
    if (wanted !== undefined) select = select.where(column, '=', wanted);
  }
  // A partial index serves only a condition that is spelt out.
  if (kind) select = select.where('kind', '=', sql.lit(kind));
  if (failed !== undefined) select = select.where('failed', '=', sql.lit(Number(failed)));
  // A server's spans are found by their names, so that one index serves servers, edges and tools.
  if (server !== undefined && name === undefined)
    select = select.where('name', 'in', namesAt(db, server, query));
  if (except)
    select = select.where((eb) => eb('server', '!=', except.server).or('name', 'not in', except.names));
  if (servers) select = select.where('server', 'in', servers);
  if (within) {
    select = select.where((eb) =>
      eb.or([
        eb('projectId', 'is', null).and('actorId', '=', within.actorId),
        ...within.projectIds.map((id) => eb('projectId', '=', id)),
      ]),
    );
  }
  if (since !== undefined) select = select.where('startedAt', '>=', since);
  if (until !== undefined) select = select.where('startedAt', '<=', until);
  if (published) {
    select = select.where((eb) =>
      eb.exists(
        eb.selectFrom('events').select('events.seq').whereRef('events.traceId', '=', 'spans.traceId'),
      ),
    );
  }
  return select;
}

function namesAt(db: Database, server: string, { origin, kind }: SpanQuery) {
  let names = db.withTables<LogTables>().selectFrom('traffic').select('name').where('server', '=', server);
  if (origin !== undefined) names = names.where('origin', '=', origin);
  return kind ? names.where('kind', '=', kind) : names;
}

/** Each server's calls since an instant. */
export async function readTimings(db: Database, since: string) {
  const rows = await db
    .withTables<LogTables>()
    // Taken first, so that the index by time is used and not the one by server.
    .with(
      (cte) => cte('recent').materialized(),
      (query) =>
        query
          .selectFrom('spans')
          .select(['server', 'failed', 'microseconds'])
          .where('startedAt', '>=', since)
          .where('kind', '=', 'call'),
    )
    .selectFrom('recent')
    .select(({ fn }) => [
      'server',
      fn.countAll().as('calls'),
      fn.sum('failed').as('failures'),
      fn.sum('microseconds').as('microseconds'),
    ])
    .groupBy('server')
    .execute();
  return rows.map(({ server, calls, failures, microseconds }) => ({
    server,
    calls: Number(calls),
    failures: Number(failures),
    totalMs: Number(microseconds) / 1_000,
  }));
}

/** The counts, with the last span that they include. One statement reads both, so they agree. */
export async function readTraffic(db: Database): Promise<{ spanSeq: number; traffic: Traffic[] }> {
  const rows = await db
    .withTables<LogTables>()
    .selectFrom('traffic')
    .innerJoin('counters', (join) => join.on('counters.name', '=', 'spans'))
    .selectAll('traffic')
    .where('kind', 'in', ['call', 'reaction'])
    .select('counters.value as spanSeq')
    .execute();
  return { spanSeq: rows[0]?.spanSeq ?? 0, traffic: rows.map(({ spanSeq: _, ...traffic }) => traffic) };
}

const SWEEP_BATCH = 5_000;

/**
 * Deletes a batch of the spans from before `cutoff` whose trace published nothing, and says whether
 * more may be left. A counter marks how far it got, so that kept spans are looked at only once.
 */
export async function sweepSpans(db: Database, cutoff: Date): Promise<boolean> {
  const log = db.withTables<LogTables>();
  const swept = await readCounter(db, 'spans-swept');
  const next = await log
    .selectFrom('spans')
    .select(['seq', 'startedAt'])
    .where('seq', '>', swept)
    .orderBy('seq')
    .limit(SWEEP_BATCH)
    .execute();
  const recent = next.findIndex((span) => span.startedAt >= cutoff.toISOString());
  const last = (recent === -1 ? next : next.slice(0, recent)).at(-1);
  if (!last) return false;

  await log
    .deleteFrom('spans')
    .where('seq', '>', swept)
    .where('seq', '<=', last.seq)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb.selectFrom('events').select('events.seq').whereRef('events.traceId', '=', 'spans.traceId'),
        ),
      ),
    )
    .execute();
  await advanceCounter(db, 'spans-swept', last.seq - swept);
  return recent === -1;
}
