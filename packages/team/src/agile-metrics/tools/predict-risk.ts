import { defineTool, ProjectName } from '@tutti/core';
import { mean } from 'simple-statistics';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { assessRisk } from '../risk.ts';
import { Note, SprintId } from '../schemas.ts';
import { outcomeOf, pastOutcomes, sprintMeant, todayIn } from '../sprints.ts';

const RECENT_SPRINTS = 5;

export const predictRisk = defineTool({
  name: 'predict-risk',
  description:
    'How likely an active or planned sprint is to miss its points, and why: its pace, its size against past velocity, added scope, and blocked, stalled or unestimated work.',
  effect: 'reads',
  input: z.strictObject({
    sprintId: SprintId.optional().describe('By default the active sprint.'),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    sprintId: z.string().nullable(),
    riskLevel: z
      .enum(['low', 'medium', 'high'])
      .nullable()
      .describe('Null when no sprint is under way or ahead.'),
    reasons: z.array(
      z.object({ factor: z.string(), severity: z.enum(['medium', 'high']), message: z.string() }),
    ),
    note: Note,
  }),
  async run(input, ctx: Context) {
    const meant = await sprintMeant(ctx, input);
    if (!meant) return { sprintId: null, riskLevel: null, reasons: [], note: 'No sprint has started yet.' };
    const sprint = await outcomeOf(ctx, meant);
    if (sprint.status === 'closed') {
      const note = `${sprint.name} is closed, with ${sprint.completedPoints} of ${sprint.totalPoints} points done.`;
      return { sprintId: sprint.id, riskLevel: null, reasons: [], note };
    }

    const velocities = (await pastOutcomes(ctx, sprint.projectId, RECENT_SPRINTS)).map(
      (past) => past.completedPoints,
    );
    const openStories = sprint.standing.stories.filter(
      ({ status }) => status !== 'done' && status !== 'cancelled',
    );
    const openTasks = ctx.db
      .selectFrom('metrics_tasks')
      .select(['id', 'status', 'movedOn'])
      .where('sprintId', '=', sprint.id)
      .where('status', 'not in', ['done', 'cancelled'])
      .orderBy('movedSeq');

    const risk = assessRisk({
      ...sprint,
      today: await todayIn(ctx, sprint.projectId),
      isActive: sprint.status === 'active',
      averageVelocity: velocities.length > 0 ? mean(velocities) : undefined,
      unestimatedStories: openStories.filter(({ points }) => points === null).length,
      openTasks: await openTasks.execute(),
    });
    const note = velocities.length === 0 ? 'No sprint has closed yet, so its size is not judged.' : undefined;
    return { sprintId: sprint.id, ...risk, note };
  },
});
