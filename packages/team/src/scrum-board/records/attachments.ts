import { type StoredFile, ToolError } from '@tutti/core';
import { Actor } from '@tutti/events';
import { linkToFile } from '@tutti/events/files';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { changeOf, type Item, namedWork, newItem } from './item.ts';
import { keepTrash } from './trash.ts';

const MOST_ON_ONE = 100;

export interface Attachment extends Item, StoredFile {
  /** The task or story that it is on. */
  readonly itemId: string;
  readonly url: string;
  readonly userId: string;
  readonly actor: Actor;
  readonly at: string;
}

function toAttachment(row: Tables['scrum_attachments']): Attachment {
  const actor = Actor.parse(JSON.parse(row.actor));
  return { ...row, deleted: row.deleted === 1, url: linkToFile('attachments', row), actor, userId: actor.id };
}

/** Deleted ones too. */
export async function readAttachment({ db }: Reader, id: string): Promise<Attachment | undefined> {
  const row = await db.selectFrom('scrum_attachments').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toAttachment(row);
}

/** Oldest first. */
export async function attachmentsOf({ db }: Reader, itemId: string): Promise<Attachment[]> {
  const live = db.selectFrom('scrum_attachments').where((eb) => eb.and({ itemId, deleted: 0 }));
  return (await live.selectAll().orderBy('number').execute()).map(toAttachment);
}

export async function checkRoomOn(reader: Reader, itemId: string): Promise<void> {
  if ((await attachmentsOf(reader, itemId)).length < MOST_ON_ONE) return;
  throw new ToolError(
    'too_large',
    `${itemId} has ${MOST_ON_ONE} attachments, which is the most. Delete one first.`,
  );
}

export async function attach(tx: Tx, work: Item, file: StoredFile): Promise<Attachment> {
  await checkRoomOn(tx, work.id);
  await tx.keepFile(file);
  const row = {
    ...(await newItem(tx, 'ATTACHMENT', work.projectId)),
    ...file,
    deleted: 0,
    itemId: work.id,
    actor: JSON.stringify(tx.actor),
    at: tx.now.toISOString(),
  };
  await tx.db.insertInto('scrum_attachments').values(row).execute();
  const attachment = toAttachment(row);
  tx.publish('scrum:attachment-added', told(null, attachment));
  return attachment;
}

/** Its file stays either way. */
export async function setDeleted(tx: Tx, before: Attachment, deleted: boolean): Promise<Attachment> {
  if (!deleted) await checkRoomOn(tx, before.itemId);
  const attachment = { ...before, deleted, version: before.version + 1 };
  await tx.db
    .updateTable('scrum_attachments')
    .set({ deleted: Number(deleted), version: attachment.version })
    .where('id', '=', attachment.id)
    .execute();
  await keepTrash(tx, before, attachment, {
    kind: 'attachment',
    title: before.name,
    authorId: before.userId,
  });
  tx.publish(deleted ? 'scrum:attachment-deleted' : 'scrum:attachment-restored', told(before, attachment));
  return attachment;
}

function told(before: Attachment | null, after: Attachment) {
  return { ...changeOf(before, after), ...namedWork(after.itemId), attachmentId: after.id, name: after.name };
}
