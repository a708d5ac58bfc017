import { type Caller, prepared, ToolError } from '@tutti/core';
import { WebhookState } from '@tutti/events';
import { type changes, type Db, NAME, type Tx } from './context.ts';
import type { WebhookTables } from './migrations.ts';

type Row = WebhookTables['webhooks'];
export type Webhook = Omit<Row, 'state'> & WebhookState;

const fromRow = ({ state, ...row }: Row): Webhook => ({ ...row, ...WebhookState.parse(JSON.parse(state)) });

const undeleted = prepared((db: Db) =>
  db.selectFrom('webhooks').selectAll().where('isDeleted', '=', 0).orderBy('number').compile(),
);

export async function readWebhooks(db: Db): Promise<Webhook[]> {
  return (await undeleted.all(db)).map(fromRow);
}

/** A deleted one too. */
export async function findWebhook(db: Db, id: string): Promise<Webhook | undefined> {
  const row = await db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst();
  return row && fromRow(row);
}

export async function getWebhook(db: Db, id: string): Promise<Webhook> {
  const webhook = await findWebhook(db, id);
  if (webhook && !webhook.isDeleted) return webhook;
  throw new ToolError('not_found', `webhookId: there is no webhook ${id}.`, { advice: 'See list-webhooks.' });
}

export const stateOf = (webhook: Webhook) => (webhook.isDeleted ? null : WebhookState.parse(webhook));

export const isOn = (webhook: Webhook) => webhook.enabled && !webhook.isDeleted;

/** A receiver sees what a person with the webhook's role and projects would. */
export function receiverOf({ id, role, projects }: Webhook): Caller {
  return { actor: { id: `webhook ${id}`, via: 'system' }, role, projects };
}

export async function note(db: Db, id: string, fields: Partial<Row>): Promise<void> {
  await db.updateTable('webhooks').set(fields).where('id', '=', id).execute();
}

/** A delivery's job has a key that begins with its webhook's id. */
export const deliveryKey = (id: string, what: string | number) => `${id} ${what}`;

export const deliveriesOf = (db: Db, id: string) =>
  db.selectFrom('jobs').where('server', '=', NAME).where('key', 'like', deliveryKey(id, '%'));

/** Every change goes through here. Null deletes it. */
export async function changeWebhook(
  tx: Tx,
  webhook: Webhook,
  after: WebhookState | null,
  event: (typeof changes)[number],
): Promise<Webhook> {
  const { id } = webhook;
  const before = event === 'webhook:created' ? null : stateOf(webhook);
  const version = webhook.version + 1;
  await note(tx.db, id, {
    version,
    isDeleted: Number(after === null),
    ...(after && { state: JSON.stringify(after) }),
    ...(!before?.enabled && { afterSeq: await tx.history.head() }),
  });
  if (!after?.enabled)
    await tx.db.deleteFrom('jobs').where('id', 'in', deliveriesOf(tx.db, id).select('id')).execute();
  tx.publish(event, { webhookId: id, name: (after ?? webhook).name, version, before, after });
  return { ...webhook, ...after, version, isDeleted: Number(after === null) };
}
