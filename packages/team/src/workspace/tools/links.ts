import {
  defineTool,
  keyOf,
  listed,
  NextCursor,
  ProjectName,
  pageThrough,
  paging,
  ToolError,
  text,
} from '@tutti/core';
import { LinkKind } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';

const REPOSITORY = /^[\w-]+\/[\w.-]+$/;

const LinkArguments = z.strictObject({
  projectName: ProjectName.optional(),
  kind: LinkKind.describe('"server" is an outside server.'),
  name: text(4_096).min(1).describe('As list-links gives it. A repository may be any owner/name.'),
});

const Link = z.object({ projectId: z.string(), kind: LinkKind, name: z.string(), linked: z.boolean() });

export const listLinks = defineTool({
  name: 'list-links',
  description:
    'List the roots, databases, repositories, snippets and outside servers, each with the projects that it is linked to. People who are limited to projects can use only what is linked to one of theirs.',
  effect: 'reads',
  role: 'admin',
  input: z.strictObject({ kind: LinkKind.optional(), ...paging(100) }),
  output: z.object({
    items: z.array(
      z.object({
        kind: LinkKind,
        name: z.string(),
        title: z.string().optional(),
        projects: z.array(z.string()).describe('Their ids.'),
      }),
    ),
    nextCursor: NextCursor,
  }),
  async run({ kind, ...page }, ctx: Context) {
    const all = await ctx.links.things();
    return pageThrough(
      all.filter((item) => item.kind === (kind ?? item.kind)),
      page,
    );
  },
});

export const linkToProject = defineTool({
  name: 'link-to-project',
  description:
    'Let those who are limited to a project use a root, a database, a repository, a snippet or an outside server.',
  effect: 'adds',
  peopleOnly: true,
  role: 'admin',
  input: LinkArguments,
  output: Link,
  async run(input, ctx: Context) {
    const link = await linkMeant(ctx, input);
    return ctx.write(async (tx) => {
      await tx.links.set(link, { linked: true });
      return { ...link, linked: true };
    });
  },
});

export const unlinkFromProject = defineTool({
  name: 'unlink-from-project',
  description: 'Remove what link-to-project added. It holds at once, also for agents that are connected.',
  effect: 'deletes',
  peopleOnly: true,
  role: 'admin',
  input: LinkArguments,
  output: Link,
  async run(input, ctx: Context) {
    const link = await linkMeant(ctx, input);
    return ctx.write(async (tx) => {
      await tx.links.set(link, { linked: false });
      return { ...link, linked: false };
    });
  },
});

async function linkMeant(ctx: Context, { projectName, kind, name }: z.output<typeof LinkArguments>) {
  const project = await ctx.projects.find(projectName);
  if (!project)
    throw new ToolError('not_found', 'There are no projects yet.', {
      advice: 'Make one with create-project.',
    });
  if (kind === 'repository') {
    if (REPOSITORY.test(name)) return { projectId: project.id, kind, name: name.toLowerCase() };
    throw new ToolError('invalid_argument', 'name: must be owner/name, such as acme/shop.');
  }

  const names = (await ctx.links.things()).filter((item) => item.kind === kind).map((item) => item.name);
  const found = names.includes(name) ? name : names.find((known) => keyOf(known) === keyOf(name));
  if (found) return { projectId: project.id, kind, name: found };
  const hint = names.length > 0 ? ` Choose ${listed(names.slice(0, 10), 'or')}.` : '';
  throw new ToolError('not_found', `name: there is no ${kind} "${name}".${hint}`);
}
