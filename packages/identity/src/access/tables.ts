import type { Role } from '@tutti/events';
import { type Database, type Migration, required } from '@tutti/store';
import { type Kysely, sql } from 'kysely';

/** A `digest` is all that is kept of a key, a session's cookie, an invitation's link or a code. */
export type AccessTables = {
  api_keys: {
    id: string;
    number: number;
    digest: string;
    /** Its first characters, to tell it by. Null for a key that 0.1.0 made. */
    prefix: string | null;
    kind: 'agent' | 'person';
    userId: string;
    name: string;
    /** What an agent is mentioned and given work by. Null for a person's key. */
    handle: string | null;
    role: Role;
    /** JSON lists. Null leaves its person's reach as it is. */
    projects: string | null;
    servers: string | null;
    createdAt: string;
    lastUsedAt: string | null;
    /** Whether an MCP client has used it, which marks a person's key as most likely an agent's. */
    spokeMcp: number;
    revokedAt: string | null;
  };
  passwords: { userId: string; hash: string };
  sessions: { digest: string; userId: string; expiresAt: string };
  invitations: { userId: string; digest: string; expiresAt: string };
  /** Links to choose a password that went by e-mail. One works only while its person has that address. */
  mailed_links: { digest: string; userId: string; email: string; expiresAt: string };
  /** Who a person is to a single sign-on provider. */
  sign_on_subjects: { issuer: string; subject: string; userId: string };
  connect_codes: { digest: string; userId: string; expiresAt: string };
  /** Tries at a password since the last right one. `account` is a digest, as people mistype passwords into it. */
  sign_in_attempts: { account: string; count: number; lastAt: string };
};

export function accessTables(db: Database): Kysely<AccessTables> {
  return db.withTables<AccessTables>();
}

export const createAccessTables: Migration = async (db) => {
  await db.schema
    .createTable('api_keys')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('digest', 'text', (column) => column.notNull().unique())
    .addColumn('userId', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('projects', 'text')
    .addColumn('servers', 'text')
    .addColumn('createdAt', 'text', required)
    .addColumn('lastUsedAt', 'text')
    .addColumn('revokedAt', 'text')
    .execute();
  await db.schema
    .createTable('passwords')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('hash', 'text', required)
    .execute();
  await db.schema
    .createTable('sessions')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .addColumn('userId', 'text', required)
    .addColumn('expiresAt', 'text', required)
    .execute();
  await db.schema
    .createTable('invitations')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('digest', 'text', (column) => column.notNull().unique())
    .addColumn('expiresAt', 'text', required)
    .execute();
  await db.schema
    .createTable('sign_in_attempts')
    .addColumn('account', 'text', (column) => column.primaryKey())
    .addColumn('count', 'integer', required)
    .addColumn('lastAt', 'text', required)
    .execute();
};

export const addKeyPrefixes: Migration = async (db) => {
  await db.schema.alterTable('api_keys').addColumn('prefix', 'text').execute();
};

export const revokeKeysOfTheArchived: Migration = async (db) => {
  await accessTables(db)
    .updateTable('api_keys')
    .set({ revokedAt: new Date().toISOString() })
    .where('revokedAt', 'is', null)
    .where('userId', 'in', sql<string>`(select id from people where archived = 1)`)
    .execute();
};

/** Nothing stored says what an earlier key is for, but the log tells which have spoken MCP. */
export const addKeyKinds: Migration = async (db) => {
  const keys = db.schema.alterTable('api_keys');
  await keys.addColumn('kind', 'text', (column) => column.notNull().defaultTo('person')).execute();
  await keys.addColumn('spokeMcp', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await sql`update api_keys set "spokeMcp" = 1 where exists
    (select 1 from spans where spans.agent = api_keys.id and spans.client is not null)`.execute(db);
};

export const createConnectCodes: Migration = async (db) => {
  await db.schema
    .createTable('connect_codes')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .addColumn('userId', 'text', required)
    .addColumn('expiresAt', 'text', required)
    .execute();
};

export const createMailedLinks: Migration = async (db) => {
  await db.schema
    .createTable('mailed_links')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .addColumn('userId', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('expiresAt', 'text', required)
    .execute();
};

export const createSignOnSubjects: Migration = async (db) => {
  await db.schema
    .createTable('sign_on_subjects')
    .addColumn('issuer', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('userId', 'text', required)
    .addPrimaryKeyConstraint('sign_on_subjects_key', ['issuer', 'subject'])
    .addUniqueConstraint('sign_on_subjects_once', ['issuer', 'userId'])
    .execute();
};
