import {
  addDays,
  Day,
  dayOf,
  defineTool,
  idOf,
  NextCursor,
  ProjectName,
  pageThrough,
  paging,
  ToolError,
} from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { sumsBy } from '../costs/totals.ts';
import { costOfFeature, findFeature, pageOfStoryCosts } from '../reports/features.ts';
import {
  LabourFigures,
  labourFigures,
  PerPoint,
  perPoint,
  SprintCost,
  sprintCostsOf,
} from '../reports/figures.ts';

const Currency = z.string().nullable().describe('Null in a workspace without projects.');

export const costPerSprint = defineTool({
  name: 'cost-per-sprint',
  description:
    'List what each sprint cost in people and agents, in all and per completed point, newest first. That is the time and usage on its tasks, with the meetings and outside tickets of its days; direct costs are left out.',
  effect: 'reads',
  role: 'admin',
  perProject: true,
  input: z.strictObject({ projectName: ProjectName.optional(), ...paging() }),
  output: PerPoint.extend({
    currency: Currency,
    costPerPoint: z.number().nullable().describe('Over all closed sprints, as are its two parts.'),
    sprints: z.array(SprintCost),
    nextCursor: NextCursor,
  }),
  async run(input, ctx: Context) {
    const project = await ctx.projects.find(input.projectName);
    if (!project) return { currency: null, ...perPoint([], null, 'EUR'), sprints: [], nextCursor: null };

    const sprints = await sprintCostsOf(ctx.db, project);
    const closed = sprints.filter(({ status }) => status === 'closed');
    const points = closed.reduce((sum, { velocity }) => sum + (velocity ?? 0), 0);
    const { items, nextCursor } = pageThrough(sprints.toReversed(), input);
    const { currency } = project;
    return { currency, ...perPoint(closed, points, currency), sprints: items, nextCursor };
  },
});

export const costPerFeature = defineTool({
  name: 'cost-per-feature',
  description:
    'List what each story cost in people and agents, in all and per point, dearest first. With featureId, give just that story, task or outside ticket.',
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
        ...PerPoint.shape,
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

const RECENT_DAYS = 30;

export const costPerTask = defineTool({
  name: 'cost-per-task',
  description:
    'List what tasks have cost in people and agents, dearest first: those that had time or usage lately, each with its whole cost.',
  effect: 'reads',
  audience: 'dashboard',
  role: 'admin',
  perProject: true,
  input: z.strictObject({
    projectName: ProjectName.optional(),
    since: Day.optional().describe(`By default ${RECENT_DAYS} days ago.`),
    ...paging(),
  }),
  output: z.object({
    currency: Currency,
    tasks: z.array(
      LabourFigures.extend({ taskId: z.string(), title: z.string(), storyId: z.string().nullable() }),
    ),
    nextCursor: NextCursor,
  }),
  async run({ projectName, since, ...page }, { db, projects, now, readLong }: Context) {
    const project = await projects.find(projectName);
    if (!project) return { currency: null, tasks: [], nextCursor: null };
    const { id: projectId, currency, timeZone } = project;

    const recent = db
      .selectFrom('economics_labour')
      .select('taskId')
      .where('projectId', '=', projectId)
      .where('date', '>=', since ?? addDays(dayOf(now, timeZone), -RECENT_DAYS))
      .where((eb) => eb('seconds', '>', 0).or('runId', 'is not', null));
    // As an expression, so that the rows are found by their tasks and not among all of the project's.
    const itsProject = sql<string>`"projectId" || ''`;
    const sums = sumsBy(db, 'taskId', (eb) => eb('taskId', 'in', recent).and(itsProject, '=', projectId));
    const rows = await readLong(
      db
        .selectFrom(sums.as('sums'))
        .leftJoin('economics_tasks as task', 'task.id', 'key')
        .selectAll('sums')
        .select(['title', 'storyId'])
        .orderBy('amount', 'desc')
        .orderBy('key'),
    );
    const { items, nextCursor } = pageThrough(rows, page);
    const tasks = items.map(({ key: taskId, title, storyId, ...own }) => ({
      taskId,
      title: title ?? taskId,
      storyId,
      ...labourFigures(own, currency),
    }));
    return { currency, tasks, nextCursor };
  },
});
