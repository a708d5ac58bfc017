import { defineTool, FileContent, FileOffset, idOf, incomingFile, ProjectName } from '@tutti/core';
import { z } from 'zod';
import { taskOrStory } from '../arguments.ts';
import { theirsToDecide } from '../authorship.ts';
import type { Context } from '../context.ts';
import { editable, findAttachment, findWork } from '../lookup.ts';
import { attach, checkRoomOn, setDeleted } from '../records/attachments.ts';
import { namedWork } from '../records/item.ts';
import { AttachmentResult, Deleted } from '../results.ts';

const target = { attachmentId: idOf('ATTACHMENT'), projectName: ProjectName.optional() };

export const addAttachment = defineTool({
  name: 'add-attachment',
  audience: 'dashboard',
  description:
    'Attach a file of up to 5 MB to a task or a story. To send one from disk, or up to 25 MB, make it the body of POST /api/uploads/scrum-board/add-attachment?taskId=ID&name=NAME.',
  effect: 'adds',
  input: z.strictObject({ ...taskOrStory, ...incomingFile, projectName: ProjectName.optional() }),
  unrecorded: ['text', 'base64'],
  output: AttachmentResult,
  async run(input, ctx: Context) {
    // What can be refused is refused before the bytes are read.
    const { id, projectId } = await findWork(ctx, input);
    await ctx.projects.find(input.projectName, projectId);
    await checkRoomOn(ctx, id);
    const file = await ctx.files.receive(input);
    return ctx.write(async (tx) =>
      attach(tx, await editable(tx, await findWork(tx, namedWork(id)), input.projectName), file),
    );
  },
});

export const getAttachment = defineTool({
  name: 'get-attachment',
  description:
    'Read a file that is attached to a task or a story: a text in parts, and a picture or another file whole, up to 5 MB.',
  effect: 'reads',
  openToClients: true,
  input: z.strictObject({ ...target, offset: FileOffset }),
  output: z.object({ id: z.string(), url: z.string(), file: FileContent }),
  async run({ attachmentId, projectName, offset }, ctx: Context) {
    const attachment = await findAttachment(ctx, attachmentId);
    await ctx.projects.find(projectName, attachment.projectId);
    await findWork(ctx, namedWork(attachment.itemId));
    return { ...attachment, file: await ctx.files.give(attachment.fileId, offset) };
  },
});

export const deleteAttachment = defineTool({
  name: 'delete-attachment',
  audience: 'dashboard',
  description: "Delete one of your attachments, or as an admin anyone's. restore-board-item brings it back.",
  effect: 'deletes',
  input: z.strictObject(target),
  output: Deleted,
  async run({ attachmentId, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const attachment = await editable(tx, await findAttachment(tx, attachmentId), projectName);
      return setDeleted(tx, theirsToDecide(ctx.caller, attachment), true);
    });
  },
});
