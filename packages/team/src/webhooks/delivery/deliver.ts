import { defineJob, defineTool } from '@tutti/core';
import { z } from 'zod';
import type { Attempt, Context } from '../context.ts';
import { changeWebhook, findWebhook, isOn, note, stateOf, type Webhook } from '../records.ts';
import { contentOf, testContent } from './content.ts';
import { type Failure, post, Target } from './post.ts';

/** A receiver that hangs would otherwise hold every place in the queue. */
const REST_MS = 60_000;

export const deliver = defineJob({
  name: 'deliver-webhook',
  /** Without `seq` it is a test. */
  input: z.strictObject({ webhookId: z.string(), seq: z.int().optional() }),
  async run({ webhookId, seq }, ctx: Attempt) {
    const webhook = await findWebhook(ctx.db, webhookId);
    if (!webhook || !isOn(webhook)) return undefined;
    if ((webhook.restsUntil ?? '') > ctx.now.toISOString())
      throw new Error(`${webhook.name}: ${webhook.error}`);
    const content = await (seq === undefined ? testContent(webhook, ctx) : contentOf(webhook, seq, ctx));
    if (!content) return undefined;

    const failure = await send(webhook, content, ctx);
    if (failure) {
      await ctx.call(noteFailure, { webhookId, ...failure });
      throw new Error(`${webhook.name}: ${failure.error}`);
    }
    return ctx.write(async (tx) => {
      const wasFailing = (await findWebhook(tx.db, webhookId))?.failingSince;
      await note(tx.db, webhookId, { deliveredAt: tx.now.toISOString(), failingSince: null, error: null });
      if (wasFailing) tx.publish('webhook:recovered', { webhookId, name: webhook.name });
    });
  },
});

async function send({ sealed }: Webhook, content: object, ctx: Attempt): Promise<Failure | undefined> {
  const target = ctx.suite.secrets.open({ encrypted: sealed });
  if (target) return post(Target.parse(JSON.parse(target)), { id: ctx.id, at: ctx.now, content }, ctx.signal);
  const error =
    'Its URL was encrypted under another key. Set TUTTI_SECRET_KEY to that, or add the webhook anew';
  return { error, kind: 'refused' };
}

/** Unlisted. A job that throws writes nothing, so it tells of its failure by this call. */
const noteFailure = defineTool({
  name: 'note-webhook-failure',
  description: 'Show why a delivery failed, and turn off a webhook whose receiver says that it is gone.',
  effect: 'changes',
  routine: true,
  input: z.strictObject({
    webhookId: z.string(),
    error: z.string(),
    kind: z.enum(['refused', 'hangs', 'gone']),
  }),
  output: z.object({}),
  async run({ webhookId, error, kind }, ctx: Context) {
    return ctx.write(async (tx) => {
      const webhook = await findWebhook(tx.db, webhookId);
      const state = webhook && stateOf(webhook);
      if (!webhook || !state?.enabled) return {};
      await note(tx.db, webhookId, {
        error,
        failingSince: webhook.failingSince ?? tx.now.toISOString(),
        restsUntil: kind === 'hangs' ? new Date(tx.now.getTime() + REST_MS).toISOString() : null,
      });
      if (!webhook.failingSince) tx.publish('webhook:failing', { webhookId, name: webhook.name, error });
      if (kind === 'gone') await changeWebhook(tx, webhook, { ...state, enabled: false }, 'webhook:updated');
      return {};
    });
  },
});
