import { batches, insertRows, shortened } from '@tutti/core';
import type { Actor } from '@tutti/events';
import type { Tx } from './context.ts';
import type { Ending, News } from './kinds/kind.ts';
import { planLetter } from './mail/planning.ts';
import type { Reader, Tables } from './migrations.ts';
import { named } from './readers.ts';
import type { Needs } from './sight.ts';

/** More than this many items of one kind and sender within a minute are a burst. */
const MOST_APART = 3;
const BURST_MS = 60_000;

export type Entry = Omit<Tables['inbox_entries'], 'number' | 'itemId'>;

export function entryOf(tx: Tx, kind: string, news: Omit<News, 'to'>, by: Actor | null, needs: Needs): Entry {
  const { about, says, text, topic = null } = news;
  return {
    ...needs,
    kind,
    about: about.id,
    aboutType: about.type,
    topic,
    commentId: ('commentId' in about && about.commentId) || null,
    title: 'title' in about ? shortened(about.title, 400) : null,
    path: 'path' in about ? about.path : null,
    says: shortened(says, 400),
    text: text?.replaceAll('\0', '') ?? null,
    by: by && JSON.stringify(by),
    at: tx.now.toISOString(),
    settled: 0,
  };
}

/** Puts entries of one kind into an inbox: one that has just happened, or several that are one item from the start. */
export async function deliver(tx: Tx, reader: Reader, entries: readonly [Entry, ...Entry[]]): Promise<void> {
  const [{ kind, about, at, by }] = entries;
  const sender = by === null ? '' : `${tx.actor.id} ${tx.actor.agent ?? ''}`;
  const host = entries.length === 1 ? await itemToJoin(tx, { ...reader, kind }, about, sender) : undefined;

  const { number: latest } = await nextPlace(tx, entries.length);
  const size = (host?.size ?? 0) + entries.length;
  const state = { sender, traceId: tx.traceId, latest, size, at, read: 0, snoozedUntil: null };
  const itemId = host?.id ?? (await tx.nextId('INBOX')).id;
  if (host) {
    const item = tx.db.updateTable('inbox_items').where('id', '=', itemId);
    await item.set({ ...state, about: host.about }).execute();
  } else {
    const item = { ...reader, ...state, id: itemId, kind, about: entries.length === 1 ? about : null };
    await insertRows(tx.db, 'inbox_items', [item]);
  }
  const rows = entries.map((entry, index) => ({ ...entry, itemId, number: latest - index }));
  for (const some of batches(rows)) await tx.db.insertInto('inbox_entries').values(some).execute();

  const isSameBurst = host?.about === null && host.traceId === tx.traceId;
  if (!isSameBurst) await announce(tx, { ...reader, id: itemId, kind });
}

/** Entries are numbered across all inboxes, which are in that order. */
export const nextPlace = (tx: Tx, count = 1) => tx.nextId('INBOX-ENTRY', count);

export async function announce(tx: Tx, item: Reader & { id: string; kind: string }): Promise<void> {
  tx.publish('inbox:item-arrived', { ...named(item), itemId: item.id, kind: item.kind });
  if (!item.keyId) await planLetter(tx, item.userId);
}

async function itemToJoin(tx: Tx, among: Reader & { kind: string }, about: string, sender: string) {
  const unread = tx.db
    .selectFrom('inbox_items')
    .select(['id', 'about', 'size', 'traceId'])
    .where((eb) => eb.and({ ...among, read: 0 }));
  const onTheSame = await unread.where('about', '=', about).executeTakeFirst();
  if (onTheSame) return onTheSame;

  const recent = await unread
    .where('sender', '=', sender)
    .where('snoozedUntil', 'is', null)
    .where('at', '>', new Date(tx.now.getTime() - BURST_MS).toISOString())
    .orderBy('latest')
    .execute();
  const [first, ...others] = recent;
  const burst = recent.find((item) => item.about === null);
  if (burst || !first || recent.length < MOST_APART) return burst;

  const folded = others.map(({ id }) => id);
  await tx.db.updateTable('inbox_entries').set({ itemId: first.id }).where('itemId', 'in', folded).execute();
  await tx.db.deleteFrom('inbox_items').where('id', 'in', folded).execute();
  return { ...first, about: null, traceId: '', size: recent.reduce((sum, { size }) => sum + size, 0) };
}

/** Ends entries in everyone's inbox. An item with nothing left open counts as read. */
export async function end(tx: Tx, kind: string, { about, topic, isVoid }: Ending): Promise<void> {
  const which = { kind, ...(about && { about }), ...(topic && { topic }), ...(!isVoid && { settled: 0 }) };
  const ended = await (isVoid
    ? tx.db
        .deleteFrom('inbox_entries')
        .where((eb) => eb.and(which))
        .returning('itemId')
    : tx.db
        .updateTable('inbox_entries')
        .set({ settled: 1 })
        .where((eb) => eb.and(which))
        .returning('itemId')
  ).execute();

  const entries = tx.db.selectFrom('inbox_entries').select('itemId');
  for (const ids of batches([...new Set(ended.map(({ itemId }) => itemId))])) {
    await tx.db
      .updateTable('inbox_items')
      .set({ read: 1, snoozedUntil: null })
      .where('id', 'in', ids)
      .where('id', 'not in', entries.where('itemId', 'in', ids).where('settled', '=', 0))
      .execute();
    const items = tx.db.selectFrom('inbox_items').select(['id', 'userId', 'keyId']).where('id', 'in', ids);
    for (const item of await items.orderBy('latest').execute())
      tx.publish('inbox:item-settled', { ...named(item), itemId: item.id });
  }
}
