import { StoryStatus } from '@tutti/events';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from './context.ts';
import { roundPoints } from './figures.ts';
import type { Epic } from './records/epics.ts';
import { liveStories } from './records/stories.ts';
import { liveTasks } from './records/tasks.ts';
import { statusFromTasks } from './status.ts';

/** A task's own epic, unless that is deleted, or else its story's. */
export const EPIC_OF_TASK = sql<string | null>`coalesce(
  (select epic.id from scrum_epics as epic where epic.id = scrum_tasks."epicId" and epic.deleted = 0),
  (select story."epicId" from scrum_stories as story where story.id = scrum_tasks."storyId"))`;

export const Progress = z.object({
  status: StoryStatus.describe('It follows its work, as a story follows its tasks.'),
  percentDone: z
    .int()
    .describe('Of its tasks, where a story with none counts as one. Cancelled work counts for nothing.'),
  storyCount: z.int(),
  doneStoryCount: z.int(),
  storiesToSplit: z.int().describe('Unfinished stories that have no task yet.'),
  taskCount: z.int(),
  doneTaskCount: z.int(),
  totalPoints: z.number(),
  completedPoints: z.number(),
});

/** Counts the work of some epics, and gives the function that adds its progress to each. */
export async function readProgress(ctx: Context, epics: readonly Epic[]) {
  const ids = epics.map(({ id }) => id);
  const itsTasks = liveTasks(ctx).select('id').where('storyId', '=', sql.ref<string>('scrum_stories.id'));
  const inEpics = liveStories(ctx).where('epicId', 'in', ids);
  const stories = await ctx.readLong(
    inEpics
      .select((eb) => [
        'epicId',
        'status',
        eb.fn.countAll<number>().as('count'),
        eb.fn.sum<number | null>('storyPoints').as('points'),
        eb.fn
          .countAll<number>()
          .filterWhere(eb.not(eb.exists(itsTasks)))
          .as('bare'),
      ])
      .groupBy(['epicId', 'status']),
  );
  const tasks = await ctx.readLong(
    liveTasks(ctx)
      .select(({ fn }) => [EPIC_OF_TASK.as('epic'), 'status', fn.countAll<number>().as('count')])
      .where((eb) => eb('epicId', 'in', ids).or('storyId', 'in', inEpics.select('id')))
      .groupBy(['epic', 'status']),
  );

  return (epic: Epic) => {
    const its = {
      stories: stories.filter(({ epicId }) => epicId === epic.id),
      tasks: tasks.filter((row) => row.epic === epic.id),
    };
    const steps = [...its.tasks, ...its.stories.map(({ status, bare }) => ({ status, count: bare }))];
    const [doneSteps, allSteps] = doneAndAll(steps, ({ count }) => count);
    const [doneStoryCount, storyCount] = doneAndAll(its.stories, ({ count }) => count);
    const [doneTaskCount, taskCount] = doneAndAll(its.tasks, ({ count }) => count);
    const [completedPoints, totalPoints] = doneAndAll(its.stories, ({ points }) => points ?? 0);
    return {
      ...epic,
      status: statusFromTasks(steps.filter(({ count }) => count > 0)) ?? 'todo',
      // Rounded down, so that only what is all done reads 100.
      percentDone: allSteps === 0 ? 0 : Math.floor((100 * doneSteps) / allSteps),
      storyCount,
      doneStoryCount,
      storiesToSplit: allSteps - doneSteps - (taskCount - doneTaskCount),
      taskCount,
      doneTaskCount,
      totalPoints: roundPoints(totalPoints),
      completedPoints: roundPoints(completedPoints),
    };
  };
}

function doneAndAll<Row extends { status: string }>(rows: readonly Row[], amountOf: (row: Row) => number) {
  const total = (some: readonly Row[]) => some.reduce((sum, row) => sum + amountOf(row), 0);
  return [
    total(rows.filter(({ status }) => status === 'done')),
    total(rows.filter(({ status }) => status !== 'cancelled')),
  ] as const;
}
