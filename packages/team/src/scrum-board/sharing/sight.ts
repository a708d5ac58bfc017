import type { Reader } from '../context.ts';
import type { Attachment } from '../records/attachments.ts';
import type { Item } from '../records/item.ts';
import { readShare } from './shares.ts';

// What a client may look up. All else on the board does not exist for them.

export async function isOpenTo(reader: Reader, clientId: string, thing: Item | Attachment): Promise<boolean> {
  if (thing.deleted) return false;
  if (!('fileId' in thing)) return (await readShare(reader, thing.id)) === clientId;
  return (await readShare(reader, thing.itemId)) === clientId && (await isLinkedFor(reader, clientId, thing));
}

/** A file is theirs while the team links to it in words that they see. Their own words open nothing. */
async function isLinkedFor({ db }: Reader, clientId: string, { id, itemId }: Attachment): Promise<boolean> {
  const link = `/api/attachments/${id}`;
  const describing = (table: 'scrum_tasks' | 'scrum_stories') =>
    db
      .selectFrom(table)
      .select('description as text')
      .where((eb) => eb.and({ id: itemId, deleted: 0 }));
  const [description] = await describing('scrum_tasks').unionAll(describing('scrum_stories')).execute();
  if (!description) return false;
  const comments = await db
    .selectFrom('scrum_comments')
    .select('text')
    .where((eb) => eb.and({ itemId, sharedWith: clientId, fromClient: 0, deleted: 0 }))
    .where('text', 'like', `%${link}%`)
    .execute();
  return [description, ...comments].some(({ text }) => new RegExp(`${link}(?!\\d)`).test(text));
}
