import { defineCatchAll, eventsMatching, visibleEvents } from '@tutti/core';
import type { Envelope } from '@tutti/events';
import { type Db, NAME, type Tx } from './context.ts';
import { deliver } from './delivery/deliver.ts';
import { deliveryKey, note, readWebhooks, receiverOf, type Webhook } from './records.ts';

/** A delivery that fails must not cause another. */
function isAboutDeliveries({ source, payload }: Envelope): boolean {
  return source === NAME || ('jobId' in payload && payload.server === NAME);
}

async function listeners(db: Db): Promise<(event: Envelope) => Webhook[]> {
  const webhooks = (await readWebhooks(db))
    .filter(({ enabled }) => enabled)
    .map((webhook) => ({ ...webhook, names: new Set(eventsMatching(webhook.pattern)) }));
  return (event) =>
    webhooks.filter(
      (webhook) =>
        event.seq > webhook.afterSeq &&
        webhook.names.has(event.name) &&
        !isAboutDeliveries(event) &&
        visibleEvents(receiverOf(webhook), [event]).length > 0,
    );
}

export const queueDeliveries = defineCatchAll({
  effect: 'Sends it to the webhooks that it matches',

  async select(db: Db) {
    const whoHears = await listeners(db);
    return (event) => whoHears(event).length > 0;
  },

  async run(event, tx: Tx) {
    const { seq, spanId } = event;
    for (const { id, format, lastSpanId } of (await listeners(tx.db))(event)) {
      if (format === 'slack') {
        if (lastSpanId === spanId) continue;
        await note(tx.db, id, { lastSpanId: spanId });
      }
      await tx.enqueue(deliver, { webhookId: id, seq }, { key: deliveryKey(id, seq) });
    }
  },
});
