import type { Envelope, Span } from '@tutti/events';

/** A call or reaction with what it published and called, or an event with the reactions to it. */
export type Link = { id: string; effects: Link[] } & ({ span: Span } | { event: Envelope });

/** A trace as trees of causes and effects. There is one, unless a cause is hidden or not yet recorded. */
export function chainsOf({ spans, events }: { spans: readonly Span[]; events: readonly Envelope[] }): Link[] {
  const begun = spans.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt) || a.seq - b.seq);
  // A span asks other servers first and publishes last, so spans come before events.
  const links: Link[] = [
    ...begun.map((span) => ({ id: span.id, span, effects: [] })),
    ...events.map((event) => ({ id: event.id, event, effects: [] })),
  ];
  const byId = new Map<string | null, Link>(links.map((link) => [link.id, link]));
  const roots: Link[] = [];
  for (const link of links) {
    const cause =
      'span' in link
        ? byId.get(link.span.eventId ?? link.span.parentId)
        : (byId.get(link.event.spanId) ?? byId.get(link.event.causeId));
    (cause?.effects ?? roots).push(link);
  }
  return roots;
}

export function leadsTo(link: Link, seq: number | undefined): boolean {
  return ('event' in link && link.event.seq === seq) || link.effects.some((effect) => leadsTo(effect, seq));
}

/** The calls that people or agents made: the one that led to an event, or with no event all of them. */
export function callsBehind(chains: readonly Link[], seq: number | undefined): Span[] {
  return chains.flatMap((link) =>
    'span' in link && link.span.parentId === null && (seq === undefined || leadsTo(link, seq))
      ? link.span
      : [],
  );
}
