import type { Envelope, EventName, EventPayload } from '@tutti/events';
import type { EventBus, EventHandler, PatternHandler } from '../declare/event-bus.ts';
import { eventsMatching } from './patterns.ts';

type Subscribers<Names extends EventName> = { [E in Names]?: Set<EventHandler<E>> };

export interface LocalEventBusOptions {
  /** Hears of a subscriber that threw or rejected. By default it is a process warning. */
  onError?: (error: unknown, event: EventName) => void;
}

/** Delivers within one process, in order of subscription. It does not wait for a slow subscriber. */
export class LocalEventBus implements EventBus {
  readonly #onError: (error: unknown, event: EventName) => void;
  #subscribers: Subscribers<EventName> = {};

  constructor({ onError = warn }: LocalEventBusOptions = {}) {
    this.#onError = onError;
  }

  async publish<E extends EventName>(event: E, payload: EventPayload<E>, envelope?: Envelope): Promise<void> {
    // A copy, so that a handler which subscribes does not get the event that it is handling.
    for (const handler of Array.from(this.#handlersOf(event))) {
      const deliver = async () => (envelope ? handler(payload, envelope) : handler(payload));
      deliver().catch((error: unknown) => this.#onError(error, event));
    }
  }

  subscribe<E extends EventName>(event: E, handler: EventHandler<E>): () => void {
    const handlers = this.#handlersOf(event);
    // Wrapped, so that subscribing one function twice makes two subscriptions.
    const subscription: EventHandler<E> = (...delivery) => handler(...delivery);
    handlers.add(subscription);
    return () => void handlers.delete(subscription);
  }

  subscribePattern(pattern: string, handler: PatternHandler): () => void {
    const subscriptions = eventsMatching(pattern).map((event) =>
      this.subscribe(event, (...delivery) => handler(event, ...delivery)),
    );
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }

  clear(): void {
    this.#subscribers = {};
  }

  #handlersOf<E extends EventName>(event: E): Set<EventHandler<E>> {
    const subscribers: Subscribers<E> = this.#subscribers;
    const handlers = subscribers[event] ?? new Set<EventHandler<E>>();
    subscribers[event] = handlers;
    return handlers;
  }
}

function warn(error: unknown, event: EventName): void {
  process.emitWarning(`A subscriber to ${event} failed: ${String(error)}`);
}
