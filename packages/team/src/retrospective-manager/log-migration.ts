import type { Migration } from '@tutti/core';
import type { Kysely } from 'kysely';
import { z } from 'zod';

// The log as this step found it, and no more of it than it needs.

const IMPERSONAL = [
  'seq',
  'server',
  'origin',
  'kind',
  'name',
  'projectId',
  'failed',
  'microseconds',
  'startedAt',
] as const;

type Log = Kysely<{
  events: { seq: number; traceId: string; body: string };
  spans: Record<(typeof IMPERSONAL)[number], unknown> & Record<'traceId' | 'actorId' | 'body', string>;
}>;

const Actor = z.looseObject({ id: z.string(), via: z.string() });
const Event = z.looseObject({ seq: z.int(), spanId: z.string(), actor: Actor });
const Span = z.looseObject({
  seq: z.int(),
  id: z.string(),
  traceId: z.string(),
  parentId: z.string().nullable(),
  actor: Actor,
  error: z.object({ code: z.string(), message: z.string() }).nullable(),
  arguments: z.looseObject({}).nullable(),
});
type Span = z.infer<typeof Span>;

/** Takes cards' words out of the calls that were recorded with them, and voters out of their votes. */
export const makeLogPrivate: Migration = async (db) => {
  const log: Log = db.withTables();
  const callsOf = (...tools: string[]) =>
    spansIn(log, (spans) => spans.where('name', 'in', tools).where('server', '=', 'retrospective-manager'));

  for (const call of await callsOf('add-retro-item', 'update-retro-item')) {
    const body = JSON.stringify({ ...call, arguments: { ...call.arguments, content: '[hidden]' } });
    await log.updateTable('spans').set({ body }).where('seq', '=', call.seq).execute();
  }
  for (const vote of await callsOf('vote-retro-item')) await unsign(log, vote);
};

/** What a vote set off has its actor too. And the rest of a shared trace would name them, so it leaves that. */
async function unsign(log: Log, vote: Span): Promise<void> {
  const trace = await spansIn(log, (spans) => spans.where('traceId', '=', vote.traceId));
  const ids = new Set([vote.id]);
  for (const id of ids) for (const span of trace) if (span.parentId === id) ids.add(span.id);
  const traceId = ids.size === trace.length ? vote.traceId : vote.id.repeat(2);
  const actor = { id: 'anonymous', via: vote.actor.via };

  for (const span of trace.filter(({ id }) => ids.has(id))) {
    const ofVote = span.id === vote.id && {
      parentId: null,
      arguments: { ...span.arguments, userId: undefined },
      error: span.error && { ...span.error, message: '' },
    };
    const body = JSON.stringify({ ...span, ...ofVote, traceId, actor, keyId: undefined });
    // Written anew, since the log may have gained other columns to find a caller by.
    const kept = await log
      .deleteFrom('spans')
      .where('seq', '=', span.seq)
      .returning(IMPERSONAL)
      .executeTakeFirstOrThrow();
    await log
      .insertInto('spans')
      .values({ ...kept, traceId, actorId: actor.id, body })
      .execute();
  }

  const events = await log.selectFrom('events').select('body').where('traceId', '=', vote.traceId).execute();
  for (const event of events.map(({ body }) => Event.parse(JSON.parse(body)))) {
    if (!ids.has(event.spanId)) continue;
    const body = JSON.stringify({ ...event, traceId, actor });
    await log.updateTable('events').set({ traceId, body }).where('seq', '=', event.seq).execute();
  }
}

const allSpans = (log: Log) => log.selectFrom('spans').select('body');
type Spans = ReturnType<typeof allSpans>;

async function spansIn(log: Log, narrow: (spans: Spans) => Spans): Promise<Span[]> {
  return (await narrow(allSpans(log)).execute()).map(({ body }) => Span.parse(JSON.parse(body)));
}
