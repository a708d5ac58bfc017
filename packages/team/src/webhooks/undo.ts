import { defineUndo, needsNoUndo } from '@tutti/core';
import { changes, type Tx } from './context.ts';
import { changeWebhook, findWebhook } from './records.ts';

const change = defineUndo({
  name: 'undo-webhook',
  on: changes,
  role: 'admin',
  thing: ({ payload }) => payload.webhookId,
  describe: ({ name, payload }) => `${name.replace('webhook:', '')} the webhook "${payload.name}"`,
  version: async ({ payload }, tx: Tx) => (await findWebhook(tx.db, payload.webhookId))?.version,
  async run({ payload: { webhookId, before, after } }, tx: Tx) {
    const webhook = await findWebhook(tx.db, webhookId);
    if (!webhook) return 'nothing';
    if (before === null) return changeWebhook(tx, webhook, null, 'webhook:deleted');
    return changeWebhook(tx, webhook, before, after ? 'webhook:updated' : 'webhook:restored');
  },
});

export const undo = [change, needsNoUndo(['webhook:failing', 'webhook:recovered'])];
