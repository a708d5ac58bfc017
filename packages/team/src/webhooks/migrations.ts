import { type Migration, required } from '@tutti/core';

export type WebhookTables = {
  webhooks: {
    id: string;
    number: number;
    /** A `WebhookState` as JSON. */
    state: string;
    version: number;
    isDeleted: number;
    /** The URL and the signing secret, encrypted. A Slack URL is a credential too. */
    sealed: string;
    /** The URL's host, to tell it by. */
    host: string;
    /** It hears only of later events: none from before it was made, or while it was off. */
    afterSeq: number;
    /** The last span that Slack was told of, since a call is one message however many its events. */
    lastSpanId: string | null;
    deliveredAt: string | null;
    failingSince: string | null;
    error: string | null;
    /** Until when a receiver that hangs is left alone. */
    restsUntil: string | null;
  };
};

const createWebhooks: Migration = (db) =>
  db.schema
    .createTable('webhooks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('number', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('isDeleted', 'integer', required)
    .addColumn('sealed', 'text', required)
    .addColumn('host', 'text', required)
    .addColumn('afterSeq', 'bigint', required)
    .addColumn('lastSpanId', 'text')
    .addColumn('deliveredAt', 'text')
    .addColumn('failingSince', 'text')
    .addColumn('error', 'text')
    .addColumn('restsUntil', 'text')
    .execute();

export const migrations = [createWebhooks];
