import type { Role } from '@tutti/events';
import { type Database, type Migration, required } from '@tutti/store';
import type { Kysely } from 'kysely';
import { OWNER } from './acting.ts';

/** `key` is what a name or id is matched by. Flags are 0 or 1, since SQLite has no booleans. */
export type DirectoryTables = {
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
    clientId: string | null;
    billable: number;
    lockedUntil: string | null;
    archived: number;
    version: number;
  };
  clients: {
    id: string;
    number: number;
    key: string;
    name: string;
    address: string;
    taxId: string;
    currency: string;
    taxPercent: number;
    /** JSON: pairs of a person, or null for everyone, and a rate in thousandths. */
    rates: string;
    usageMarkupPercent: number | null;
    paymentDays: number | null;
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
    clientId: string | null;
    /** A JSON list of project ids. */
    projects: string | null;
    archived: number;
    version: number;
  };
};

export function directoryTables(db: Database): Kysely<DirectoryTables> {
  return db.withTables<DirectoryTables>();
}

/** A new workspace has one person, its owner, who lives in `timeZone`. */
export const createDirectory =
  (timeZone: string): Migration =>
  async (db) => {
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
    await directoryTables(db)
      .insertInto('people')
      .values({ id: OWNER, key: OWNER, name: 'Owner', timeZone, role: 'admin', archived: 0, version: 1 })
      .execute();
  };
