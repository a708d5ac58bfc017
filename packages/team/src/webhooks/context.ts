import type { CoreTables, JobContext, ToolContext, Transaction } from '@tutti/core';
import type { WebhookTables } from './migrations.ts';

export const NAME = 'webhooks';

export const changes = ['webhook:created', 'webhook:updated', 'webhook:deleted', 'webhook:restored'] as const;
export const publishes = [...changes, 'webhook:failing', 'webhook:recovered'] as const;

type Tables = WebhookTables &
  Pick<CoreTables, 'jobs'> &
  Record<'people' | 'projects', { id: string; name: string }>;
type Published = (typeof publishes)[number];

export type Context = ToolContext<Tables, Published>;
export type Attempt = JobContext<Tables, Published>;
export type Tx = Transaction<Tables, Published>;
export type Db = Context['db'];
