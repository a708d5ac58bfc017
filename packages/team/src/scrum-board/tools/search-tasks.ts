import {
  defineTool,
  keyOf,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  text,
  UserId,
} from '@tutti/core';
import { TaskStatus } from '@tutti/events';
import { z } from 'zod';
import { EpicId, SprintOrBacklog, StoryId } from '../arguments.ts';
import { taskCards } from '../cards.ts';
import type { Context } from '../context.ts';
import { EPIC_OF_TASK } from '../epic-progress.ts';
import { findEpic, findSprint, findStory } from '../lookup.ts';
import { contains } from '../records/labels.ts';
import { liveTasks, toTask } from '../records/tasks.ts';
import { TaskCard } from '../results.ts';
import { IS_OPEN } from '../status.ts';

export const searchTasks = defineTool({
  name: 'search-tasks',
  description:
    'Find tasks in any sprint or the backlog, newest first: in one project, or in all. With no filter, it lists them all.',
  effect: 'reads',
  input: z.strictObject({
    query: text(200).optional().describe('Words that must all be in the id, title, description or labels.'),
    status: TaskStatus.optional(),
    unfinished: z.boolean().optional().describe('Leave out what is done or cancelled.'),
    assignee: UserId.optional(),
    agent: text(200).optional().describe("An agent's handle."),
    epicId: EpicId.optional(),
    storyId: StoryId.optional(),
    sprintId: SprintOrBacklog.optional(),
    projectName: ProjectName.optional(),
    ...paging(),
  }),
  output: z.object({
    tasks: z.array(TaskCard.extend({ projectId: z.string() })),
    total: z.int().describe('How many match, on all pages.'),
    nextCursor: NextCursor,
  }),
  async run({ projectName, limit, cursor, ...filter }, ctx: Context) {
    const { query = '', status, unfinished, assignee, agent, epicId, storyId, sprintId } = filter;
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    if (projectIds.length === 0) return { tasks: [], total: 0, nextCursor: null };

    let matches = liveTasks(ctx).where('projectId', 'in', projectIds);
    for (const word of keyOf(query).match(/\S+/g) ?? [])
      matches = matches.where(contains('searchText', word));
    if (status) matches = matches.where('status', '=', status);
    if (assignee) matches = matches.where('assignee', '=', (await ctx.people.get(assignee, 'assignee')).id);
    if (unfinished) matches = matches.where(IS_OPEN);
    if (agent) matches = matches.where('agent', '=', keyOf(agent).replace(/^@/, ''));
    if (epicId)
      matches = matches.where(EPIC_OF_TASK, '=', (await findEpic(ctx, epicId, 'epicId', projectName)).id);
    if (storyId) matches = matches.where('storyId', '=', (await findStory(ctx, storyId)).id);
    if (sprintId) matches = matches.where('sprintId', '=', (await findSprint(ctx, sprintId)).id);
    if (sprintId === null) matches = matches.where('sprintId', 'is', null);

    const { total } = await matches
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const below = readCursor(cursor, z.int32());
    if (below !== undefined) matches = matches.where('number', '<', below);
    const rows = await matches
      .selectAll()
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();

    const { items, nextCursor } = pageOf(rows, limit, (row) => row.number);
    return { tasks: await taskCards(ctx, items.map(toTask)), total, nextCursor };
  },
});
