import { setTimeout as sleep } from 'node:timers/promises';
import {
  EventPattern,
  eventsMatching,
  isFullAdmin,
  Label,
  parseArguments,
  readVisibleEvents,
  readVisibleSpans,
  type Suite,
  ToolError,
} from '@tutti/core';
import type { EventName } from '@tutti/events';
import { eventsHead, takenBackAmong } from '@tutti/store';
import { type Request, Router } from 'express';
import { z } from 'zod';
import type { ApiAnswers } from '../api-types.ts';
import { Flag, Limit, parseQuery, Seq } from '../query.ts';
import type { SignIn } from '../sign-in.ts';
import { readHealth } from './health.ts';
import { readNetwork } from './network.ts';
import { listTraceIds, searchTraces, TraceFilter, TracesQuery } from './trace-search.ts';

const LARGEST_TRACE = 5_000;
const RECORDING_PATIENCE_MS = 100;

const EventsQuery = z.strictObject({
  after: Seq.optional(),
  before: Seq.optional(),
  latest: Flag,
  pattern: EventPattern.optional(),
  source: Label.optional(),
  traceId: Label.optional(),
  about: z
    .string()
    .regex(/^[A-Z][A-Z-]{0,19}-\d{1,15}$/, 'must be an id such as COST-3')
    .optional(),
  limit: Limit,
});

const SpansQuery = z.strictObject({
  server: Label.optional(),
  origin: Label.optional(),
  after: Seq.optional(),
  limit: Limit,
});

/** What has happened: events, spans, traces and the traffic between servers. */
export function historyRoutes(suite: Suite, signIn: SignIn): Router {
  const { store } = suite;

  /** A read is answered before it is recorded. A moment's wait lets its caller find it here. */
  async function admit(request: Request) {
    const caller = await signIn.caller(request, 'api');
    await Promise.race([store.flushed(), sleep(RECORDING_PATIENCE_MS, undefined, { ref: false })]);
    return caller;
  }

  function namesFor(
    pattern: string | undefined,
    source: string | undefined,
  ): readonly EventName[] | undefined {
    if (source === undefined) return pattern === undefined ? undefined : eventsMatching(pattern);
    const published = suite.registry.all.find(({ name }) => name === source)?.publishes ?? [];
    return eventsMatching(pattern ?? '*').filter((name) => published.includes(name));
  }

  return Router()
    .get('/events', async (request, response) => {
      const caller = await admit(request);
      const { before = Infinity, pattern, source, ...query } = parseQuery(EventsQuery, request.url);
      const head = await eventsHead(store.db);
      const { items: events, hasMore } = await readVisibleEvents(store.db, caller, {
        ...query,
        through: Math.min(head, before - 1),
        names: namesFor(pattern, source),
      });
      response.json({ events, head, hasMore } satisfies ApiAnswers['/api/events']);
    })
    .get('/spans', async (request, response) => {
      const caller = await admit(request);
      const query = parseQuery(SpansQuery, request.url);
      const { items: spans, hasMore } = await readVisibleSpans(store.db, caller, {
        ...query,
        latest: query.after === undefined,
      });
      response.json({ spans, hasMore } satisfies ApiAnswers['/api/spans']);
    })
    .get('/traces', async (request, response) => {
      response.json(await searchTraces(suite, await admit(request), parseQuery(TracesQuery, request.url)));
    })
    .get('/trace-ids', async (request, response) => {
      response.json(await listTraceIds(store.db, await admit(request), parseQuery(TraceFilter, request.url)));
    })
    .get('/health', async (request, response) => {
      if (!isFullAdmin(await admit(request)))
        throw new ToolError('forbidden', 'Health is for admins of every project.');
      response.json({ servers: await readHealth(suite) } satisfies ApiAnswers['/api/health']);
    })
    .get('/traces/:traceId', async (request, response) => {
      const caller = await admit(request);
      const { traceId } = parseArguments(z.object({ traceId: Label }), request.params);
      const { items: spans, hasMore: hasMoreSpans } = await readVisibleSpans(store.db, caller, {
        traceId,
        limit: LARGEST_TRACE,
      });
      const { items: events, hasMore: hasMoreEvents } = await readVisibleEvents(store.db, caller, {
        traceId,
        limit: LARGEST_TRACE,
      });
      if (spans.length + events.length === 0) {
        throw new ToolError(
          'not_found',
          `There is no trace ${traceId}. One that published no event is kept for 14 days.`,
        );
      }
      const takenBack = [
        ...(await takenBackAmong(
          store.db,
          events.map(({ seq }) => seq),
        )),
      ];
      const hasMore = hasMoreSpans || hasMoreEvents;
      response.json({ traceId, spans, events, takenBack, hasMore } satisfies ApiAnswers['/api/traces/:id']);
    })
    .get('/network', async (request, response) => {
      response.json(await readNetwork(store, await signIn.caller(request, 'api')));
    });
}
