import { definitionOf, Envelope, type Erasure, isEventName } from '@tutti/events';
import { type Database, readEvents } from '@tutti/store';

/** Events without the words of things that are deleted now. The log keeps them, since a thing can come back. */
export async function withoutDeletedWords(db: Database, events: readonly Envelope[]): Promise<Envelope[]> {
  const deleted = new Map<string, boolean>();
  const shown = [];
  for (const event of events) {
    const { erasure } = definitionOf(event.name);
    const id = erasure && String(Reflect.get(event.payload, erasure.id));
    if (id && !deleted.has(id)) deleted.set(id, await isDeleted(db, id, erasure));
    shown.push(id && deleted.get(id) ? erased(event, erasure) : event);
  }
  return shown;
}

async function isDeleted(db: Database, about: string, { deletedBy, restoredBy }: Erasure): Promise<boolean> {
  const names = [deletedBy, restoredBy].filter(isEventName);
  const [last] = await readEvents(db, { about, names, latest: true, limit: 1 });
  return last?.name === deletedBy;
}

function erased(event: Envelope, { words }: Erasure): Envelope {
  const payload: Record<string, unknown> = { ...event.payload };
  for (const side of ['before', 'after']) payload[side] &&= { ...payload[side], [words]: '[deleted]' };
  return Envelope.parse({ ...event, payload });
}
