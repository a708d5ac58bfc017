import { defineTool, NextCursor, ProjectName, pageThrough, paging, ToolError } from '@tutti/core';
import { TaskStatus } from '@tutti/events';
import { sql } from 'kysely';
import { z } from 'zod';
import { taskOrStory } from '../arguments.ts';
import type { Context } from '../context.ts';
import { findWork } from '../lookup.ts';
import { pageOfComments } from '../records/comments.ts';
import { activeSprint } from '../records/sprints.ts';
import { liveStories } from '../records/stories.ts';
import { liveTasks } from '../records/tasks.ts';
import { sharedWith } from './shares.ts';

// Each names every field that it gives, so that what the board gains later does not reach a client. The team may call them too.

const forClients = { effect: 'reads', audience: 'dashboard', openToClients: true } as const;

const SharedItem = z.object({
  id: z.string(),
  projectId: z.string(),
  title: z.string(),
  status: TaskStatus,
  dueDate: z.string().nullable(),
});

async function openProjects(ctx: Context, projectName: string | undefined) {
  return (await ctx.projects.scope(projectName)).filter(({ clientId, archived }) => clientId && !archived);
}

export const getClientProgress = defineTool({
  name: 'get-client-progress',
  description: "Get each project's progress as its client sees it: counts of all its tasks, shared or not.",
  ...forClients,
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: z.object({
    projects: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        client: z.string().nullable(),
        planned: z.int(),
        underWay: z.int(),
        done: z.int(),
        percentDone: z.int().describe('Rounded down. Cancelled tasks count for nothing.'),
        sprintEndsOn: z.string().nullable(),
      }),
    ),
  }),
  async run({ projectName }, ctx: Context) {
    const projects = await openProjects(ctx, projectName);
    const counts = await ctx.readLong(
      liveTasks(ctx)
        .select(({ fn }) => ['projectId', 'status', fn.countAll<number>().as('count')])
        .where('projectId', 'in', ['', ...projects.map(({ id }) => id)])
        .groupBy(['projectId', 'status']),
    );
    const progress = projects.map(async ({ id, name, client }) => {
      const count = (...statuses: TaskStatus[]) =>
        counts.reduce(
          (sum, row) => sum + (row.projectId === id && statuses.includes(row.status) ? row.count : 0),
          0,
        );
      const [planned, underWay, done] = [
        count('todo'),
        count('in_progress', 'in_review', 'blocked'),
        count('done'),
      ];
      const percentDone = done && Math.floor((100 * done) / (planned + underWay + done));
      const sprintEndsOn = (await activeSprint(ctx, id))?.endDate ?? null;
      return { id, name, client, planned, underWay, done, percentDone, sprintEndsOn };
    });
    return { projects: await Promise.all(progress) };
  },
});

export const listSharedItems = defineTool({
  name: 'list-shared-items',
  description:
    "List the stories and tasks that are shared with their projects' clients: unfinished ones first, and newest first.",
  ...forClients,
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging(100) }),
  output: z.object({ items: z.array(SharedItem), nextCursor: NextCursor }),
  async run({ projectName, ...page }, ctx: Context) {
    const projects = await openProjects(ctx, projectName);
    const columns = ['id', 'number', 'projectId', 'title', 'status', 'clientId'] as const;
    const stories = liveStories(ctx).innerJoin('scrum_shares', 'itemId', 'id').select(columns);
    const tasks = liveTasks(ctx).innerJoin('scrum_shares', 'itemId', 'id').select(columns);
    const clientIds = ['', ...new Set(projects.flatMap(({ clientId }) => clientId ?? []))];
    const rows = await ctx.readLong(
      tasks
        .select('dueDate')
        .where('clientId', 'in', clientIds)
        .unionAll(stories.select(sql<string | null>`null`.as('dueDate')).where('clientId', 'in', clientIds)),
    );

    const isOver = ({ status }: { status: string }) => Number(status === 'done' || status === 'cancelled');
    const shared = rows
      .filter((row) => projects.some(({ id, clientId }) => id === row.projectId && clientId === row.clientId))
      .toSorted((a, b) => isOver(a) - isOver(b) || b.number - a.number || (a.id < b.id ? -1 : 1));
    return pageThrough(shared, page);
  },
});

export const getSharedItem = defineTool({
  name: 'get-shared-item',
  description:
    'Read a shared task or story as its client does, with its latest shared comments, oldest first. nextCursor leads to earlier ones. add-comment replies.',
  ...forClients,
  input: z.strictObject({ ...taskOrStory, ...paging(50) }),
  output: SharedItem.extend({
    description: z.string(),
    comments: z.array(
      z.object({
        id: z.string(),
        author: z.string(),
        fromClient: z.boolean(),
        text: z.string(),
        at: z.string(),
      }),
    ),
    nextCursor: NextCursor,
  }),
  async run({ limit, cursor, ...named }, ctx: Context) {
    const work = await findWork(ctx, named);
    const clientId = await sharedWith(ctx, work);
    if (!clientId) throw new ToolError('not_found', `${work.id} is not shared with a client.`);
    const { comments, nextCursor } = await pageOfComments(ctx, work.id, {
      limit,
      cursor,
      sharedWith: clientId,
    });
    const nameOf = await ctx.people.namesOf(comments.map(({ userId }) => userId));
    return {
      dueDate: null,
      ...work,
      comments: comments.map((comment) => ({ ...comment, author: nameOf(comment.userId) })),
      nextCursor,
    };
  },
});
