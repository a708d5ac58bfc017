import type { Envelope, EventName, EventPayload } from '@tutti/events';

/** An event that came through the log has its envelope as the last argument. */
export type EventHandler<E extends EventName> = (payload: EventPayload<E>, envelope?: Envelope) => unknown;
export type PatternHandler = (
  event: EventName,
  payload: EventPayload<EventName>,
  envelope?: Envelope,
) => unknown;

/**
 * Tells subscribers of events as they happen. It keeps nothing: whoever must not miss an event
 * wakes on the bus and reads the log. A subscriber that throws or rejects harms no one else.
 */
export interface EventBus {
  publish<E extends EventName>(event: E, payload: EventPayload<E>, envelope?: Envelope): Promise<void>;
  /** Returns a function that unsubscribes. */
  subscribe<E extends EventName>(event: E, handler: EventHandler<E>): () => void;
  /** `pattern` is a glob, such as `scrum:*`, `*:*-completed` or `*`. */
  subscribePattern(pattern: string, handler: PatternHandler): () => void;
  /** Drops every subscription. */
  clear(): void;
}
