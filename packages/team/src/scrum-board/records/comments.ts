import { Actor } from '@tutti/events';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { actionOf, changeOf, type Item, newItem } from './item.ts';
import { keepTrash } from './trash.ts';

export interface Comment extends Item {
  readonly taskId: string;
  readonly text: string;
  readonly userId: string;
  readonly actor: Actor;
  readonly at: string;
}

function toComment(row: Tables['scrum_comments']): Comment {
  const actor = Actor.parse(JSON.parse(row.actor));
  return { ...row, deleted: row.deleted === 1, actor, userId: actor.id };
}

/** A person answers for their agents' comments too. An agent has only those that it wrote. */
export function isCommentOf({ id, agent }: Actor, { actor }: Comment): boolean {
  return actor.id === id && (agent === undefined || actor.agent === agent);
}

/** Deleted ones too. */
export async function readComment({ db }: Reader, id: string): Promise<Comment | undefined> {
  const row = await db.selectFrom('scrum_comments').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toComment(row);
}

/** Newest first, from below a comment's number. */
export async function readComments({ db }: Reader, taskId: string, below: number | undefined, limit: number) {
  let query = db
    .selectFrom('scrum_comments')
    .selectAll()
    .where('taskId', '=', taskId)
    .where('deleted', '=', 0);
  if (below !== undefined) query = query.where('number', '<', below);
  return (await query.orderBy('number', 'desc').limit(limit).execute()).map(toComment);
}

export async function writeComment(tx: Tx, task: Item, text: string): Promise<Comment> {
  const row = {
    ...(await newItem(tx, 'COMMENT', task.projectId)),
    deleted: 0,
    taskId: task.id,
    text,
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
  changes: Partial<Pick<Comment, 'text' | 'deleted'>>,
): Promise<Comment> {
  const comment = { ...before, ...changes, version: before.version + 1 };
  await tx.db
    .updateTable('scrum_comments')
    .set({ text: comment.text, deleted: Number(comment.deleted), version: comment.version })
    .where('id', '=', comment.id)
    .execute();
  await keepTrash(tx, before, comment, { kind: 'comment', title: comment.text, authorId: comment.userId });
  return published(tx, before, comment);
}

function published(tx: Tx, before: Comment | null, comment: Comment): Comment {
  const { id: commentId, taskId } = comment;
  tx.publish(EVENTS[actionOf(before, comment)], { ...changeOf(before, comment), taskId, commentId });
  return comment;
}
