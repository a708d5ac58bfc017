import { defineServer } from '@tutti/core';
import { NAME, publishes } from './context.ts';
import { deliver } from './delivery/deliver.ts';
import { migrations } from './migrations.ts';
import { queueDeliveries } from './reactions.ts';
import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  retryWebhook,
  testWebhook,
  updateWebhook,
} from './tools.ts';
import { undo } from './undo.ts';

export const webhooks = defineServer({
  name: NAME,
  description: 'Posts events to other systems, signed, or to Slack as sentences.',
  transactional: true,
  publishes,
  migrations,
  startFrom: 'now',
  reactions: [queueDeliveries],
  jobs: [deliver],
  undo,
  tools: [createWebhook, updateWebhook, deleteWebhook, listWebhooks, testWebhook, retryWebhook],
});
