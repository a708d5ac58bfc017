import { pageOf, readCursor } from '@tutti/core';
import { Actor } from '@tutti/events';
import { z } from 'zod';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { findable } from '../search/findables.ts';
import { actionOf, changeOf, type Item, namedWork, newItem } from './item.ts';
import { inLot } from './lot.ts';
import { keepTrash } from './trash.ts';

export interface Comment extends Item {
  /** The task or story that it is on. */
  readonly itemId: string;
  readonly text: string;
  readonly sharedWith: string | null;
  readonly fromClient: boolean;
  readonly userId: string;
  readonly actor: Actor;
  readonly at: string;
}

function toComment(row: Tables['scrum_comments']): Comment {
  const actor = Actor.parse(JSON.parse(row.actor));
  return {
    ...row,
    ...namedWork(row.itemId),
    deleted: row.deleted === 1,
    fromClient: row.fromClient === 1,
    actor,
    userId: actor.id,
  };
}

/** Deleted ones too. */
export async function readComment({ db }: Reader, id: string): Promise<Comment | undefined> {
  const row = await db.selectFrom('scrum_comments').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toComment(row);
}

/** Newest first, from below a comment's number. A client gets only those that are shared with it. */
export async function readComments(
  { db, projects }: Reader,
  itemId: string,
  below: number | undefined,
  limit: number,
  sharedWith = projects.onlySharedWith,
) {
  let query = db
    .selectFrom('scrum_comments')
    .selectAll()
    .where('itemId', '=', itemId)
    .where('deleted', '=', 0);
  if (sharedWith) query = query.where('sharedWith', '=', sharedWith);
  if (below !== undefined) query = query.where('number', '<', below);
  return (await query.orderBy('number', 'desc').limit(limit).execute()).map(toComment);
}

/** The latest, or with a cursor those before, oldest first. */
export async function pageOfComments(
  reader: Reader,
  itemId: string,
  { limit, cursor, sharedWith }: { limit: number; cursor?: string | undefined; sharedWith?: string },
) {
  const rows = await readComments(reader, itemId, readCursor(cursor, z.int32()), limit + 1, sharedWith);
  const { items, nextCursor } = pageOf(rows, limit, ({ number }) => number);
  return { comments: items.toReversed(), nextCursor };
}

/** It is internal unless a client is named, or is writing. */
export async function writeComment(
  tx: Tx,
  work: Item,
  text: string,
  clientId: string | null = null,
): Promise<Comment> {
  const row = {
    ...(await newItem(tx, 'COMMENT', work.projectId)),
    deleted: 0,
    itemId: work.id,
    text,
    sharedWith: tx.projects.onlySharedWith ?? clientId,
    fromClient: Number(tx.projects.onlySharedWith !== undefined),
    actor: JSON.stringify(tx.actor),
    at: tx.now.toISOString(),
  };
  await tx.db.insertInto('scrum_comments').values(row).execute();
  return published(tx, null, toComment(row));
}

const EVENTS = {
  created: 'scrum:comment-added',
  changed: 'scrum:comment-edited',
  deleted: 'scrum:comment-deleted',
  restored: 'scrum:comment-restored',
} as const;

export async function changeComment(
  tx: Tx,
  before: Comment,
  changes: Partial<Pick<Comment, 'text' | 'sharedWith' | 'deleted'>>,
): Promise<Comment> {
  const comment = { ...before, ...changes, version: before.version + 1 };
  await tx.db
    .updateTable('scrum_comments')
    .set({
      text: comment.text,
      sharedWith: comment.sharedWith,
      deleted: Number(comment.deleted),
      version: comment.version,
    })
    .where('id', '=', comment.id)
    .execute();
  await keepTrash(tx, before, comment, { kind: 'comment', title: comment.text, authorId: comment.userId });
  return published(tx, before, comment);
}

async function published(tx: Tx, before: Comment | null, comment: Comment): Promise<Comment> {
  await inLot(tx, ({ lot }) => lot.index.note(findable.comment, before, comment));
  const { id: commentId, itemId } = comment;
  tx.publish(EVENTS[actionOf(before, comment)], {
    ...changeOf(before, comment),
    ...namedWork(itemId),
    commentId,
  });
  return comment;
}
