import type { Role } from '@tutti/events';
import { type Database, type Migration, required } from '@tutti/store';
import type { Kysely } from 'kysely';
import { addKeyPrefixes, createAccessTables, revokeKeysOfTheArchived } from './access/tables.ts';
import { createLinks } from './directory/links.ts';

/** `key` is what a name or id is matched by. Flags are 0 or 1, since SQLite has no booleans. */
export type CoreTables = {
  projects: {
    id: string;
    number: number;
    key: string;
    name: string;
    named: number;
    currency: string;
    hasAmounts: number;
    timeZone: string;
    client: string | null;
    billable: number;
    lockedUntil: string | null;
    archived: number;
    version: number;
  };
  people: {
    id: string;
    key: string;
    name: string;
    email: string | null;
    timeZone: string;
    role: Role;
    /** A JSON list of project ids. */
    projects: string | null;
    archived: number;
    version: number;
  };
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
  };
};

export function coreTables(db: Database): Kysely<CoreTables> {
  return db.withTables<CoreTables>();
}

export const OWNER = 'owner';

/** A new workspace has one person, its owner, who lives in `timeZone`. */
export function coreMigrations(timeZone: string): Migration[] {
  const createDirectory: Migration = async (db) => {
    await db.schema
      .createTable('projects')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('number', 'integer', required)
      .addColumn('key', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('named', 'integer', required)
      .addColumn('currency', 'text', required)
      .addColumn('hasAmounts', 'integer', required)
      .addColumn('timeZone', 'text', required)
      .addColumn('client', 'text')
      .addColumn('billable', 'integer', required)
      .addColumn('lockedUntil', 'text')
      .addColumn('archived', 'integer', required)
      .addColumn('version', 'integer', required)
      .execute();
    await db.schema
      .createTable('people')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('key', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('email', 'text')
      .addColumn('timeZone', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('projects', 'text')
      .addColumn('archived', 'integer', required)
      .addColumn('version', 'integer', required)
      .execute();
    await coreTables(db)
      .insertInto('people')
      .values({ id: OWNER, key: OWNER, name: 'Owner', timeZone, role: 'admin', archived: 0, version: 1 })
      .execute();
  };
  return [
    createDirectory,
    createBookkeeping,
    createAccessTables,
    addKeyPrefixes,
    revokeKeysOfTheArchived,
    createLinks,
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
