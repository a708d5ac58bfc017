import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  idOf,
  NextCursor,
  ProjectName,
  Prose,
  paging,
  ToolError,
} from '@tutti/core';
import { z } from 'zod';
import { taskOrStory } from '../arguments.ts';
import { isAuthorOf } from '../authorship.ts';
import type { Context } from '../context.ts';
import { editable, findComment, findWork } from '../lookup.ts';
import { changeComment, pageOfComments, writeComment } from '../records/comments.ts';
import { CommentResult } from '../results.ts';
import { audienceOn } from '../sharing/shares.ts';

export const addComment = defineTool({
  name: 'add-comment',
  audience: 'agent',
  description:
    'Comment in Markdown on a task or a story: a question, a finding, or what the next person should know.',
  effect: 'adds',
  openToClients: true,
  input: z.strictObject({
    ...taskOrStory,
    text: Prose.min(1),
    shared: z.boolean().default(false).describe('For a person: let the client see it.'),
    projectName: ProjectName.optional(),
  }),
  output: CommentResult,
  async run({ text, shared, ...named }, ctx: Context) {
    return ctx.write(async (tx) => {
      const work = await editable(tx, await findWork(tx, named), named.projectName);
      return writeComment(tx, work, text, shared ? await audienceOn(tx, work) : null);
    });
  },
});

export const listComments = defineTool({
  name: 'list-comments',
  description:
    'Read the latest comments on a task or a story, oldest first. nextCursor leads to earlier ones.',
  effect: 'reads',
  input: z.strictObject({ ...taskOrStory, projectName: ProjectName.optional(), ...paging(20) }),
  output: z.object({ comments: z.array(CommentResult), nextCursor: NextCursor }),
  async run({ limit, cursor, ...named }, ctx: Context) {
    const work = await findWork(ctx, named);
    await ctx.projects.find(named.projectName, work.projectId);
    return pageOfComments(ctx, work.id, { limit, cursor });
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
      if (!isAuthorOf(tx.actor, comment))
        throw new ToolError('forbidden', `${comment.id} is by ${comment.userId}. Only they can reword it.`);
      if (comment.sharedWith && tx.actor.agent)
        throw new ToolError(
          'forbidden',
          `${comment.id} is shared with the client, so only a person can reword it.`,
        );
      checkVersion(comment, expectedVersion);
      return text === comment.text ? comment : changeComment(tx, comment, { text });
    });
  },
});
