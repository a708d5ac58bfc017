import { defineTool, idOf, NextCursor, ProjectName, pageThrough, paging, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { per } from '../money.ts';
import { costOfFeature, findFeature, pageOfStoryCosts } from '../reports/features.ts';
import { LabourFigures, SprintCost, sprintCostsOf } from '../reports/figures.ts';

const Currency = z.string().nullable().describe('Null in a workspace without projects.');

export const costPerSprint = defineTool({
  name: 'cost-per-sprint',
  description:
    'List what each sprint cost in labour, in all and per completed point, newest first. That is the time on its tasks, with the meetings and outside tickets of its days; direct costs are left out.',
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging() }),
  output: z.object({
    currency: Currency,
    costPerPoint: z.number().nullable().describe('Over all closed sprints.'),
    sprints: z.array(SprintCost),
    nextCursor: NextCursor,
  }),
  async run(input, ctx: Context) {
    const project = await ctx.projects.find(input.projectName);
    if (!project) return { currency: null, costPerPoint: null, sprints: [], nextCursor: null };

    const sprints = await sprintCostsOf(ctx.db, project);
    const closed = sprints.filter(({ status }) => status === 'closed');
    const cost = closed.reduce((sum, { amount }) => sum + (amount ?? 0), 0);
    const points = closed.reduce((sum, { velocity }) => sum + (velocity ?? 0), 0);
    const { items, nextCursor } = pageThrough(sprints.toReversed(), input);
    const { currency } = project;
    return { currency, costPerPoint: per(cost, points, currency), sprints: items, nextCursor };
  },
});

export const costPerFeature = defineTool({
  name: 'cost-per-feature',
  description:
    'List what each story cost in labour, in all and per point, dearest first. With featureId, give just that story, task or outside ticket.',
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    featureId: idOf('STORY').optional().describe('A story such as STORY-12, a task, or an outside ticket.'),
    projectName: ProjectName.optional(),
    ...paging(),
  }),
  output: z.object({
    currency: Currency,
    totalCost: z.number().describe('Of all the features asked for, not just this page.'),
    features: z.array(
      z.object({
        featureId: z.string(),
        title: z.string(),
        storyPoints: z.number().nullable(),
        ...LabourFigures.shape,
        costPerPoint: z.number().nullable(),
      }),
    ),
    nextCursor: NextCursor,
  }),
  async run({ featureId, projectName, ...page }, ctx: Context) {
    const scope = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    const onBoard = featureId === undefined ? undefined : await findFeature(ctx.db, featureId, scope);
    const feature = onBoard && ctx.projects.includes(onBoard.projectId) ? onBoard : undefined;
    const project = await ctx.projects.find(projectName, feature?.projectId);
    if (!project) return { currency: null, totalCost: 0, features: [], nextCursor: null };
    const { currency } = project;
    if (featureId === undefined) return { currency, ...(await pageOfStoryCosts(ctx.db, project, page)) };

    const cost = await costOfFeature(
      ctx.db,
      project,
      feature ?? { id: featureId, title: featureId, storyPoints: null },
    );
    if (!feature && cost.minutes + cost.agentMinutes === 0) {
      throw new ToolError(
        'not_found',
        `featureId: ${project.name} has no story or task ${featureId}, and no time on it. Leave it out to list the stories.`,
      );
    }
    return { currency, totalCost: cost.total, features: [cost], nextCursor: null };
  },
});
