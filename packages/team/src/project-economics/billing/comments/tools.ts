import { defineTool, idOf, NextCursor, Prose, pageOf, paging, readCursor, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../../context.ts';
import { getStatement, StatementId } from '../statements.ts';
import { presentComment, saveComment, setCommentDeleted } from './records.ts';

const forAdmins = { role: 'admin', perProject: true, audience: 'dashboard' } as const;

const Comment = z.object({
  id: z.string(),
  author: z.string(),
  text: z.string(),
  shared: z.boolean().describe('Whether the client sees it.'),
  fromClient: z.boolean(),
  at: z.string(),
});

export const commentOnStatement = defineTool({
  name: 'comment-on-statement',
  description:
    "Comment on an issued statement or credit note. The team's comment is internal unless it is shared.",
  effect: 'adds',
  ...forAdmins,
  peopleOnly: true,
  openToClients: true,
  input: z.strictObject({
    statementId: StatementId,
    text: Prose.min(1),
    shared: z.boolean().default(false).describe('Let the client see it.'),
  }),
  output: Comment,
  async run({ statementId, text, shared }, ctx: Context) {
    const fromClient = ctx.caller.role === 'client';
    return ctx.write(async (tx) => {
      const statement = await getStatement(tx, statementId);
      if (shared && !statement.clientId)
        throw new ToolError('conflict', `shared: ${statement.number} is to no client.`);
      const { id: userId, name: author } = await tx.people.get();
      const row = {
        ...(await tx.nextId('REMARK')),
        statementId: statement.id,
        userId,
        text,
        shared: Number(shared || fromClient),
        fromClient: Number(fromClient),
        at: tx.now.toISOString(),
        deleted: 0,
        version: 1,
      };
      await saveComment(tx, statement, row);
      return { ...presentComment(row), author };
    });
  },
});

export const listStatementComments = defineTool({
  name: 'list-statement-comments',
  description: 'Read the latest comments on a statement, oldest first. nextCursor leads to earlier ones.',
  effect: 'reads',
  ...forAdmins,
  openToClients: true,
  input: z.strictObject({ statementId: StatementId, ...paging(50) }),
  output: z.object({ comments: z.array(Comment), nextCursor: NextCursor }),
  async run({ statementId, limit, cursor }, ctx: Context) {
    const { id } = await getStatement(ctx, statementId);
    const which = { statementId: id, deleted: 0, ...(ctx.caller.role === 'client' && { shared: 1 }) };
    let query = ctx.db
      .selectFrom('economics_statement_comments')
      .selectAll()
      .where((eb) => eb.and(which));
    const below = readCursor(cursor, z.int32());
    if (below !== undefined) query = query.where('number', '<', below);
    const rows = await query
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();

    const { items, nextCursor } = pageOf(rows, limit, ({ number }) => number);
    const nameOf = await ctx.people.namesOf(items.map(({ userId }) => userId));
    return {
      comments: items.toReversed().map((row) => ({ ...presentComment(row), author: nameOf(row.userId) })),
      nextCursor,
    };
  },
});

export const deleteStatementComment = defineTool({
  name: 'delete-statement-comment',
  description: 'Delete a comment on a statement. revert, with the traceId that this gives, brings it back.',
  effect: 'deletes',
  ...forAdmins,
  input: z.strictObject({ commentId: idOf('REMARK') }),
  output: z.object({ id: z.string(), traceId: z.string() }),
  async run({ commentId }, ctx: Context) {
    return ctx.write(async (tx) => {
      await setCommentDeleted(tx, commentId, true);
      return { id: commentId, traceId: tx.traceId };
    });
  },
});
