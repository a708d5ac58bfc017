import { randomBytes, randomUUID } from 'node:crypto';
import type { Span } from '@tutti/events';
import { sql } from 'kysely';
import { type Migration, required, type Schema } from '../schema.ts';
import { findCallsByAgent, rememberUndoing } from './log-upgrades.ts';

/** An event or a span is kept whole as JSON in `body`. The other columns are for finding it. */
export type LogTables = {
  workspace: { id: string; secret: string };
  counters: { name: string; value: number };
  events: {
    seq: number;
    name: string;
    at: string;
    projectId: string | null;
    /** The thing that its name speaks of: for `time:entry-logged`, its `entryId`. */
    subject: string | null;
    traceId: string;
    /** The event that it takes back. */
    undoes: number | null;
    body: string;
  };
  /** Each version that an undoing gave a thing, with the earlier one that it brought back. */
  restored_versions: { thing: string; version: number; sameAs: number };
  spans: {
    seq: number;
    traceId: string;
    server: string;
    origin: string | null;
    kind: Span['kind'];
    name: string;
    actorId: string;
    /** In lower case. */
    client: string | null;
    /** Of a call from outside: the id of its API key, or else its client. */
    agent: string | null;
    projectId: string | null;
    failed: number;
    microseconds: number;
    startedAt: string;
    body: string;
  };
  /** Running counts of spans. `origin` and `projectId` are '' for none, since a key cannot be null. */
  traffic: {
    kind: Span['kind'];
    origin: string;
    server: string;
    name: string;
    projectId: string;
    count: number;
    lastAt: string;
  };
};

const createLog: Migration = async (db, types) => {
  await db.schema
    .createTable('workspace')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('secret', 'text', required)
    .execute();
  const identity = { id: randomUUID(), secret: randomBytes(32).toString('base64url') };
  await db.withTables<LogTables>().insertInto('workspace').values(identity).execute();

  await db.schema
    .createTable('counters')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'bigint', required)
    .execute();

  await db.schema
    .createTable('events')
    .addColumn('seq', types.rowKey, (column) => column.primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('projectId', 'text')
    .addColumn('subject', 'text')
    .addColumn('traceId', 'text', required)
    .addColumn('body', 'text', required)
    .execute();
  await db.schema.createIndex('events_by_name').on('events').columns(['name', 'seq']).execute();
  await db.schema.createIndex('events_by_trace').on('events').column('traceId').execute();
  await db.schema
    .createIndex('events_by_subject')
    .on('events')
    .columns(['subject', 'name', 'seq'])
    .where('subject', 'is not', null)
    .execute();

  await db.schema
    .createTable('spans')
    .addColumn('seq', types.rowKey, (column) => column.primaryKey())
    .addColumn('traceId', 'text', required)
    .addColumn('server', 'text', required)
    .addColumn('origin', 'text')
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('actorId', 'text', required)
    .addColumn('client', 'text')
    .addColumn('projectId', 'text')
    .addColumn('failed', 'integer', required)
    .addColumn('microseconds', 'bigint', required)
    .addColumn('startedAt', 'text', required)
    .addColumn('body', 'text', required)
    .execute();
  await db.schema.createIndex('spans_by_trace').on('spans').column('traceId').execute();
  await db.schema.createIndex('spans_by_time').on('spans').column('startedAt').execute();
  await db.schema.createIndex('spans_by_name').on('spans').columns(['name', 'seq']).execute();
  for (const [name, column, rows] of [
    ['calls_by_actor', 'actorId', sql<boolean>`kind = 'call'`],
    ['calls_by_client', 'client', sql<boolean>`kind = 'call' and client is not null`],
    ['failed_spans', 'failed', sql<boolean>`failed = 1`],
  ] as const) {
    await db.schema.createIndex(name).on('spans').columns([column, 'seq']).where(rows).execute();
  }

  await db.schema
    .createTable('traffic')
    .addColumn('kind', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('server', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('projectId', 'text', required)
    .addColumn('count', 'bigint', required)
    .addColumn('lastAt', 'text', required)
    .addPrimaryKeyConstraint('traffic_key', ['kind', 'origin', 'server', 'name', 'projectId'])
    .execute();
};

export const LOG_TABLES: readonly (keyof LogTables)[] = [
  'workspace',
  'counters',
  'events',
  'restored_versions',
  'spans',
  'traffic',
];

export function withLog(owners: Schema): Schema {
  return { log: [createLog, findCallsByAgent, rememberUndoing], ...owners };
}
