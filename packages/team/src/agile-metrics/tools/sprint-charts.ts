import { Day, defineTool, ProjectName, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { checkOneSource, Note, Points, SprintId } from '../schemas.ts';
import { outcomeOf, sprintMeant, todayIn } from '../sprints.ts';
import { round } from '../statistics.ts';
import { countsOf, daysFrom, daysLived, idealLine, pointsOf, standingByDay } from '../timeline.ts';

const whichSprint = {
  sprintId: SprintId.optional().describe('By default the active sprint, or else the last one closed.'),
  projectName: ProjectName.optional(),
};

const ChartedSprint = z
  .object({
    id: z.string(),
    name: z.string(),
    status: z.string(),
    startDate: z.string(),
    endDate: z.string(),
    committedPoints: z.number(),
  })
  .nullable();

const NOT_STARTED = 'No sprint has started yet, so there is nothing to chart.';

async function chart(ctx: Context, input: Parameters<typeof sprintMeant>[1]) {
  const meant = await sprintMeant(ctx, input);
  if (!meant) return { sprint: null, days: [], note: NOT_STARTED };
  const sprint = await outcomeOf(ctx, meant);
  const days = standingByDay(sprint.history, daysLived(sprint, await todayIn(ctx, sprint.projectId)));
  const why =
    sprint.status === 'closed' ? 'was imported, without the history to chart' : 'has not started yet';
  return { sprint, days, note: days.length === 0 ? `${sprint.name} ${why}.` : undefined };
}

const DayOfProgress = z.union(
  [
    Points,
    z.strictObject({ date: Day.optional(), completed: Points.optional(), remaining: Points.optional() }),
  ],
  'must be the points completed that day, or {date?, completed?, remaining?}, none of them negative',
);

export const generateBurndown = defineTool({
  name: 'generate-burndown',
  description:
    "A sprint's burndown and burn-up: its remaining, completed and total points as each day ended, up to today, and the ideal line from its commitment. Or the same from totalPoints, sprintDays and dailyProgress that you pass.",
  effect: 'reads',
  input: z.strictObject({
    ...whichSprint,
    totalPoints: Points.optional(),
    sprintDays: z.int().min(1).max(366).optional(),
    dailyProgress: z
      .array(DayOfProgress)
      .max(366)
      .optional()
      .describe('For each day so far: the points completed on it, or those remaining at its end.'),
  }),
  output: z.object({
    sprint: ChartedSprint,
    actualBurndown: z.array(
      z.object({
        date: z.string().nullable(),
        remaining: z.number(),
        completed: z.number().describe('So far.'),
        scope: z.number(),
      }),
    ),
    idealBurndown: z.array(z.object({ date: z.string().nullable(), remaining: z.number() })),
    note: Note,
  }),
  async run(input, ctx: Context) {
    const { totalPoints, sprintDays, dailyProgress = [] } = input;
    if (totalPoints !== undefined && sprintDays !== undefined) {
      checkOneSource(input, 'sprintId', 'totalPoints');
      const idealBurndown = idealLine(totalPoints, sprintDays).map((remaining) => ({
        date: null,
        remaining,
      }));
      return { sprint: null, actualBurndown: burn(totalPoints, dailyProgress), idealBurndown };
    }
    if (totalPoints !== undefined || sprintDays !== undefined || input.dailyProgress) {
      throw new ToolError(
        'invalid_argument',
        'totalPoints, sprintDays: give both to chart your own figures.',
      );
    }

    const { sprint, days, note } = await chart(ctx, input);
    const planned = sprint ? daysFrom(sprint.startDate, sprint.endDate) : [];
    const ideal = idealLine(sprint?.committedPoints ?? 0, planned.length);
    return {
      sprint,
      actualBurndown: days.map((day) => ({ date: day.date, ...pointsOf(day) })),
      idealBurndown: ideal.map((remaining, index) => ({ date: planned[index] ?? null, remaining })),
      note,
    };
  },
});

function burn(totalPoints: number, progress: readonly z.infer<typeof DayOfProgress>[]) {
  let scope = totalPoints;
  let remaining = totalPoints;
  return progress.map((given, index) => {
    const day = typeof given === 'number' ? { completed: given } : given;
    const before = scope - remaining;
    remaining = round(day.remaining ?? remaining - (day.completed ?? 0), 3);
    if (remaining < 0) {
      throw new ToolError(
        'invalid_argument',
        `dailyProgress[${index}]: completes more than the ${scope} points there are.`,
      );
    }
    // More left than there ever was can only mean that work was added.
    if (remaining > scope) scope = round(before + remaining, 3);
    return { date: day.date ?? null, remaining, completed: round(scope - remaining, 3), scope };
  });
}

const Count = z.int();

export const generateCumulativeFlow = defineTool({
  name: 'generate-cumulative-flow',
  description:
    "How many of a sprint's tasks were in each status as each day ended. A band that widens is a queue.",
  effect: 'reads',
  input: z.strictObject(whichSprint),
  output: z.object({
    sprint: ChartedSprint,
    days: z.array(
      z.object({
        date: z.string(),
        todo: Count,
        in_progress: Count,
        in_review: Count,
        blocked: Count,
        done: Count,
      }),
    ),
    note: Note,
  }),
  async run(input, ctx: Context) {
    const { sprint, days, note } = await chart(ctx, input);
    return { sprint, days: days.map((day) => ({ date: day.date, ...countsOf(day) })), note };
  },
});
