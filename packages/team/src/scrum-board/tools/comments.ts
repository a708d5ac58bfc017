import { checkVersion, defineTool, ExpectedVersion, idOf, ProjectName, Prose, ToolError } from '@tutti/core';
import { z } from 'zod';
import { TaskId } from '../arguments.ts';
import type { Context } from '../context.ts';
import { editable, findComment, findTask } from '../lookup.ts';
import { changeComment, isCommentOf, writeComment } from '../records/comments.ts';
import { CommentResult } from '../results.ts';

export const addComment = defineTool({
  name: 'add-comment',
  audience: 'agent',
  description: 'Comment on a task: a question, a finding, or what the next person should know.',
  effect: 'adds',
  input: z.strictObject({ taskId: TaskId, text: Prose.min(1), projectName: ProjectName.optional() }),
  output: CommentResult,
  async run({ taskId, text, projectName }, ctx: Context) {
    return ctx.write(async (tx) =>
      writeComment(tx, await editable(tx, await findTask(tx, taskId), projectName), text),
    );
  },
});

export const updateComment = defineTool({
  name: 'update-comment',
  description: 'Reword one of your own comments.',
  effect: 'changes',
  input: z.strictObject({
    commentId: idOf('COMMENT'),
    text: Prose.min(1),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: CommentResult,
  async run({ commentId, text, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const comment = await editable(tx, await findComment(tx, commentId), projectName);
      // Not even an admin puts words in someone else's mouth.
      if (!isCommentOf(tx.actor, comment))
        throw new ToolError('forbidden', `${comment.id} is by ${comment.userId}. Only they can reword it.`);
      checkVersion(comment, expectedVersion);
      return text === comment.text ? comment : changeComment(tx, comment, { text });
    });
  },
});
