import { AlreadyUndone, counted, defineUndo, needsNoUndo, ToolError } from '@tutti/core';
import type { Tx } from './context.ts';
import { setFollowing } from './following.ts';
import { chooseMail, readMailState } from './mail/planning.ts';
import { mark, putOff } from './marks.ts';
import { readerNamed } from './readers.ts';

const marking = defineUndo({
  name: 'undo-mark-read',
  on: ['inbox:items-marked'],
  thing: ({ payload }) => payload.itemIds[0] ?? 'An inbox',
  describe: ({ payload }) =>
    `marked ${counted(payload.itemIds.length, 'item')} as ${payload.read ? 'read' : 'unread'}`,
  async run({ payload }, tx: Tx) {
    if ((await mark(tx, readerNamed(payload), payload.itemIds, !payload.read)).length === 0) return 'nothing';
    return undefined;
  },
});

const snoozing = defineUndo({
  name: 'undo-snooze',
  on: ['inbox:item-snoozed'],
  thing: ({ payload }) => payload.itemId,
  describe: ({ payload }) => `${payload.until ? 'snoozed' : 'brought back'} ${payload.itemId}`,
  async run({ payload: { itemId, until, previousUntil, wasRead } }, tx: Tx) {
    const item = await tx.db
      .selectFrom('inbox_items')
      .selectAll()
      .where('id', '=', itemId)
      .executeTakeFirst();
    if (item?.snoozedUntil === previousUntil) throw new AlreadyUndone(itemId);
    if (item?.snoozedUntil !== until) throw new ToolError('conflict', `${itemId} has been changed since.`);
    await putOff(tx, item, previousUntil, wasRead);
  },
});

const following = defineUndo({
  name: 'undo-follow',
  on: ['inbox:following-changed'],
  thing: ({ payload }) => `The following of ${payload.about}`,
  describe: ({ payload }) => `${payload.following ? 'followed' : 'stopped following'} ${payload.about}`,
  async run({ payload }, tx: Tx) {
    await setFollowing(tx.db, payload.about, readerNamed(payload), !payload.following);
    tx.publish('inbox:following-changed', { ...payload, following: !payload.following });
  },
});

const choosing = defineUndo({
  name: 'undo-inbox-mail',
  on: ['inbox:mail-chosen'],
  thing: ({ payload }) => `The e-mail of ${payload.userId}`,
  describe: ({ payload }) => `set their e-mail to ${payload.mail}`,
  async run({ payload: { userId, mail, previousMail } }, tx: Tx) {
    if ((await readMailState(tx.db, userId)).choice !== mail)
      throw new ToolError('conflict', 'That choice has been changed since.');
    await chooseMail(tx, userId, previousMail);
  },
});

export const undo = [
  marking,
  snoozing,
  following,
  choosing,
  needsNoUndo(['inbox:item-arrived', 'inbox:item-settled']),
];
