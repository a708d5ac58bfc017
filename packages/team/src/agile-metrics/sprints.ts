import { dayOf, listed, ToolError } from '@tutti/core';
import type { Context } from './context.ts';
import type { Tables } from './migrations.ts';
import { type Change, countsOf, pointsOf, standingAfter } from './timeline.ts';

export type Sprint = Tables['metrics_sprints'];

const liveSprints = ({ db }: Context) =>
  db.selectFrom('metrics_sprints').selectAll().where('status', '!=', 'deleted');

export async function findSprint(ctx: Context, sprintId: string, projectName?: string): Promise<Sprint> {
  const sprint = await liveSprints(ctx).where('id', '=', sprintId).executeTakeFirst();
  if (sprint && ctx.projects.includes(sprint.projectId)) {
    await ctx.projects.find(projectName, sprint.projectId);
    return sprint;
  }
  const all = await liveSprints(ctx).orderBy('startDate', 'desc').execute();
  const known = all.filter(({ projectId }) => ctx.projects.includes(projectId));
  const hint =
    known.length > 0
      ? `There are ${listed(known.map(({ id, status }) => `${id} (${status})`))}.`
      : 'There are none yet.';
  throw new ToolError('not_found', `sprintId: no sprint ${sprintId}. ${hint}`);
}

/** The sprint given; else the project's active one; else the one that closed last. */
export async function sprintMeant(
  ctx: Context,
  given: { sprintId?: string | undefined; projectName?: string | undefined },
) {
  if (given.sprintId !== undefined) return findSprint(ctx, given.sprintId, given.projectName);
  const project = await ctx.projects.find(given.projectName);
  if (!project) return undefined;
  return (await activeSprint(ctx, project.id)) ?? (await closedSprints(ctx, project.id, 1))[0];
}

export function activeSprint(ctx: Context, projectId: string): Promise<Sprint | undefined> {
  return liveSprints(ctx)
    .where('projectId', '=', projectId)
    .where('status', '=', 'active')
    .executeTakeFirst();
}

/** The last `count` closed sprints, oldest first. */
export async function closedSprints(
  ctx: Context,
  projectId: string | undefined,
  count: number,
): Promise<Sprint[]> {
  if (projectId === undefined) return [];
  const closed = liveSprints(ctx).where('projectId', '=', projectId).where('status', '=', 'closed');
  return (await closed.orderBy('closedSeq', 'desc').limit(count).execute()).toReversed();
}

/** All that happened in a sprint, in order. Its carry-over, and any later change, is not part of that. */
export function historyOf({ db }: Context, sprint: Sprint): Promise<Change[]> {
  return db
    .selectFrom('metrics_history')
    .select(['day', 'kind', 'itemId', 'status', 'points', 'assignee'])
    .where('sprintId', '=', sprint.id)
    .where('seq', '<', sprint.closedSeq ?? Number.MAX_SAFE_INTEGER)
    .orderBy('seq')
    .execute();
}

/** A sprint's figures: as they stood when it closed, or as they stand now. */
export async function outcomeOf(ctx: Context, sprint: Sprint) {
  const history = await historyOf(ctx, sprint);
  const standing = standingAfter(history);
  const { scope, completed } = pointsOf(standing);
  const deliveries = ctx.db
    .selectFrom('metrics_deliveries')
    .select('storyId')
    .where('sprintId', '=', sprint.id);
  return {
    ...sprint,
    history,
    standing,
    committedPoints: sprint.committedPoints ?? scope,
    totalPoints: scope,
    completedPoints: completed,
    completedStories: (await deliveries.execute()).length,
    completedTasks: countsOf(standing).done,
  };
}

export type Outcome = Awaited<ReturnType<typeof outcomeOf>>;

export async function pastOutcomes(
  ctx: Context,
  projectId: string | undefined,
  count: number,
): Promise<Outcome[]> {
  return Promise.all((await closedSprints(ctx, projectId, count)).map((sprint) => outcomeOf(ctx, sprint)));
}

export async function todayIn(ctx: Context, projectId: string | undefined): Promise<string> {
  const timeZone =
    projectId === undefined ? await ctx.people.timeZone() : (await ctx.projects.get(projectId)).timeZone;
  return dayOf(ctx.now, timeZone);
}
