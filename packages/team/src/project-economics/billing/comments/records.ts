import { defineUndo, ToolError } from '@tutti/core';
import type { Tx } from '../../context.ts';
import { aboutStatement, getStatement, type Statement } from '../statements.ts';
import type { CommentTables } from './table.ts';

type Row = CommentTables['economics_statement_comments'];

export const presentComment = (row: Row) => ({
  ...row,
  shared: row.shared === 1,
  fromClient: row.fromClient === 1,
});

const readComment = ({ db }: Pick<Tx, 'db'>, id: string) =>
  db.selectFrom('economics_statement_comments').selectAll().where('id', '=', id).executeTakeFirst();

export async function saveComment(tx: Tx, statement: Statement, row: Row): Promise<void> {
  await tx.db
    .insertInto('economics_statement_comments')
    .values(row)
    .onConflict((taken) => taken.column('id').doUpdateSet(row))
    .execute();
  const { clientId, projectIds } = statement;
  const about = {
    ...aboutStatement(statement),
    clientId,
    projectIds,
    commentId: row.id,
    version: row.version,
  };
  const state = presentComment(row);
  if (row.deleted) tx.publish('economics:comment-deleted', { ...about, before: state, after: null });
  else tx.publish('economics:comment-added', { ...about, before: null, after: state });
}

export async function setCommentDeleted(tx: Tx, id: string, deleted: boolean): Promise<void> {
  const row = await readComment(tx, id);
  if (!row || row.deleted === Number(deleted))
    throw new ToolError('not_found', `commentId: there is no ${deleted ? '' : 'deleted '}comment ${id}.`);
  const statement = await getStatement(tx, row.statementId);
  await saveComment(tx, statement, { ...row, deleted: Number(deleted), version: row.version + 1 });
}

export const undoStatementComment = defineUndo({
  name: 'undo-statement-comment',
  role: 'admin',
  on: ['economics:comment-added', 'economics:comment-deleted'],
  thing: ({ payload }) => payload.commentId,
  describe: ({ payload }) => `${payload.after ? 'commented' : 'deleted a comment'} on ${payload.number}`,
  version: async ({ payload }, tx: Pick<Tx, 'db'>) => (await readComment(tx, payload.commentId))?.version,
  run: ({ payload }, tx: Tx) => setCommentDeleted(tx, payload.commentId, payload.before === null),
});
