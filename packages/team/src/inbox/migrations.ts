import { type Migration, required } from '@tutti/core';
import type { MailChoice, Role } from '@tutti/events';

/** Whose inbox it is. `keyId` is an agent's, or empty for the person. */
export type Reader = { userId: string; keyId: string };

export type Tables = {
  /** A line of an inbox: one entry, or a burst of them. */
  inbox_items: Reader & {
    id: string;
    kind: string;
    /** What all its entries are about. Null once a burst about several things is folded into it. */
    about: string | null;
    /** Who caused its last entry, by which a burst is told. */
    sender: string;
    traceId: string;
    /** The number of its last entry, or a later one if it has come back from a snooze. */
    latest: number;
    size: number;
    at: string;
    read: number;
    snoozedUntil: string | null;
  };
  /** One thing that happened. The board's words are not copied here, so that deleting or moving them hides them. */
  inbox_entries: {
    number: number;
    itemId: string;
    kind: string;
    about: string;
    aboutType: string;
    topic: string | null;
    commentId: string | null;
    title: string | null;
    path: string | null;
    says: string;
    text: string | null;
    /** An actor as JSON, or null for what no one did. */
    by: string | null;
    at: string;
    settled: number;
    /** What it takes to see it. */
    projectId: string | null;
    server: string;
    role: Role;
    personal: number;
  };
  /** `isAuthor` marks a task that the inbox has known from its start, and so has all the followers of. */
  inbox_followers: Reader & { about: string; following: number; isAuthor: number };
  inbox_mail: {
    userId: string;
    choice: MailChoice;
    /** The last entry that a letter has dealt with. */
    upTo: number;
    sentAt: string | null;
    /** When the letter that is planned is due. */
    dueAt: string | null;
  };
  /** How far the log had come when a person last saw the Overview, and at the end of their visit before. */
  inbox_visits: { userId: string; seq: number; at: string; sinceSeq: number; sinceAt: string };
};

const createTables: Migration = async ({ schema }) => {
  await schema
    .createTable('inbox_items')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('userId', 'text', required)
    .addColumn('keyId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('about', 'text')
    .addColumn('sender', 'text', required)
    .addColumn('traceId', 'text', required)
    .addColumn('latest', 'integer', required)
    .addColumn('size', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('read', 'integer', required)
    .addColumn('snoozedUntil', 'text')
    .execute();
  await schema
    .createTable('inbox_entries')
    .addColumn('number', 'integer', (column) => column.primaryKey())
    .addColumn('itemId', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('about', 'text', required)
    .addColumn('aboutType', 'text', required)
    .addColumn('topic', 'text')
    .addColumn('commentId', 'text')
    .addColumn('title', 'text')
    .addColumn('path', 'text')
    .addColumn('says', 'text', required)
    .addColumn('text', 'text')
    .addColumn('by', 'text')
    .addColumn('at', 'text', required)
    .addColumn('settled', 'integer', required)
    .addColumn('projectId', 'text')
    .addColumn('server', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('personal', 'integer', required)
    .execute();
  await schema
    .createTable('inbox_followers')
    .addColumn('about', 'text', required)
    .addColumn('userId', 'text', required)
    .addColumn('keyId', 'text', required)
    .addColumn('following', 'integer', required)
    .addColumn('isAuthor', 'integer', required)
    .addPrimaryKeyConstraint('inbox_followers_key', ['about', 'userId', 'keyId'])
    .execute();
  await schema
    .createTable('inbox_mail')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('choice', 'text', required)
    .addColumn('upTo', 'integer', required)
    .addColumn('sentAt', 'text')
    .addColumn('dueAt', 'text')
    .execute();
  await schema
    .createTable('inbox_visits')
    .addColumn('userId', 'text', (column) => column.primaryKey())
    .addColumn('seq', 'integer', required)
    .addColumn('at', 'text', required)
    .addColumn('sinceSeq', 'integer', required)
    .addColumn('sinceAt', 'text', required)
    .execute();

  const index = (table: keyof Tables, name: string, columns: string[]) =>
    schema.createIndex(`${table}_${name}`).on(table).columns(columns).execute();
  await index('inbox_items', 'latest', ['userId', 'keyId', 'latest']);
  await index('inbox_items', 'unread', ['userId', 'keyId', 'read', 'kind', 'about']);
  await index('inbox_entries', 'item', ['itemId', 'number']);
  await index('inbox_entries', 'about', ['about', 'kind']);
  await index('inbox_entries', 'topic', ['topic', 'kind']);
};

export const migrations = [createTables];
