import { defineTool, Label, ProjectName } from '@tutti/core';
import { mean } from 'simple-statistics';
import { z } from 'zod';
import { getSprint } from '../calls.ts';
import type { Context } from '../context.ts';
import { checkOneSource, Note, Points, SprintId } from '../schemas.ts';
import { findSprint, outcomeOf, pastOutcomes } from '../sprints.ts';
import { round } from '../statistics.ts';

const GivenSprint = z
  .strictObject({ name: Label, completedPoints: Points, totalPoints: Points })
  .refine(({ completedPoints, totalPoints }) => completedPoints <= totalPoints, {
    path: ['completedPoints'],
    error: 'must be at most its totalPoints',
  });

const SprintFigures = z.object({
  id: z.string().optional(),
  name: z.string(),
  status: z.string().optional(),
  committedPoints: z.number().optional(),
  completedPoints: z.number(),
  totalPoints: z.number(),
  completedStories: z.int().optional(),
  completedTasks: z.int().optional(),
});

export const calculateVelocity = defineTool({
  name: 'calculate-velocity',
  description:
    "Points completed per sprint, against what was committed, with throughput in stories and tasks. By default over the project's last closed sprints; or over sprintIds; or over figures that you pass as sprints.",
  effect: 'reads',
  input: z.strictObject({
    sprintIds: z.array(SprintId).min(1).max(50).optional(),
    sprints: z.array(GivenSprint).min(1).max(200).optional().describe('Your own figures, oldest first.'),
    lastSprints: z.int().min(1).max(100).default(12).describe('How many closed sprints to take by default.'),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    averageVelocity: z.number().nullable(),
    completionRate: z.number().nullable().describe('Completed points as a percentage of total points.'),
    sprints: z.array(SprintFigures),
    note: Note,
  }),
  async run(input, ctx: Context) {
    checkOneSource(input, 'sprintIds', 'sprints');
    const sprints: z.infer<typeof SprintFigures>[] = input.sprints ?? (await fromHistory(ctx, input));
    if (sprints.length === 0) {
      const note = 'No sprint has closed yet, so there is no velocity.';
      return { averageVelocity: null, completionRate: null, sprints, note };
    }

    const averageVelocity = mean(sprints.map(({ completedPoints }) => completedPoints));
    const averageTotal = mean(sprints.map(({ totalPoints }) => totalPoints));
    return {
      averageVelocity: round(averageVelocity),
      completionRate: averageTotal > 0 ? round((100 * averageVelocity) / averageTotal, 1) : null,
      sprints,
      note: sprints.length < 3 ? 'Fewer than three sprints make a rough guide at best.' : undefined,
    };
  },
});

async function fromHistory(
  ctx: Context,
  {
    sprintIds,
    lastSprints,
    projectName,
  }: { sprintIds?: string[] | undefined; lastSprints: number; projectName?: string | undefined },
) {
  if (!sprintIds) return pastOutcomes(ctx, (await ctx.projects.find(projectName))?.id, lastSprints);

  const sprints = [];
  for (const sprintId of new Set(sprintIds)) {
    // The board has the last word on ids and points. Without it, its past events still tell both.
    const board = await ctx.ask(getSprint, { sprintId, projectName, limit: 1 });
    const recorded = await outcomeOf(ctx, await findSprint(ctx, board?.sprint.id ?? sprintId, projectName));
    const { name, status, committedPoints, completedPoints, totalPoints } = board?.sprint ?? recorded;
    sprints.push({ ...recorded, name, status, committedPoints, completedPoints, totalPoints });
  }
  return sprints;
}
