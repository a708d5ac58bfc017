import { defineTool, idOf, ProjectName, ToolError } from '@tutti/core';
import { z } from 'zod';
import { taskOrStory } from '../arguments.ts';
import { theirsToDecide } from '../authorship.ts';
import type { Context } from '../context.ts';
import { editable, findComment, findWork } from '../lookup.ts';
import { changeComment } from '../records/comments.ts';
import { namedWork } from '../records/item.ts';
import { CommentResult } from '../results.ts';
import { audienceOn, setShare } from './shares.ts';

const choice = {
  shared: z.boolean().default(true).describe('False withdraws it.'),
  projectName: ProjectName.optional(),
};

export const shareItem = defineTool({
  name: 'share-item',
  audience: 'dashboard',
  description:
    "Share a task or a story with its project's client, whose people then see its title, status, due date and description, and can comment. The team's comments stay internal until each is shared.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ ...taskOrStory, ...choice }),
  output: z.object({ id: z.string(), sharedWith: z.string().nullable() }),
  async run({ shared, ...named }, ctx: Context) {
    return ctx.write(async (tx) => {
      const work = await findWork(tx, named);
      const { name, clientId } = await tx.projects.get(work.projectId);
      if (shared && !clientId) throw new ToolError('conflict', `${name} has no client to share it with.`);
      // Withdrawing is allowed in an archived project too.
      await setShare(
        tx,
        shared ? await editable(tx, work, named.projectName) : work,
        shared ? clientId : null,
      );
      return { id: work.id, sharedWith: shared ? clientId : null };
    });
  },
});

export const shareComment = defineTool({
  name: 'share-comment',
  audience: 'dashboard',
  description: "Let the client see one of your comments on a shared item, or as an admin anyone's.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ commentId: idOf('COMMENT'), ...choice }),
  output: CommentResult,
  async run({ commentId, shared, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const comment = theirsToDecide(
        ctx.caller,
        await editable(tx, await findComment(tx, commentId), projectName),
      );
      if (comment.fromClient) throw new ToolError('conflict', `${comment.id} is a client's own.`);
      const sharedWith = shared ? await audienceOn(tx, await findWork(tx, namedWork(comment.itemId))) : null;
      return sharedWith === comment.sharedWith ? comment : changeComment(tx, comment, { sharedWith });
    });
  },
});
