import { randomBytes } from 'node:crypto';
import {
  checkVersion,
  defineTool,
  EventPattern,
  ExpectedVersion,
  eventsMatching,
  idOf,
  isFullAdmin,
  Label,
  ToolError,
  withChanges,
} from '@tutti/core';
import { WebhookState } from '@tutti/events';
import { z } from 'zod';
import { idsOf, ProjectNames } from '../shared/project-names.ts';
import type { Context, Db, Tx } from './context.ts';
import { deliver } from './delivery/deliver.ts';
import {
  changeWebhook,
  deliveriesOf,
  deliveryKey,
  getWebhook,
  note,
  readWebhooks,
  type Webhook,
} from './records.ts';

const MOST_WEBHOOKS = 20;

const WebhookId = idOf('HOOK');
const forAdmins = { role: 'admin', peopleOnly: true, audience: 'dashboard' } as const;

const Url = z
  .url({ protocol: /^https?$/, error: 'must be a URL that begins with https:// or http://', abort: true })
  .max(2_000)
  .refine((url) => !new URL(url).username && !new URL(url).password, 'cannot hold a user name or password');

const fields = {
  name: Label,
  pattern: EventPattern.refine((pattern) => eventsMatching(pattern).length > 0, {
    error: 'matches no event. Try one such as scrum:* or economics:budget-alert',
    when: ({ issues }) => issues.length === 0,
  }).describe('The name of an event, or a glob such as "scrum:*".'),
  format: WebhookState.shape.format.describe('`slack` sends a sentence that an incoming webhook takes.'),
  role: WebhookState.shape.role.describe('The receiver sees what this role does. Amounts are for `admin`.'),
  projects: ProjectNames.nullable().describe("Only these projects' events; null for all."),
};

const Shown = WebhookState.extend({
  id: z.string(),
  version: z.int(),
  host: z.string(),
  deliveredAt: z.string().nullable(),
  failingSince: z.string().nullable(),
  error: z.string().nullable(),
  waiting: z.int().describe('Deliveries that are yet to be tried, or tried again.'),
  givenUp: z.int().describe('Deliveries that only retry-webhook sends again.'),
});

async function show(db: Db, webhook: Webhook) {
  const { all, waiting } = await deliveriesOf(db, webhook.id)
    .select(({ fn }) => [fn.countAll<number>().as('all'), fn.count<number>('dueAt').as('waiting')])
    .executeTakeFirstOrThrow();
  return { ...webhook, waiting, givenUp: all - waiting };
}

/** A webhook hears of every server, so a key that is limited to some could read past its limit through one. */
function checkUnlimited({ caller }: Context): void {
  if (!isFullAdmin(caller)) throw new ToolError('forbidden', 'A limited key cannot set up webhooks.');
}

export const createWebhook = defineTool({
  name: 'create-webhook',
  description:
    'Post each later event that matches a pattern to a URL, signed as Standard Webhooks says. Imported history is not sent.',
  effect: 'adds',
  ...forAdmins,
  secrets: ['url', 'secret'],
  input: z.strictObject({
    ...fields,
    url: Url,
    name: fields.name.optional().describe("By default the URL's host."),
    format: fields.format.optional().describe('By default `slack` for hooks.slack.com, and else `standard`.'),
    role: fields.role.default('member'),
    projects: fields.projects.default(null),
  }),
  output: Shown.extend({ secret: z.string().describe('Verifies signatures. It is shown only this once.') }),
  async run({ url, projects, ...input }, ctx: Context) {
    checkUnlimited(ctx);
    const { host } = new URL(url);
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const sealed = ctx.secrets.seal(JSON.stringify({ url, secret })).encrypted;
    return ctx.write(async (tx) => {
      if ((await readWebhooks(tx.db)).length >= MOST_WEBHOOKS)
        throw new ToolError('conflict', `A workspace may have ${MOST_WEBHOOKS} webhooks. Delete one first.`);
      const state = {
        ...input,
        name: input.name ?? host,
        format: input.format ?? (host === 'hooks.slack.com' ? 'slack' : 'standard'),
        projects: projects && (await idsOf(tx.projects, projects)),
        enabled: true,
      };
      const { id, number } = await tx.nextId('HOOK');
      await tx.db
        .insertInto('webhooks')
        .values({
          id,
          number,
          state: JSON.stringify(state),
          version: 0,
          isDeleted: 0,
          sealed,
          host,
          afterSeq: 0,
        })
        .execute();
      const webhook = await changeWebhook(tx, await getWebhook(tx.db, id), state, 'webhook:created');
      return { ...(await show(tx.db, webhook)), secret };
    });
  },
});

