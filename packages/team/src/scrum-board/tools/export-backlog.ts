import { cursorAt, defineTool, NextCursor, ProjectName, readCursor } from '@tutti/core';
import { SprintState } from '@tutti/events';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { liveEpics } from '../records/epics.ts';
import { liveSprints, toSprint } from '../records/sprints.ts';
import { liveStories, toStory } from '../records/stories.ts';
import { liveTasks, toTask } from '../records/tasks.ts';
import { EpicResult, StoryResult, TaskResult } from '../results.ts';

const PAGE = 250;

const Position = z.tuple([z.enum(['stories', 'tasks']), z.string(), z.int()]);

export const exportBacklog = defineTool({
  name: 'export-backlog',
  description:
    "A page of a project's stories, and then of its tasks, in rank order. The first has the sprints and epics.",
  effect: 'reads',
  input: z.strictObject({ projectName: ProjectName.optional(), cursor: z.string().optional() }),
  output: z.object({
    project: z.string(),
    sprints: z.array(SprintState.extend({ id: z.string() })),
    epics: z.array(EpicResult),
    stories: z.array(StoryResult),
    tasks: z.array(TaskResult),
    nextCursor: NextCursor,
  }),
  async run({ projectName, cursor }, ctx: Context) {
    const { id = '', name = '' } = (await ctx.projects.find(projectName)) ?? {};
    const [kind, rank, number] = readCursor(cursor, Position) ?? ['stories', '', 0];
    const next = sql<boolean>`"projectId" = ${id} and (rank, number) > (${rank}, ${number})`;
    const stories =
      kind === 'stories'
        ? await liveStories(ctx)
            .selectAll()
            .where(next)
            .orderBy('rank')
            .orderBy('number')
            .limit(PAGE)
            .execute()
        : [];
    const tasks =
      kind === 'tasks'
        ? await liveTasks(ctx).selectAll().where(next).orderBy('rank').orderBy('number').limit(PAGE).execute()
        : [];
    const last = stories[PAGE - 1] ?? tasks[PAGE - 1];
    const afterStories = kind === 'stories' ? cursorAt(['tasks', '', 0]) : null;
    return {
      project: name,
      sprints: cursor ? [] : (await liveSprints(ctx).where('projectId', '=', id).execute()).map(toSprint),
      epics: cursor ? [] : await liveEpics(ctx).selectAll().where('projectId', '=', id).execute(),
      stories: stories.map(toStory),
      tasks: tasks.map(toTask),
      nextCursor: last ? cursorAt([kind, last.rank, last.number]) : afterStories,
    };
  },
});
