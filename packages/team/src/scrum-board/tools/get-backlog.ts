import { defineTool, NextCursor, ProjectName } from '@tutti/core';
import { expressionBuilder } from 'kysely';
import { z } from 'zod';
import { pageOfWork } from '../cards.ts';
import type { Context } from '../context.ts';
import { roundPoints } from '../figures.ts';
import type { Tables } from '../migrations.ts';
import { pairedPaging } from '../paired-pages.ts';
import { liveSprints } from '../records/sprints.ts';
import { liveStories } from '../records/stories.ts';
import { liveTasks } from '../records/tasks.ts';
import { StoryCard, TaskCard } from '../results.ts';
import { IS_OPEN } from '../status.ts';

export const getBacklog = defineTool({
  name: 'get-backlog',
  description:
    'List the unfinished stories and tasks that are in no sprint, in rank order. The totals cover every page.',
  effect: 'reads',
  input: z.strictObject({
    includeFinished: z.boolean().default(false).describe('Also list done and cancelled work.'),
    includeSprints: z
      .boolean()
      .default(false)
      .describe('For planning: also list and count the work in open sprints.'),
    projectName: ProjectName.optional(),
    ...pairedPaging,
  }),
  output: z.object({
    stories: z.array(StoryCard),
    tasks: z.array(TaskCard),
    storyCount: z.int(),
    taskCount: z.int(),
    totalPoints: z.number(),
    nextCursor: NextCursor,
  }),
  async run({ includeFinished, includeSprints, projectName, ...page }, ctx: Context) {
    const project = await ctx.projects.find(projectName);
    if (!project)
      return { stories: [], tasks: [], storyCount: 0, taskCount: 0, totalPoints: 0, nextCursor: null };

    const sprints = includeSprints
      ? await liveSprints(ctx).where('projectId', '=', project.id).where('status', '!=', 'closed').execute()
      : [];
    const eb = expressionBuilder<Tables, 'scrum_stories' | 'scrum_tasks'>();
    // Each part names the project, so that each is found by an index of its own.
    const inProject = eb('projectId', '=', project.id);
    const inBacklog = inProject.and('sprintId', 'is', null);
    const listed = eb.or([
      includeFinished ? inBacklog : inBacklog.and(IS_OPEN),
      ...sprints.map(({ id }) => inProject.and('sprintId', '=', id)),
    ]);
    const [stories, tasks] = [liveStories(ctx).where(listed), liveTasks(ctx).where(listed)];

    const { storyCount, points } = await stories
      .select(({ fn }) => [
        fn.countAll<number>().as('storyCount'),
        fn.sum<number | null>('storyPoints').as('points'),
      ])
      .executeTakeFirstOrThrow();
    const { taskCount } = await tasks
      .select(({ fn }) => fn.countAll<number>().as('taskCount'))
      .executeTakeFirstOrThrow();
    const work = await pageOfWork(ctx, { stories, tasks }, page);
    return { ...work, storyCount, taskCount, totalPoints: roundPoints(points ?? 0) };
  },
});
