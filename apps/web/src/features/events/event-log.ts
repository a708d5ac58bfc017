import type { Envelope } from '@tutti/events';
import type { ApiAnswers } from '@tutti/server/api';

export const PAGE_SIZE = 500;
/** What a page that is left open keeps. The rest is a scroll away. */
export const MOST_KEPT = 2_000;

/** An unbroken stretch of the log that ends at `head`, newest first. */
export interface EventLog {
  events: readonly Envelope[];
  head: number;
  hasOlder: boolean;
}

type Answer = ApiAnswers['/api/events'];

/** Adds the latest page after `log.head`. A page that has skipped some starts a new stretch. */
export function withNewer(log: EventLog | undefined, { events, head, hasMore }: Answer): EventLog {
  if (!log || hasMore) return { events: events.toReversed(), head, hasOlder: hasMore };
  if (events.length === 0) return { ...log, head };
  const all = [...events.toReversed(), ...log.events];
  return { events: all.slice(0, MOST_KEPT), head, hasOlder: log.hasOlder || all.length > MOST_KEPT };
}

/** Adds the page before `before`, unless the stretch has since moved on and no longer starts there. */
export function withOlder(log: EventLog, before: number, { events, hasMore }: Answer): EventLog {
  if (log.events.at(-1)?.seq !== before) return log;
  return { ...log, events: [...log.events, ...events.toReversed()], hasOlder: hasMore };
}
