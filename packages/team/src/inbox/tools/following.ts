import { defineTool, hasRole, idOf, ProjectName, seesProject, ToolError } from '@tutti/core';
import { z } from 'zod';
import { workView } from '../../scrum-board/view.ts';
import type { Context } from '../context.ts';
import { readFollowers, setFollowing } from '../following.ts';
import { isSame, named, readDirectory, readerOf, rightsOfReader } from '../readers.ts';

const Work = z.strictObject({
  taskId: idOf('TASK').optional(),
  storyId: idOf('STORY').optional().describe("A story's id, such as STORY-1, in place of taskId."),
  projectName: ProjectName.optional(),
});
const Following = z.object({
  taskId: z.string().optional(),
  storyId: z.string().optional(),
  following: z.boolean(),
});

async function followingOf(ctx: Context, given: z.infer<typeof Work>) {
  const board = ctx.read(workView);
  if (!board) throw new ToolError('unavailable', 'scrum-board is off, so there is nothing to follow.');
  const { id } = await board.find(given);
  const followers = await readFollowers(ctx.db, await readDirectory(ctx), id, await board.involvedIn(id));
  const following = followers.some((each) => isSame(each, readerOf(ctx.caller.actor)));
  return { id, ...(given.taskId ? { taskId: id } : { storyId: id }), following };
}

export const follow = defineTool({
  name: 'follow',
  audience: 'dashboard',
  description:
    'Follow a task or a story, to be told of its comments, or stop. You follow what you make, are given, comment on or are mentioned in, unless you have stopped.',
  effect: 'changes',
  role: 'viewer',
  input: Work.extend({ following: z.boolean().default(true).describe('False stops it.') }),
  output: Following,
  async run({ following, ...given }, ctx: Context) {
    const was = await followingOf(ctx, given);
    const reader = readerOf(ctx.caller.actor);
    return ctx.write(async (tx) => {
      await setFollowing(tx.db, was.id, reader, following);
      if (following !== was.following)
        tx.publish('inbox:following-changed', { ...named(reader), about: was.id, following });
      return { ...was, following };
    });
  },
});

export const getFollowing = defineTool({
  name: 'get-following',
  audience: 'dashboard',
  description: 'Say whether you follow a task or a story.',
  effect: 'reads',
  input: Work,
  output: Following,
  run: (given, ctx: Context) => followingOf(ctx, given),
});

export const listHandles = defineTool({
  name: 'list-handles',
  audience: 'dashboard',
  description: 'List the people and agents who are told when a text in a project names them as @handle.',
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: z.object({
    handles: z.array(z.object({ handle: z.string(), name: z.string(), isAgent: z.boolean() })),
  }),
  async run({ projectName }, ctx: Context) {
    const project = await ctx.projects.find(projectName);
    const { people, handles } = await readDirectory(ctx);
    const reached = [];
    for (const { handle, name, reader } of handles) {
      const isAgent = reader.keyId !== '';
      const rights = isAgent
        ? await rightsOfReader(ctx.people, reader)
        : people.find(({ id }) => id === handle);
      if (rights && hasRole(rights, 'viewer') && seesProject(rights, project?.id))
        reached.push({ handle, name, isAgent });
    }
    return { handles: reached };
  },
});
