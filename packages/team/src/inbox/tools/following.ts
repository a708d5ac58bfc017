import { defineTool, idOf, ProjectName, seesProject, ToolError } from '@tutti/core';
import { z } from 'zod';
import { taskView, workView } from '../../scrum-board/view.ts';
import type { Context } from '../context.ts';
import { readFollowers, setFollowing } from '../following.ts';
import { isSame, named, readDirectory, readerOf, rightsOfReader } from '../readers.ts';

const task = { taskId: idOf('TASK'), projectName: ProjectName.optional() };
const Following = z.object({ taskId: z.string(), following: z.boolean() });

async function followingOf(ctx: Context, taskId: string, projectName: string | undefined) {
  const tasks = ctx.read(taskView);
  if (!tasks) throw new ToolError('unavailable', 'scrum-board is off, so there is no task to follow.');
  const found = await tasks.find(taskId, projectName);
  if (!found || found.deleted) throw new ToolError('not_found', `taskId: there is no task ${taskId}.`);
  const involved = await ctx.read(workView)?.involvedIn(found.id);
  const followers = await readFollowers(ctx.db, await readDirectory(ctx), found.id, involved);
  return { taskId: found.id, following: followers.some((each) => isSame(each, readerOf(ctx.caller.actor))) };
}

export const follow = defineTool({
  name: 'follow',
  description:
    'Follow a task, to be told of its comments, or stop. You follow what you make, are given, comment on or are mentioned in, unless you have stopped.',
  effect: 'changes',
  role: 'viewer',
  input: z.strictObject({ ...task, following: z.boolean().default(true).describe('False stops it.') }),
  output: Following,
  async run({ taskId: given, projectName, following }, ctx: Context) {
    const { taskId, following: wasFollowing } = await followingOf(ctx, given, projectName);
    const reader = readerOf(ctx.caller.actor);
    return ctx.write(async (tx) => {
      await setFollowing(tx.db, taskId, reader, following);
      if (following !== wasFollowing)
        tx.publish('inbox:following-changed', { ...named(reader), about: taskId, following });
      return { taskId, following };
    });
  },
});

export const getFollowing = defineTool({
  name: 'get-following',
  audience: 'dashboard',
  description: 'Say whether you follow a task.',
  effect: 'reads',
  input: z.strictObject(task),
  output: Following,
  run: ({ taskId, projectName }, ctx: Context) => followingOf(ctx, taskId, projectName),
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
      if (rights && seesProject(rights, project?.id)) reached.push({ handle, name, isAgent });
    }
    return { handles: reached };
  },
});
