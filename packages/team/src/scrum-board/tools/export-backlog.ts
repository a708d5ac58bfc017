import { defineTool, ProjectName } from '@tutti/core';
import { SprintState } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { liveEpics } from '../records/epics.ts';
import { liveSprints, toSprint } from '../records/sprints.ts';
import { liveStories, toStory } from '../records/stories.ts';
import { liveTasks, toTask } from '../records/tasks.ts';
import { EpicResult, StoryResult, TaskResult } from '../results.ts';

export const exportBacklog = defineTool({
  name: 'export-backlog',
  description: "All of a project's stories and tasks, in rank order, with their sprints and epics.",
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional() }),
  output: z.object({
    project: z.string(),
    sprints: z.array(SprintState.extend({ id: z.string() })),
    epics: z.array(EpicResult),
    stories: z.array(StoryResult),
    tasks: z.array(TaskResult),
  }),
  async run({ projectName }, ctx: Context) {
    const { id = '', name = '' } = (await ctx.projects.find(projectName)) ?? {};
    const sprints = await liveSprints(ctx).where('projectId', '=', id).execute();
    const stories = await liveStories(ctx).selectAll().where('projectId', '=', id).orderBy('rank').execute();
    const tasks = await liveTasks(ctx).selectAll().where('projectId', '=', id).orderBy('rank').execute();
    return {
      project: name,
      sprints: sprints.map(toSprint),
      epics: await liveEpics(ctx).selectAll().where('projectId', '=', id).execute(),
      stories: stories.map(toStory),
      tasks: tasks.map(toTask),
    };
  },
});
