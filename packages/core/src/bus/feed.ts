import type { Envelope } from '@tutti/events';
import { Pump, type Store } from '@tutti/store';
import type { EventBus } from '../declare/event-bus.ts';
import type { Log } from '../declare/log.ts';
import { RedisEventBus } from './redis-event-bus.ts';

const BATCH = 200;
const MOST_SENT = 8;
/** Redis keeps thousands of events in memory. The others read a larger one from the log. */
const LARGEST_SENT_BYTES = 8 * 2 ** 10;

export interface BusFeed {
  stop(): Promise<void>;
}

/** A bus that the workspace's other processes are on. It may lose, repeat and reorder events. */
export type Peers = EventBus & { close(): Promise<void> };

export function peersOnRedis(url: string, { workspaceId }: Store, log: Log): Promise<Peers> {
  return RedisEventBus.connect({
    url,
    stream: `tutti:${workspaceId}:events`,
    onOutage: (err) => log.warn({ err }, 'Redis is out of reach; events come from the database meanwhile'),
  });
}

/**
 * Feeds the bus every event committed from now on, by any process, once and in order. An event that
 * a peer sends is passed on if it is the next one. The log supplies all others.
 */
export async function feedBus(store: Store, bus: EventBus, log: Log, peers?: Peers): Promise<BusFeed> {
  let position = await store.head();

  const pass = async (event: Envelope) => {
    if (event.seq !== position + 1) return;
    position = event.seq;
    await bus.publish(event.name, event.payload, event);
  };

  const pump: Pump = new Pump(
    async () => {
      const head = await store.head();
      const { events, reached } = await store.follow({ after: position, through: head, limit: BATCH });
      for (const event of events) await pass(event);
      if (reached < head) pump.wake();
    },
    (err) => log.warn({ err }, 'Cannot read the event log; waiting for it'),
  );

  peers?.subscribePattern('*', async (_name, _payload, event) => {
    if (!event) return;
    if (event.seq > position + 1) pump.wake();
    await pass(event);
  });
  store.onCommit((own) => {
    if (own[0]?.seq === position + 1) for (const event of own) void pass(event);
    else pump.wake();
    if (!peers) return;
    // Of a large commit only the end is sent. The gap before it sends the others to the log.
    for (const event of own.length > MOST_SENT ? own.slice(-1) : own) {
      if (Buffer.byteLength(JSON.stringify(event)) > LARGEST_SENT_BYTES) continue;
      void peers.publish(event.name, event.payload, event);
    }
  });
  pump.wake();

  return {
    async stop() {
      await Promise.all([pump.stop(), peers?.close()]);
    },
  };
}
