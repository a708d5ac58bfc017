import {
  accessTables,
  type Caller,
  findPerson,
  howMuchIsTakenBack,
  keyOf,
  Label,
  MOST_TRACES,
  readVisibleEvents,
  readVisibleSpans,
  readVisibleTraceIds,
  type Suite,
} from '@tutti/core';
import { type Database, PAGE_BYTES, readTraffic, type SpanQuery } from '@tutti/store';
import { z } from 'zod';
import { REPORTS } from '../../clients/reporting.ts';
import { abridged } from '../../stream/abridge.ts';
import type { ApiAnswers } from '../api-types.ts';
import { Flag, Limit } from '../query.ts';

const EVENTS_PER_TRACE = 20;

const Instant = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

export const TraceFilter = z.strictObject({
  server: Label.optional(),
  tool: Label.optional(),
  person: Label.optional(),
  client: Label.optional(),
  agent: Label.optional(),
  outcome: z.enum(['ok', 'failed']).optional(),
  since: Instant.optional(),
  until: Instant.optional(),
  published: Flag,
});
type TraceFilter = z.output<typeof TraceFilter>;

const TraceIds = z
  .string()
  .transform((joined) => joined.split(','))
  .pipe(z.array(z.string().length(32)).max(100));

export const TracesQuery = TraceFilter.extend({ ids: TraceIds.optional(), limit: Limit });

/** The traces that hold a call that fits. `limit` counts calls. */
export async function searchTraces(
  { store, registry }: Suite,
  caller: Caller,
  { ids, limit, ...filter }: z.output<typeof TracesQuery>,
): Promise<ApiAnswers['/api/traces']> {
  const { db } = store;
  const calls = await readVisibleSpans(db, caller, {
    ...(await callsThatFit(db, filter)),
    traceIds: ids,
    latest: true,
    limit,
  });
  // A call ends after those that it makes, so the last of a trace is the outermost.
  const byTrace = new Map(calls.items.map((call) => [call.traceId, call]));
  const marks = await howMuchIsTakenBack(store, registry, caller, [...byTrace.keys()]);

  const traces: ApiAnswers['/api/traces']['traces'] = [];
  let room = PAGE_BYTES;
  for (const call of [...byTrace.values()].toReversed()) {
    const { items } = await readVisibleEvents(db, caller, { traceId: call.traceId, limit: EVENTS_PER_TRACE });
    const trace = { call, events: items.map(abridged), takenBack: marks.get(call.traceId) };
    room -= Buffer.byteLength(JSON.stringify(trace));
    if (room < 0 && traces.length > 0) return { traces, hasMore: true };
    traces.push(trace);
  }
  return { traces, hasMore: calls.hasMore };
}

/** All the traces that fit, up to as many as one `revert` takes. */
export async function listTraceIds(
  db: Database,
  caller: Caller,
  filter: TraceFilter,
): Promise<ApiAnswers['/api/trace-ids']> {
  const ids = await readVisibleTraceIds(db, caller, {
    ...(await callsThatFit(db, filter)),
    limit: MOST_TRACES + 1,
  });
  return { traceIds: ids.slice(0, MOST_TRACES), hasMore: ids.length > MOST_TRACES };
}

/** Each name is looked up as the log spells it, so that letter case does not matter and the indexes still serve. */
async function callsThatFit(
  db: Database,
  { server, tool, person, agent, outcome, ...rest }: TraceFilter,
): Promise<Omit<SpanQuery, 'limit'>> {
  const { traffic } = server || tool ? await readTraffic(db) : { traffic: [] };
  const spelt = (typed: string, column: 'server' | 'name') => {
    const known = traffic.map((row) => row[column]);
    return known.includes(typed) ? typed : (known.find((name) => keyOf(name) === keyOf(typed)) ?? typed);
  };
  return {
    ...rest,
    kind: 'call',
    // A client at work reports every second, which would crowd out all that people and agents did.
    except: tool || outcome === 'failed' ? undefined : REPORTS,
    server: server && spelt(server, 'server'),
    name: tool && spelt(tool, 'name'),
    actorId: person && ((await findPerson(db, person))?.id ?? person.toLowerCase()),
    agents: agent === undefined ? undefined : await agentsCalled(db, agent),
    failed: outcome && outcome === 'failed',
  };
}

/** An agent goes by its key's id, its name, or `name (id)`. Only one without a key goes by its client's, which many share. */
async function agentsCalled(db: Database, typed: string): Promise<string[]> {
  const keys = await accessTables(db).selectFrom('api_keys').select(['id', 'name']).execute();
  const byId = keys.filter(({ id, name }) => [id, `${name} (${id})`].map(keyOf).includes(keyOf(typed)));
  const found = byId.length > 0 ? byId : keys.filter(({ name }) => keyOf(name) === keyOf(typed));
  return found.length > 0 ? found.map(({ id }) => id) : [typed.toLowerCase()];
}
