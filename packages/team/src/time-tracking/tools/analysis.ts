import { addDays, dayOf, defineTool, NextCursor, pageThrough, paging } from '@tutti/core';
import { z } from 'zod';
import { Anomaly, anomaliesIn, forgottenTimer, suspectDays } from '../anomalies.ts';
import type { Context } from '../context.ts';
import { minutesOf } from '../durations.ts';
import { entriesIn, readFilter } from '../filter.ts';
import { filterArguments, TaskId } from '../schemas.ts';
import { lookUpTask } from '../tasks.ts';
import { runningTimers } from '../timers.ts';
import { sumTime, totalOf } from '../totals.ts';

export const detectAnomalies = defineTool({
  name: 'detect-anomalies',
  description:
    "Find likely mistakes in recent time: a person's day of over 10 hours, an entry logged twice, timed entries that overlap, and a timer left running.",
  effect: 'reads',
  input: z.strictObject({
    userId: filterArguments.userId,
    days: z.int().min(1).max(366).default(30).describe('How many days to look back, today included.'),
    projectName: filterArguments.projectName,
    ...paging(),
  }),
  output: z.object({ anomalies: z.array(Anomaly), anomalyCount: z.int(), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const today = dayOf(ctx.now, await ctx.people.timeZone());
    const filter = await readFilter(ctx, { ...input, startDate: addDays(today, 1 - input.days) });
    // Agents work long and side by side, so their time is left out.
    const worked = entriesIn(ctx.db, filter).where('workedBy', '=', 'person');
    const rows = await ctx.readLong(suspectDays(worked));
    const timers = await runningTimers(ctx.db, filter.userId);

    const anomalies = [
      ...timers
        .filter(({ projectId }) => filter.projectIds.includes(projectId))
        .flatMap((timer) => forgottenTimer(timer, ctx.now, today)),
      ...(await anomaliesIn(rows, ctx.inSlices)),
    ];
    const { items, nextCursor } = pageThrough(anomalies, input);
    return { anomalies: items, anomalyCount: anomalies.length, nextCursor };
  },
});

export const estimateVsActual = defineTool({
  name: 'estimate-vs-actual',
  description:
    "Compare people's logged time on a task with its estimate on the board, or with one that you give.",
  effect: 'reads',
  input: z.strictObject({ taskId: TaskId, estimateMinutes: z.number().positive().max(1_000_000).optional() }),
  output: z.object({
    taskId: z.string(),
    estimateMinutes: z.number().nullable().describe('Null if the task has none.'),
    actualMinutes: z.number(),
    agentMinutes: z.number(),
    differenceMinutes: z.number().nullable().describe('Positive when the work took longer.'),
    percentOfEstimate: z.number().nullable(),
  }),
  async run(input, ctx: Context) {
    const task = await lookUpTask(ctx, input.taskId);
    const filter = { ...(await readFilter(ctx, {})), taskId: task.id };
    const { totalMinutes: actual, agentMinutes } = totalOf(await sumTime(ctx.db, filter));
    const estimate = input.estimateMinutes ?? task.estimateMinutes ?? null;
    return {
      taskId: task.id,
      estimateMinutes: estimate,
      actualMinutes: actual,
      agentMinutes,
      differenceMinutes: estimate === null ? null : minutesOf((actual - estimate) * 60),
      percentOfEstimate: estimate ? Math.round((actual / estimate) * 100) : null,
    };
  },
});
