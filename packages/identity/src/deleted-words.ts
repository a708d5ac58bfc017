import { cardChanges, type Envelope, isOneOf, type RetroItemState } from '@tutti/events';
import { type Database, readEvents } from '@tutti/store';

/** Events without the words of retro cards that are deleted now. The log keeps them, since a card can come back. */
export async function withoutDeletedWords(db: Database, events: readonly Envelope[]): Promise<Envelope[]> {
  const cardIds = events.flatMap((event) => (isOneOf(event, cardChanges) ? event.payload.itemId : []));
  const deleted = new Set<string>();
  for (const about of new Set(cardIds)) {
    const names = ['retro:item-deleted', 'retro:item-restored'] as const;
    const [last] = await readEvents(db, { about, names, latest: true, limit: 1 });
    if (last?.name === 'retro:item-deleted') deleted.add(about);
  }

  return events.map((event) => {
    if (!isOneOf(event, cardChanges) || !deleted.has(event.payload.itemId)) return event;
    const { before, after } = event.payload;
    return { ...event, payload: { ...event.payload, before: blank(before), after: blank(after) } };
  });
}

function blank(card: RetroItemState | null): RetroItemState | null {
  return card && { ...card, content: '[deleted]' };
}
