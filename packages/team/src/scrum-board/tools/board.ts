import { checkVersion, defineTool, ExpectedVersion, NextCursor, ProjectName } from '@tutti/core';
import { TaskStatus } from '@tutti/events';
import { sql } from 'kysely';
import { z } from 'zod';
import { SprintId, SprintOrBacklog } from '../arguments.ts';
import { pageOfWork } from '../cards.ts';
import type { Context } from '../context.ts';
import { withFigures } from '../figures.ts';
import { findSprint } from '../lookup.ts';
import { pairedPaging } from '../paired-pages.ts';
import { activeSprint, type Sprint } from '../records/sprints.ts';
import { storiesIn } from '../records/stories.ts';
import { tasksIn } from '../records/tasks.ts';
import { SprintResult, StoryCard, TaskCard, WipLimits } from '../results.ts';
import { FINISHED } from '../status.ts';
import { wipLimitsOf } from '../wip-limits.ts';
import { TASK_ORDER } from '../work-order.ts';

const FINISHED_SHOWN_DAYS = 14;

const Board = z.object({
  sprint: SprintResult,
  columns: z
    .record(TaskStatus, z.array(TaskCard))
    .describe('This page of its tasks, by status: by priority, then story, then rank.'),
  counts: z.record(TaskStatus, z.int()).describe('All its tasks, by status.'),
  wipLimits: WipLimits,
  stories: z.array(StoryCard),
  nextCursor: NextCursor,
});

export const sprintBoard = defineTool({
  name: 'sprint-board',
  description: `Show the active sprint, or the one given: its points, its stories, and its tasks by status. With none active, sprint is null and the board has the work that is in no sprint; finished work leaves it after ${FINISHED_SHOWN_DAYS} days.`,
  effect: 'reads',
  input: z.strictObject({
    sprintId: SprintOrBacklog.optional(),
    projectName: ProjectName.optional(),
    ...pairedPaging,
  }),
  output: Board.extend({ sprint: SprintResult.nullable() }),
  async run({ sprintId, projectName, ...page }, ctx: Context) {
    const given = sprintId ? await findSprint(ctx, sprintId) : undefined;
    const project = await ctx.projects.find(projectName, given?.projectId);
    const sprint = sprintId === undefined ? project && (await activeSprint(ctx, project.id)) : given;
    if (sprint) return boardOf(ctx, sprint, page);
    const projectId = project?.id ?? '';
    return { sprint: null, ...(await columnsOf(ctx, projectId, workInNoSprint(ctx, projectId), page)) };
  },
});

export const getSprint = defineTool({
  name: 'get-sprint',
  description:
    "Show one sprint: its points, its stories, and its tasks by status. A closed sprint's points are as they stood when it closed, and it lists only the work that was finished in it.",
  effect: 'reads',
  input: z.strictObject({ sprintId: SprintId, projectName: ProjectName.optional(), ...pairedPaging }),
  output: Board,
  async run({ sprintId, projectName, ...page }, ctx: Context) {
    const sprint = await findSprint(ctx, sprintId);
    await ctx.projects.find(projectName, sprint.projectId);
    return boardOf(ctx, sprint, page);
  },
});

export const setWipLimit = defineTool({
  name: 'set-wip-limit',
  description:
    "Set how many tasks a column of the project's board should hold, for everyone. A move past the limit is allowed, and answered with a warning.",
  effect: 'changes',
  input: z.strictObject({
    status: TaskStatus.exclude(['done', 'cancelled']),
    limit: z.int().min(1).max(1_000).nullable().describe('Null lifts the limit.'),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: z.object({ wipLimits: WipLimits, version: z.int().describe("Of this column's limit.") }),
  async run({ status, limit, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const { id: projectId } = await tx.projects.resolve(projectName);
      const stored = await tx.db
        .selectFrom('scrum_wip_limits')
        .select(['limit', 'version'])
        .where('projectId', '=', projectId)
        .where('status', '=', status)
        .executeTakeFirst();
      const old = stored ?? { limit: null, version: 0 };
      checkVersion({ id: `The limit of ${status}`, ...old }, expectedVersion);
      if (old.limit === limit) return { wipLimits: await wipLimitsOf(tx, projectId), version: old.version };

      const version = old.version + 1;
      await tx.db
        .insertInto('scrum_wip_limits')
        .values({ projectId, status, limit, version })
        .onConflict((row) => row.columns(['projectId', 'status']).doUpdateSet({ limit, version }))
        .execute();
      const before = old.limit === null ? null : { limit: old.limit };
      const after = limit === null ? null : { limit };
      tx.publish('scrum:wip-limit-set', { projectId, status, version, before, after });
      return { wipLimits: await wipLimitsOf(tx, projectId), version };
    });
  },
});

type Work = Parameters<typeof pageOfWork>[1];
type Page = Parameters<typeof pageOfWork>[2];

async function boardOf(ctx: Context, sprint: Sprint, page: Page) {
  const { id, projectId } = sprint;
  const work = { stories: storiesIn(ctx, projectId, id), tasks: tasksIn(ctx, projectId, id) };
  return { sprint: await withFigures(ctx, sprint), ...(await columnsOf(ctx, projectId, work, page)) };
}

/** No sprint's end clears such a board, so finished work leaves it once it has lain untouched for a while. */
function workInNoSprint(ctx: Context, projectId: string): Work {
  const since = new Date(ctx.now.getTime() - FINISHED_SHOWN_DAYS * 86_400_000).toISOString();
  const isCurrent = (table: 'scrum_stories' | 'scrum_tasks') =>
    sql<boolean>`(status not in (${sql.join(FINISHED)}) or exists
      (select 1 from scrum_history where "itemId" = ${sql.table(table)}.id and at > ${since}))`;
  return {
    stories: storiesIn(ctx, projectId, null).where(isCurrent('scrum_stories')),
    tasks: tasksIn(ctx, projectId, null).where(isCurrent('scrum_tasks')),
    isLong: true,
  };
}

async function columnsOf(ctx: Context, projectId: string, work: Work, page: Page) {
  const { stories, tasks, nextCursor } = await pageOfWork(ctx, { ...work, taskOrder: TASK_ORDER }, page);
  const counting = work.tasks
    .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
    .groupBy('status');
  const counts = await (work.isLong ? ctx.readLong(counting) : counting.execute());
  return {
    columns: byStatus((status) => tasks.filter((task) => task.status === status)),
    counts: byStatus((status) => counts.find((row) => row.status === status)?.count ?? 0),
    wipLimits: await wipLimitsOf(ctx, projectId),
    stories,
    nextCursor,
  };
}

function byStatus<Value>(valueOf: (status: TaskStatus) => Value): Record<TaskStatus, Value> {
  return {
    todo: valueOf('todo'),
    in_progress: valueOf('in_progress'),
    in_review: valueOf('in_review'),
    blocked: valueOf('blocked'),
    done: valueOf('done'),
    cancelled: valueOf('cancelled'),
  };
}
