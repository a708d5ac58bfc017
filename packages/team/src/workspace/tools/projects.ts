import {
  Currency,
  checkVersion,
  Day,
  defineTool,
  ExpectedVersion,
  Label,
  NextCursor,
  ProjectName,
  type Projects,
  pageThrough,
  paging,
  TimeZone,
  ToolError,
} from '@tutti/core';
import { Project } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';

const Billable = z.boolean().describe('Whether time on it is billable unless an entry says otherwise.');

export const createProject = defineTool({
  name: 'create-project',
  description:
    "Create a project. It is in its client's currency or else EUR, billable and in your time zone unless you say otherwise. If earlier work made an unnamed project, that one takes this name and keeps the work.",
  effect: 'adds',
  role: 'admin',
  input: z.strictObject({
    name: Label,
    currency: Currency.optional(),
    timeZone: TimeZone.optional(),
    client: Label.optional().describe("Its client's name. A new name adds a client."),
    billable: Billable.optional(),
  }),
  output: Project,
  async run(input, ctx: Context) {
    return ctx.write((tx) => tx.projects.create(input));
  },
});

export const updateProject = defineTool({
  name: 'update-project',
  description:
    'Rename or edit a project, archive it, or restore it. An archived project keeps all its data and takes no new work.',
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    projectName: ProjectName.optional(),
    name: Label.optional().describe('Its new name.'),
    currency: Currency.optional(),
    timeZone: TimeZone.optional(),
    client: Label.nullable().optional().describe("Its client's name, or null. A new name adds a client."),
    billable: Billable.optional(),
    archived: z.boolean().optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: Project,
  async run({ projectName, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) =>
      tx.projects.update(await openProject(tx.projects, projectName, expectedVersion), changes),
    );
  },
});

export const lockProject = defineTool({
  name: 'lock-project',
  description:
    "Freeze a project's time, costs and prices up to a day, such as the end of a closed year. It holds for admins too, until the lock is moved back.",
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    projectName: ProjectName.optional(),
    until: Day.nullable().describe('The last locked day; null lifts the lock.'),
    expectedVersion: ExpectedVersion,
  }),
  output: Project,
  async run({ projectName, until, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) =>
      tx.projects.update(await openProject(tx.projects, projectName, expectedVersion), {
        lockedUntil: until,
      }),
    );
  },
});

export const listProjects = defineTool({
  name: 'list-projects',
  description: 'List the projects, oldest first.',
  effect: 'reads',
  input: z.strictObject({ includeArchived: z.boolean().default(false), ...paging(100) }),
  output: z.object({ projects: z.array(Project), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const projects = (await ctx.projects.list()).filter(({ archived }) => input.includeArchived || !archived);
    const { items, nextCursor } = pageThrough(projects, input);
    return { projects: items, nextCursor };
  },
});

async function openProject(
  projects: Projects,
  name: string | undefined,
  expectedVersion: number | undefined,
) {
  const project = await projects.find(name);
  if (!project)
    throw new ToolError('not_found', 'There are no projects yet.', {
      advice: 'Make one with create-project.',
    });
  checkVersion(project, expectedVersion);
  return project;
}
