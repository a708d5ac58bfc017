import { addDays, counted, daysBetween, defineTool, ProjectName } from '@tutti/core';
import { mean, median } from 'simple-statistics';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { simulate, TRIALS } from '../monte-carlo.ts';
import { Note, Points } from '../schemas.ts';
import { activeSprint, outcomeOf, pastOutcomes, todayIn } from '../sprints.ts';
import { percentile, round, sumPoints } from '../statistics.ts';

const HISTORY_SPRINTS = 12;
const FARTHEST_SPRINTS = 260;

const Forecast = z.object({
  p50SprintsToCompletion: z.int(),
  p85SprintsToCompletion: z.int(),
  p95SprintsToCompletion: z.int(),
  p50Date: z.string(),
  p85Date: z.string(),
  p95Date: z.string(),
});

export const forecastCompletion = defineTool({
  name: 'forecast-completion',
  description:
    "When the remaining points will be done, by a Monte Carlo simulation that draws from past velocities. p85 means that 85% of the trials were done by then. The sprint under way is the first, and each date is a sprint's last day. With none under way, or with both remainingPoints and velocityHistory given, dates count whole sprints from today.",
  effect: 'reads',
  input: z.strictObject({
    remainingPoints: Points.optional().describe("By default those of all the project's unfinished stories."),
    velocityHistory: z
      .array(Points)
      .min(1)
      .max(200)
      .optional()
      .describe("By default the project's last 12 sprints."),
    sprintDays: z
      .int()
      .min(1)
      .max(366)
      .optional()
      .describe('Days from one sprint to the next. By default as so far.'),
    seed: z.int32().default(1).describe('The same seed gives the same forecast.'),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    forecast: Forecast.nullable(),
    remainingPoints: z.number(),
    unestimatedStories: z.int().describe('Unfinished stories that add nothing to remainingPoints.'),
    velocityHistory: z.array(z.number()),
    sprintDays: z.int(),
    outcomes: z
      .array(z.object({ sprints: z.int(), date: z.string(), percent: z.number() }))
      .describe('The share of trials that took exactly so many sprints.'),
    note: Note,
  }),
  async run(input, ctx: Context) {
    const selfContained = input.remainingPoints !== undefined && input.velocityHistory && !input.projectName;
    const project = selfContained ? undefined : await ctx.projects.find(input.projectName);
    const past = await pastOutcomes(ctx, project?.id, HISTORY_SPRINTS);
    const open = project && input.remainingPoints === undefined ? await openPoints(ctx, project.id) : [];

    const basis = {
      remainingPoints: input.remainingPoints ?? sumPoints(open),
      unestimatedStories: open.filter((points) => points === null).length,
      velocityHistory: input.velocityHistory ?? past.map(({ completedPoints }) => completedPoints),
      sprintDays: input.sprintDays ?? cadence(past),
    };
    const obstacle = whyNoForecast(basis, input.velocityHistory ? 1 : 2);
    if (obstacle) return { ...basis, forecast: null, outcomes: [], note: obstacle };

    const today = await todayIn(ctx, project?.id);
    const current = project && (await underWay(ctx, project.id, today));
    const trials = simulate(basis.remainingPoints, basis.velocityHistory, input.seed, current?.leftOf);
    const dateAfter = (sprints: number) =>
      current && sprints > 0
        ? addDays(current.endDate, (sprints - 1) * basis.sprintDays)
        : addDays(today, sprints * basis.sprintDays);
    const [p50, p85, p95] = [percentile(trials, 50), percentile(trials, 85), percentile(trials, 95)];
    return {
      ...basis,
      forecast: {
        p50SprintsToCompletion: p50,
        p85SprintsToCompletion: p85,
        p95SprintsToCompletion: p95,
        p50Date: dateAfter(p50),
        p85Date: dateAfter(p85),
        p95Date: dateAfter(p95),
      },
      outcomes: [...new Set(trials)]
        .map((sprints) => ({
          sprints,
          share: (trials.lastIndexOf(sprints) - trials.indexOf(sprints) + 1) / TRIALS,
        }))
        .filter(({ share }) => share >= 0.001)
        .map(({ sprints, share }) => ({ sprints, date: dateAfter(sprints), percent: round(100 * share, 1) })),
      note: reservationsAbout(basis),
    };
  },
});

interface Basis {
  remainingPoints: number;
  unestimatedStories: number;
  velocityHistory: number[];
}

/** The active sprint can add what is left of a velocity, but no more than its days and its started stories allow. */
async function underWay(ctx: Context, projectId: string, today: string) {
  const sprint = await activeSprint(ctx, projectId);
  if (!sprint || sprint.endDate < today) return undefined;
  const { startDate, endDate, completedPoints, standing } = await outcomeOf(ctx, sprint);
  const shareLeft = (daysBetween(today, endDate) + 1) / (daysBetween(startDate, endDate) + 1);
  const started = sumPoints(
    standing.stories.filter(({ status }) => status === 'in_progress').map(({ points }) => points),
  );
  const leftOf = (velocity: number) =>
    Math.max(0, Math.min(velocity - completedPoints, velocity * shareLeft + started));
  return { endDate, leftOf };
}

function reservationsAbout({ unestimatedStories, velocityHistory }: Basis): string | undefined {
  const reservations = [
    unestimatedStories > 0 &&
      `It leaves out ${counted(unestimatedStories, 'story', 'stories')} with no points.`,
    velocityHistory.length < 5 && 'With fewer than five sprints to draw from, the range is too narrow.',
  ];
  return reservations.filter(Boolean).join(' ') || undefined;
}

function whyNoForecast(
  { remainingPoints, unestimatedStories, velocityHistory }: Basis,
  leastSprints: number,
): string | undefined {
  if (velocityHistory.length < leastSprints)
    return 'There is too little history: a forecast needs two closed sprints.';
  if (remainingPoints === 0 && unestimatedStories > 0)
    return 'The unfinished stories have no points. Estimate them to get a forecast.';
  const average = mean(velocityHistory);
  if (remainingPoints <= average * FARTHEST_SPRINTS) return undefined;
  if (average === 0) return 'None of these sprints completed a point, so the work would never finish.';
  return `At this velocity the work would take over ${FARTHEST_SPRINTS} sprints.`;
}

/** From one sprint's start to the next one's, so that the weekend between them counts. */
function cadence(past: readonly { startDate: string; endDate: string }[]): number {
  const steps = past.flatMap(({ startDate, endDate }, index) => {
    const next = past[index + 1];
    return next ? Math.max(daysBetween(startDate, next.startDate), daysBetween(startDate, endDate) + 1) : [];
  });
  return steps.length > 0 ? Math.min(Math.round(median(steps)), 366) : 14;
}

async function openPoints({ db }: Context, projectId: string): Promise<(number | null)[]> {
  const stories = db.selectFrom('metrics_stories').select('points').where('projectId', '=', projectId);
  return (await stories.where('status', 'in', ['todo', 'in_progress']).execute()).map(({ points }) => points);
}