export const updateWebhook = defineTool({
  name: 'update-webhook',
  description:
    'Edit a webhook, or turn it on or off. Turning it off drops what it has yet to deliver. Another URL or secret takes a new webhook.',
  effect: 'changes',
  ...forAdmins,
  input: z
    .strictObject({ ...fields, enabled: z.boolean(), expectedVersion: ExpectedVersion })
    .partial()
    .extend({ webhookId: WebhookId }),
  output: Shown,
  async run({ webhookId, expectedVersion, projects, ...changes }, ctx: Context) {
    checkUnlimited(ctx);
    return ctx.write(async (tx) => {
      const webhook = await getWebhook(tx.db, webhookId);
      checkVersion(webhook, expectedVersion);
      const limits = projects && (await idsOf(tx.projects, projects));
      const state = withChanges(WebhookState.parse(webhook), { ...changes, projects: limits });
      return show(tx.db, await changeWebhook(tx, webhook, state, 'webhook:updated'));
    });
  },
});

export const deleteWebhook = defineTool({
  name: 'delete-webhook',
  description: 'Delete a webhook, and drop what it has yet to deliver.',
  effect: 'deletes',
  ...forAdmins,
  input: z.strictObject({ webhookId: WebhookId }),
  output: Shown,
  async run({ webhookId }, ctx: Context) {
    return ctx.write(async (tx) =>
      show(tx.db, await changeWebhook(tx, await getWebhook(tx.db, webhookId), null, 'webhook:deleted')),
    );
  },
});

export const listWebhooks = defineTool({
  name: 'list-webhooks',
  description: 'List the outgoing webhooks, with how their deliveries are going.',
  effect: 'reads',
  ...forAdmins,
  input: z.strictObject({}),
  output: z.object({ webhooks: z.array(Shown) }),
  async run(_input, { db }: Context) {
    return { webhooks: await Promise.all((await readWebhooks(db)).map((webhook) => show(db, webhook))) };
  },
});

async function wake(tx: Tx, webhookId: string): Promise<Webhook> {
  const webhook = await getWebhook(tx.db, webhookId);
  if (!webhook.enabled) throw new ToolError('conflict', `${webhook.name} is off. Turn it on first.`);
  await note(tx.db, webhook.id, { restsUntil: null });
  return webhook;
}

export const testWebhook = defineTool({
  name: 'test-webhook',
  description: 'Send a test message. list-webhooks then shows how it went.',
  effect: 'adds',
  ...forAdmins,
  input: z.strictObject({ webhookId: WebhookId }),
  output: Shown,
  async run({ webhookId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const webhook = await wake(tx, webhookId);
      await tx.enqueue(deliver, { webhookId: webhook.id }, { key: deliveryKey(webhook.id, 'test') });
      return show(tx.db, webhook);
    });
  },
});

export const retryWebhook = defineTool({
  name: 'retry-webhook',
  description: "Try all of a webhook's failed deliveries now, those that were given up too.",
  effect: 'changes',
  ...forAdmins,
  input: z.strictObject({ webhookId: WebhookId }),
  output: Shown,
  async run({ webhookId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const webhook = await wake(tx, webhookId);
      const failed = deliveriesOf(tx.db, webhook.id).select('id').where('error', 'is not', null);
      await tx.db
        .updateTable('jobs')
        .set({ dueAt: tx.now.toISOString() })
        .where('id', 'in', failed)
        .execute();
      return show(tx.db, webhook);
    });
  },
});
