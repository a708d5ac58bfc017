import { daysBetween, defineTool, ProjectName, ToolError } from '@tutti/core';
import { mean, sampleCorrelation } from 'simple-statistics';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { daysTaken, doneTasks, wasStarted } from '../cycle-times.ts';
import { Note } from '../schemas.ts';
import { type Outcome, pastOutcomes } from '../sprints.ts';
import { round } from '../statistics.ts';

const HISTORY_SPRINTS = 50;

const Factor = z.enum([
  'velocity',
  'committedPoints',
  'totalPoints',
  'completionRate',
  'scopeChange',
  'throughput',
  'cycleTime',
  'blockedTasks',
  'teamSize',
  'sprintLength',
]);

const distinct = (values: readonly (string | null)[]) =>
  new Set(values.filter((value) => value !== null)).size;

/** Undefined where a sprint has no such figure, which leaves it out of the sample. */
const MEASURES: Record<
  z.infer<typeof Factor>,
  (sprint: Outcome, cycleDays: number[]) => number | undefined
> = {
  velocity: (sprint) => sprint.completedPoints,
  committedPoints: (sprint) => sprint.committedPoints,
  totalPoints: (sprint) => sprint.totalPoints,
  completionRate: ({ completedPoints, totalPoints }) =>
    totalPoints > 0 ? (100 * completedPoints) / totalPoints : undefined,
  scopeChange: (sprint) => sprint.totalPoints - sprint.committedPoints,
  throughput: (sprint) => sprint.completedTasks,
  cycleTime: (_sprint, cycleDays) => (cycleDays.length > 0 ? mean(cycleDays) : undefined),
  blockedTasks: ({ history }) =>
    distinct(history.filter(({ status }) => status === 'blocked').map(({ itemId }) => itemId)),
  teamSize: ({ history }) => distinct(history.map(({ assignee }) => assignee)),
  sprintLength: ({ startDate, endDate }) => daysBetween(startDate, endDate) + 1,
};

export const correlateFactors = defineTool({
  name: 'correlate-factors',
  description:
    "Pearson's correlation between two figures over the project's closed sprints, with the sample's size. It shows what goes together, not what causes what.",
  effect: 'reads',
  input: z.strictObject({ factorA: Factor, factorB: Factor, projectName: ProjectName.optional() }),
  output: z.object({
    correlation: z.number().nullable().describe('From -1 to 1.'),
    sampleSize: z.int(),
    sprints: z.array(z.object({ id: z.string(), name: z.string(), a: z.number(), b: z.number() })),
    note: Note,
  }),
  async run({ factorA, factorB, projectName }, ctx: Context) {
    if (factorA === factorB) throw new ToolError('invalid_argument', 'factorB: must differ from factorA.');
    const project = await ctx.projects.find(projectName);
    const past = await pastOutcomes(ctx, project?.id, HISTORY_SPRINTS);
    const tasks = project
      ? (await doneTasks(ctx, project.id, past[0]?.startedOn ?? undefined)).filter(wasStarted)
      : [];

    const sprints = past.flatMap((sprint) => {
      const cycleDays = tasks.filter(({ sprintId }) => sprintId === sprint.id).map(daysTaken);
      const [a, b] = [MEASURES[factorA](sprint, cycleDays), MEASURES[factorB](sprint, cycleDays)];
      return a === undefined || b === undefined
        ? []
        : { id: sprint.id, name: sprint.name, a: round(a), b: round(b) };
    });
    const sample = { sprints, sampleSize: sprints.length };
    if (sprints.length < 3) {
      return {
        ...sample,
        correlation: null,
        note: 'There is too little history: this needs three closed sprints.',
      };
    }

    const [a, b] = [sprints.map((sprint) => sprint.a), sprints.map((sprint) => sprint.b)];
    if (new Set(a).size === 1 || new Set(b).size === 1) {
      const constant = new Set(a).size === 1 ? factorA : factorB;
      return {
        ...sample,
        correlation: null,
        note: `${constant} was the same in every sprint, so it tells nothing.`,
      };
    }
    const note =
      sprints.length < 10
        ? 'Over fewer than ten sprints, even a strong correlation may be chance.'
        : undefined;
    return { ...sample, correlation: round(sampleCorrelation(a, b)), note };
  },
});
