import { Day, defineTool, Instant, Label, NextCursor, ProjectName, pageThrough, paging } from '@tutti/core';
import { mean, medianSorted } from 'simple-statistics';
import { z } from 'zod';
import { getTimesheet } from '../calls.ts';
import type { Context } from '../context.ts';
import { daysTaken, doneTasks, wasStarted } from '../cycle-times.ts';
import { Note } from '../schemas.ts';
import { percentile, round } from '../statistics.ts';

const Moment = z
  .union([Instant, Day], 'must be a real date, YYYY-MM-DD, or a time with an offset')
  .transform((moment) => new Date(moment).toISOString());

const GivenTask = z
  .strictObject({ id: Label.optional(), title: Label.optional(), startedAt: Moment, completedAt: Moment })
  .refine(({ startedAt, completedAt }) => startedAt <= completedAt, {
    path: ['completedAt'],
    error: 'must not be before its startedAt',
  });

const DateRange = z
  .strictObject({ start: Day.optional(), end: Day.optional() })
  .refine(({ start, end }) => !start || !end || start <= end, {
    path: ['end'],
    error: 'must not be before start',
  });

const Days = z.number().nullable();

export const calculateCycleTime = defineTool({
  name: 'calculate-cycle-time',
  description:
    "How long tasks take, in calendar days from first being started until done: the average and percentiles, and each task. From the project's history, or from tasks that you pass.",
  effect: 'reads',
  input: z.strictObject({
    tasks: z.array(GivenTask).min(1).max(10_000).optional(),
    dateRange: DateRange.optional().describe(
      "Only the project's tasks completed, and time logged, on these days.",
    ),
    fetchTimeData: z.boolean().default(false).describe('Also give the time that was logged.'),
    projectName: ProjectName.optional(),
    ...paging(100),
  }),
  output: z.object({
    taskCount: z.int(),
    averageDays: Days,
    medianDays: Days,
    p85Days: Days,
    p95Days: Days,
    neverStarted: z
      .int()
      .describe('Tasks left out because they went straight to done, or the clock stepped back meanwhile.'),
    timeData: z
      .object({ totalMinutes: z.number(), agentMinutes: z.number(), entryCount: z.number() })
      .optional(),
    tasks: z.array(
      z.object({
        id: z.string().optional(),
        title: z.string().optional(),
        startedAt: z.string(),
        completedAt: z.string(),
        days: z.number(),
      }),
    ),
    nextCursor: NextCursor,
    note: Note,
  }),
  async run(
    { tasks: given, dateRange: { start, end } = {}, fetchTimeData, projectName, ...page },
    ctx: Context,
  ) {
    const project = given && projectName === undefined ? undefined : await ctx.projects.find(projectName);
    const done = given || !project ? [] : await doneTasks(ctx, project.id, start, end);
    const started = done.filter(wasStarted);
    const tasks = given ?? started;

    const period = { projectName: project?.id, startDate: start, endDate: end, limit: 1 };
    const { items, nextCursor } = pageThrough<(typeof tasks)[number]>(tasks, page);
    return {
      ...summarise(tasks.map(daysTaken)),
      neverStarted: done.length - started.length,
      timeData: fetchTimeData ? await ctx.ask(getTimesheet, period) : undefined,
      tasks: items.map((task) => ({ ...task, days: round(daysTaken(task)) })),
      nextCursor,
    };
  },
});

function summarise(durations: readonly number[]) {
  const days = durations.toSorted((a, b) => a - b);
  const taskCount = days.length;
  if (taskCount === 0) {
    const note = 'No task has been started and then done yet, so there is no cycle time.';
    return { taskCount, averageDays: null, medianDays: null, p85Days: null, p95Days: null, note };
  }
  return {
    taskCount,
    averageDays: round(mean(days)),
    medianDays: round(medianSorted(days)),
    p85Days: round(percentile(days, 85)),
    p95Days: round(percentile(days, 95)),
    note: taskCount < 10 ? 'With fewer than ten tasks, the percentiles are rough.' : undefined,
  };
}
