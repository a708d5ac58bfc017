import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Envelope, type EventName, type EventPayload, eventNames } from '@tutti/events';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { LocalEventBus, type LocalEventBusOptions } from './local-event-bus.ts';

/** About how many events the stream keeps, for a reader whose connection was lost. */
const KEPT = 10_000;
const BLOCK_MS = 5_000;
const RETRY_MS = 250;

const Message = z.union([
  z.object({ envelope: Envelope }).transform(({ envelope }) => ({ ...envelope, envelope })),
  z.object({
    name: z.enum(eventNames),
    payload: z.custom<EventPayload<EventName>>(),
    envelope: z.undefined().optional(),
  }),
]);

export interface RedisEventBusOptions extends LocalEventBusOptions {
  /** `redis://…` or `rediss://…`. */
  url: string;
  /** The key of the Redis stream. Buses that share it hear each other. */
  stream: string;
  /** Hears once of each time that Redis stops working. */
  onOutage: (error: unknown) => void;
  /** How long `connect` waits for Redis before it goes on without. By default two seconds. */
  patienceMs?: number;
}

/**
 * Delivers within this process and, through a Redis stream, to every other on that stream. While
 * Redis is away nothing waits for it or piles up: the others just do not hear what is published.
 */
export class RedisEventBus extends LocalEventBus {
  readonly #options: RedisEventBusOptions;
  readonly #origin = randomUUID();
  readonly #writer: Redis;
  /** A blocking read takes a connection of its own. */
  readonly #reader: Redis;
  readonly #closing = new AbortController();
  /** The id of the last entry read. */
  #position: string | undefined;
  #reading: Promise<void> | undefined;
  #isDown = false;

  /** Hears all that is published once it has resolved. It resolves without Redis too, and keeps trying. */
  static async connect(options: RedisEventBusOptions): Promise<RedisEventBus> {
    const { Redis } = await import('ioredis');
    const open = () =>
      new Redis(options.url, {
        enableOfflineQueue: false,
        enableAutoPipelining: true,
        autoPipeliningIgnoredCommands: ['xread'],
        autoResendUnfulfilledCommands: false,
        maxRetriesPerRequest: 0,
        socketTimeout: 2 * BLOCK_MS,
        disconnectTimeout: 100,
        retryStrategy: (failures) => Math.min(failures * RETRY_MS, 2_000),
      });
    const bus = new RedisEventBus(options, open(), open());

    const signal = AbortSignal.timeout(options.patienceMs ?? 2_000);
    await Promise.all([once(bus.#writer, 'ready', { signal }), once(bus.#reader, 'ready', { signal })])
      .then(() => bus.#findEnd())
      .catch(bus.#report);
    bus.#reading = bus.#follow();
    return bus;
  }

  private constructor(options: RedisEventBusOptions, writer: Redis, reader: Redis) {
    super(options);
    this.#options = options;
    this.#writer = writer.on('error', this.#report).on('ready', () => {
      this.#isDown = false;
    });
    this.#reader = reader.on('error', this.#report);
  }

  override async publish<E extends EventName>(name: E, payload: EventPayload<E>, envelope?: Envelope) {
    const fields = [
      'origin',
      this.#origin,
      'event',
      JSON.stringify(envelope ? { envelope } : { name, payload }),
    ];
    const sent = this.#writer
      .xadd(this.#options.stream, 'MAXLEN', '~', KEPT, '*', ...fields)
      .catch(this.#report);
    await super.publish(name, payload, envelope);
    await sent;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#writer.disconnect();
    this.#reader.disconnect();
    await this.#reading;
  }

  async #follow(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        await this.#readNext();
      } catch (error) {
        this.#report(error);
        await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
      }
    }
  }

  async #findEnd(): Promise<string> {
    const [last] = await this.#reader.xrevrange(this.#options.stream, '+', '-', 'COUNT', 1);
    this.#position = last?.[0] ?? '0';
    return this.#position;
  }

  async #readNext(): Promise<void> {
    const after = this.#position ?? (await this.#findEnd());
    const streams = await this.#reader.xread(
      'COUNT',
      1_000,
      'BLOCK',
      BLOCK_MS,
      'STREAMS',
      this.#options.stream,
      after,
    );
    for (const [id, [, origin, , json = '']] of streams?.[0]?.[1] ?? []) {
      this.#position = id;
      if (origin === this.#origin) continue;
      // A newer version may publish what this one does not know.
      const message = Message.safeParse(JSON.parse(json)).data;
      if (message) await super.publish(message.name, message.payload, message.envelope);
    }
  }

  readonly #report = (error: unknown): void => {
    if (!this.#isDown && !this.#closing.signal.aborted) this.#options.onOutage(error);
    this.#isDown = true;
  };
}
