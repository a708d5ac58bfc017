import { type Kysely, sql } from 'kysely';
import { z } from 'zod';
import { batches, groupBy } from '../batches.ts';
import { type Migration, required } from '../schema.ts';

// A step must do the same for ever, so each spells out the tables and the JSON as it finds them.

type Tables = {
  events: { seq: number; traceId: string; undoes: number | null; body: string };
  spans: {
    seq: number;
    traceId: string;
    kind: string;
    origin: string | null;
    client: string | null;
    agent: string | null;
    body: string;
  };
  restored_versions: { thing: string; version: number; sameAs: number };
};

const StoredSpan = z.object({
  id: z.string(),
  keyId: z.string().optional(),
  arguments: z.object({ eventSeq: z.unknown().optional() }).nullable(),
});
const StoredEvent = z.object({
  seq: z.int(),
  source: z.string(),
  spanId: z.string(),
  payload: z.record(z.string(), z.unknown()),
});

const PAGE = 5_000;

export const findCallsByAgent: Migration = async (database) => {
  const db = database.withTables<Tables>();
  await db.schema.alterTable('spans').addColumn('agent', 'text').execute();

  const calls = db.selectFrom('spans').where('kind', '=', sql.lit('call'));
  for (const { client } of await calls
    .select('client')
    .distinct()
    .where('client', 'is not', null)
    .execute()) {
    const folded = client?.toLowerCase() ?? null;
    const own = db.updateTable('spans').where('kind', '=', sql.lit('call')).where('client', '=', client);
    await own.set({ agent: folded }).where('origin', 'is', null).execute();
    if (folded !== client) await own.set({ client: folded }).execute();
  }

  const keyed = calls.select(['seq', 'body']).where('origin', 'is', null).where('body', 'like', '%"keyId"%');
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: { seq: number; body: string }[] = await keyed
      .where('seq', '>', after)
      .orderBy('seq')
      .limit(PAGE)
      .execute();
    for (const [agent, spans] of groupBy(rows, ({ body }) => StoredSpan.parse(JSON.parse(body)).keyId)) {
      for (const seqs of batches(spans.map(({ seq }) => seq)))
        if (agent) await db.updateTable('spans').set({ agent }).where('seq', 'in', seqs).execute();
    }
    after = rows.at(-1)?.seq;
  }

  await db.schema
    .createIndex('calls_by_agent')
    .on('spans')
    .columns(['agent', 'seq'])
    .where('agent', 'is not', null)
    .execute();
};

export const rememberUndoing: Migration = async (database) => {
  const db = database.withTables<Tables>();
  await db.schema.alterTable('events').addColumn('undoes', 'bigint').execute();
  await db.schema
    .createIndex('events_by_undone')
    .on('events')
    .column('undoes')
    .where('undoes', 'is not', null)
    .execute();
  await db.schema
    .createTable('restored_versions')
    .addColumn('thing', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('sameAs', 'integer', required)
    .addPrimaryKeyConstraint('restored_versions_key', ['thing', 'version'])
    .execute();

  // Until now, only the span of a compensation told which event it took back.
  const compensations = await db
    .selectFrom('spans')
    .select(['traceId', 'body'])
    .where('kind', '=', 'call')
    .where('origin', '=', 'workspace')
    .orderBy('seq')
    .execute();
  for (const [traceId, spans] of groupBy(compensations, (span) => span.traceId)) {
    const published = groupBy(await eventsWith(db, { traceId }), ({ spanId }) => spanId);
    const seen = new Set<number>();
    for (const { body } of spans) {
      const { id, arguments: args } = StoredSpan.parse(JSON.parse(body));
      // A second span for one event only settled what follows from it.
      if (typeof args?.eventSeq !== 'number' || seen.has(args.eventSeq)) continue;
      seen.add(args.eventSeq);
      await noteUndoing(db, args.eventSeq, published.get(id) ?? []);
    }
  }
};

async function eventsWith(db: Kysely<Tables>, where: { traceId: string } | { seq: number }) {
  const events = db.selectFrom('events').select('body').orderBy('seq');
  const rows = await events.where((eb) => eb.and(where)).execute();
  return rows.map(({ body }) => StoredEvent.parse(JSON.parse(body)));
}

const THINGS = ['commentId', 'entryId', 'costId', 'rateId', 'taskId', 'storyId', 'sprintId'];

async function noteUndoing(db: Kysely<Tables>, undoes: number, events: z.infer<typeof StoredEvent>[]) {
  for (const { seq } of events)
    await db.updateTable('events').set({ undoes }).where('seq', '=', seq).execute();

  const [undone] = await eventsWith(db, { seq: undoes });
  const version = events.findLast(({ source, payload }) => source === undone?.source && payload.version)
    ?.payload.version;
  if (!undone || typeof version !== 'number') return;
  const { source, payload } = undone;
  const id = THINGS.map((field) => payload[field]).find((value) => typeof value === 'string');
  const thing = `${source} ${id ?? `The budget of ${String(payload.projectId)}`}`;
  const earlier = Number(payload.version ?? 1) - 1;
  const { sameAs = earlier } =
    (await db
      .selectFrom('restored_versions')
      .select('sameAs')
      .where((eb) => eb.and({ thing, version: earlier }))
      .executeTakeFirst()) ?? {};
  await db
    .insertInto('restored_versions')
    .values({ thing, version, sameAs })
    .onConflict((row) => row.doNothing())
    .execute();
}
