import {
  addClientsPeople,
  addKeyHandles,
  addKeyKinds,
  addKeyPrefixes,
  createAccessTables,
  createClients,
  createConnectCodes,
  createDirectory,
  createLinks,
  createMailedLinks,
  createSignOnSubjects,
  revokeKeysOfTheArchived,
} from '@tutti/identity';
import { type Database, type Migration, required } from '@tutti/store';
import type { Kysely } from 'kysely';
import { createFiles } from './files/tables.ts';

export type CoreTables = {
  /** How far each server has handled the log. */
  cursors: { server: string; seq: number };
  /** Which process runs a task, until when in epoch milliseconds. */
  leases: { name: string; holder: string; until: number };
  parked_events: {
    server: string;
    seq: number;
    eventName: string;
    traceId: string;
    attempts: number;
    error: string;
    retryAt: string;
  };
  /** The first answer to each idempotency key. */
  answers: {
    caller: string;
    tool: string;
    key: string;
    fingerprint: string;
    traceId: string;
    answer: string;
    at: string;
  };
  /** The outbox. A job that has succeeded is deleted. */
  jobs: {
    id: string;
    server: string;
    name: string;
    /** Its `id`, unless it was given a key. */
    key: string;
    input: string;
    /** The span that enqueued it, with its actor and project, as JSON. */
    cause: string;
    /** When its next try is due, or the lease of the one under way ends. Null once it has been given up. */
    dueAt: string | null;
    attempts: number;
    error: string | null;
  };
  /** Work that goes on in slices. It is deleted with its last. */
  bulk_work: {
    number: number;
    server: string;
    name: string;
    /** Empty for work that is about no one project. */
    projectId: string;
    /** Where its next slice begins, as JSON. */
    state: string;
    /** As a job's. */
    cause: string;
    /** How often in a row its next slice has failed, why, and when it is tried again in epoch milliseconds. */
    failures: number;
    error: string | null;
    retryAt: number;
  };
  /** Steps that a call has laid out ahead of its commit. They count only once some bulk work has their batch in its state. */
  bulk_steps: { batch: number; position: number; body: string };
};

export function coreTables(db: Database): Kysely<CoreTables> {
  return db.withTables<CoreTables>();
}

/** Identity's steps are among them, since stored workspaces count both under one owner. */
export function coreMigrations(timeZone: string): Migration[] {
  return [
    createDirectory(timeZone),
    createBookkeeping,
    createAccessTables,
    addKeyPrefixes,
    revokeKeysOfTheArchived,
    createLinks,
    dateAnswers,
    createOutbox,
    createBulkWork,
    addKeyKinds,
    createConnectCodes,
    createMailedLinks,
    addKeyHandles,
    createSignOnSubjects,
    createClients,
    createFiles,
    addClientsPeople,
  ];
}

const createBookkeeping: Migration = async (db) => {
  await db.schema
    .createTable('cursors')
    .addColumn('server', 'text', (column) => column.primaryKey())
    .addColumn('seq', 'bigint', required)
    .execute();
  await db.schema
    .createTable('leases')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('holder', 'text', required)
    .addColumn('until', 'bigint', required)
    .execute();
  await db.schema
    .createTable('parked_events')
    .addColumn('server', 'text', required)
    .addColumn('seq', 'bigint', required)
    .addColumn('eventName', 'text', required)
    .addColumn('traceId', 'text', required)
    .addColumn('attempts', 'integer', required)
    .addColumn('error', 'text', required)
    .addColumn('retryAt', 'text', required)
    .addPrimaryKeyConstraint('parked_events_key', ['server', 'seq'])
    .execute();
  await db.schema
    .createTable('answers')
    .addColumn('caller', 'text', required)
    .addColumn('tool', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('traceId', 'text', required)
    .addColumn('answer', 'text', required)
    .addPrimaryKeyConstraint('answers_key', ['caller', 'tool', 'key'])
    .execute();
};

/** The answers that are there count as given now. */
const dateAnswers: Migration = async (db) => {
  const now = new Date().toISOString();
  await db.schema
    .alterTable('answers')
    .addColumn('at', 'text', (column) => column.notNull().defaultTo(now))
    .execute();
  await db.schema.createIndex('answers_by_age').on('answers').column('at').execute();
};

const createOutbox: Migration = async (db) => {
  await db.schema
    .createTable('jobs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('server', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('input', 'text', required)
    .addColumn('cause', 'text', required)
    .addColumn('dueAt', 'text')
    .addColumn('attempts', 'integer', required)
    .addColumn('error', 'text')
    .addUniqueConstraint('jobs_key', ['server', 'name', 'key'])
    .execute();
  await db.schema.createIndex('jobs_by_due').on('jobs').column('dueAt').execute();
};

const createBulkWork: Migration = async (db, types) => {
  await db.schema
    .createTable('bulk_work')
    .addColumn('number', types.rowKey, (column) => column.primaryKey())
    .addColumn('server', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('projectId', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('cause', 'text', required)
    .addColumn('failures', 'integer', required)
    .addColumn('error', 'text')
    .addColumn('retryAt', 'bigint', required)
    .execute();
  await db.schema
    .createIndex('bulk_work_by_project')
    .on('bulk_work')
    .columns(['server', 'projectId', 'number'])
    .execute();
  await db.schema
    .createTable('bulk_steps')
    .addColumn('batch', 'bigint', required)
    .addColumn('position', 'integer', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('bulk_steps_key', ['batch', 'position'])
    .execute();
};
