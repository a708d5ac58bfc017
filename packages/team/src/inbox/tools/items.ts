import { defineTool, Instant, NextCursor, pageOf, paging, readCursor, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { mark, putOff } from '../marks.ts';
import { readerOf } from '../readers.ts';
import { Inbox, Item, ItemId } from '../showing.ts';

const ENTRIES_IN_A_LIST = 3;
const MOST_ENTRIES = 200;
const MOST_COUNTED = 1_000;
const LONGEST_SNOOZE_MS = 366 * 86_400_000;

const UnreadCount = z.int().describe(`Snoozed ones aside, and at most ${MOST_COUNTED}.`);

async function countUnread(inbox: Inbox): Promise<number> {
  return (await inbox.awake().select('id').where('read', '=', 0).limit(MOST_COUNTED).execute()).length;
}

export const listInbox = defineTool({
  name: 'list-inbox',
  openToClients: true,
  audience: 'agent',
  description:
    'List your inbox, newest first: mentions, tasks given to you, and comments on what you follow. An agent has its own. Call mark-read for what you have dealt with.',
  effect: 'reads',
  input: z.strictObject({
    unread: z.boolean().default(false).describe('Only unread items.'),
    snoozed: z.boolean().default(false).describe('The snoozed items instead.'),
    ...paging(20),
  }),
  output: z.object({ items: z.array(Item), unreadCount: UnreadCount, nextCursor: NextCursor }),
  async run({ unread, snoozed, limit, cursor }, ctx: Context) {
    const inbox = new Inbox(ctx);
    let query = snoozed ? inbox.items().where('snoozedUntil', '>', ctx.now.toISOString()) : inbox.awake();
    if (unread) query = query.where('read', '=', 0);
    const below = readCursor(cursor, z.int32());
    if (below !== undefined) query = query.where('latest', '<', below);
    const rows = await query
      .selectAll()
      .orderBy('latest', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, ({ latest }) => latest);
    return {
      items: await inbox.show(items, ENTRIES_IN_A_LIST),
      unreadCount: await countUnread(inbox),
      nextCursor,
    };
  },
});

export const countInbox = defineTool({
  name: 'count-inbox',
  audience: 'dashboard',
  description: 'Count the unread items in your inbox.',
  effect: 'reads',
  input: z.strictObject({}),
  output: z.object({ unreadCount: UnreadCount }),
  run: async (_, ctx: Context) => ({ unreadCount: await countUnread(new Inbox(ctx)) }),
});

export const getInboxItem = defineTool({
  name: 'get-inbox-item',
  openToClients: true,
  audience: 'dashboard',
  description: `Show an item of your inbox with up to ${MOST_ENTRIES} of its entries, such as each task of a burst.`,
  effect: 'reads',
  input: z.strictObject({ itemId: ItemId }),
  output: Item,
  async run({ itemId }, ctx: Context) {
    const inbox = new Inbox(ctx);
    const [item] = await inbox.show([await inbox.find(itemId)], MOST_ENTRIES);
    if (!item) throw new ToolError('not_found', `itemId: ${itemId} has just gone.`);
    return item;
  },
});

export const markRead = defineTool({
  name: 'mark-read',
  openToClients: true,
  description: 'Mark items of your inbox as read, or as unread again. Give itemId, itemIds or all.',
  effect: 'changes',
  role: 'viewer',
  input: z.strictObject({
    itemId: ItemId.optional(),
    itemIds: z.array(ItemId).max(1_000).optional(),
    all: z.boolean().optional().describe('Every item that is not snoozed.'),
    read: z.boolean().default(true),
    upTo: z.int32().optional().describe('The highest `latest` that you have seen. What is newer is left.'),
  }),
  output: z.object({ itemIds: z.array(z.string()).describe('Those that changed.') }),
  async run({ itemId, itemIds, all, read, upTo }, ctx: Context) {
    const named = [...(itemId ? [itemId] : []), ...(itemIds ?? [])];
    if (Boolean(all) === named.length > 0)
      throw new ToolError('invalid_argument', 'itemIds: name the items, or else set all.');
    const inbox = new Inbox(ctx);
    return ctx.write(async (tx) => {
      const query = all
        ? inbox.awake(tx.db).where('read', '=', Number(!read))
        : inbox.items(tx.db).where('id', 'in', named);
      const rows = await query.select(['id', 'latest']).execute();
      const missing = named.find((id) => !rows.some((row) => row.id === id));
      if (missing) await inbox.find(missing, tx.db);
      const ids = rows.filter(({ latest }) => latest <= (upTo ?? latest)).map(({ id }) => id);
      return { itemIds: await mark(tx, readerOf(ctx.caller.actor), ids, read) };
    });
  },
});

export const snooze = defineTool({
  name: 'snooze',
  audience: 'dashboard',
  description: 'Put an item of your inbox off. It comes back unread at that time, or sooner if it gets news.',
  effect: 'changes',
  role: 'viewer',
  input: z.strictObject({
    itemId: ItemId,
    until: Instant.nullable().describe('Within a year; null brings it back now.'),
  }),
  output: z.object({ id: z.string(), snoozedUntil: z.string().nullable() }),
  async run({ itemId, until }, ctx: Context) {
    const wait = until && until.getTime() - ctx.now.getTime();
    if (wait !== null && (wait <= 0 || wait > LONGEST_SNOOZE_MS))
      throw new ToolError('invalid_argument', 'until: must lie ahead, and within a year.');
    const inbox = new Inbox(ctx);
    const snoozedUntil = until?.toISOString() ?? null;
    return ctx.write(async (tx) => {
      await putOff(tx, await inbox.find(itemId, tx.db), snoozedUntil);
      return { id: itemId, snoozedUntil };
    });
  },
});
