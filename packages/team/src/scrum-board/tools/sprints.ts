import { isDeepStrictEqual } from 'node:util';
import {
  checkVersion,
  Day,
  dayOf,
  defineTool,
  ExpectedVersion,
  Label,
  Lines,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  ToolError,
  withChanges,
} from '@tutti/core';
import { SprintStatus } from '@tutti/events';
import { z } from 'zod';
import { SprintId } from '../arguments.ts';
import type { Context, Tx } from '../context.ts';
import { figuresOf, withFigures } from '../figures.ts';
import { editable, findSprint, stillOpen } from '../lookup.ts';
import { newItem } from '../records/item.ts';
import { activeSprint, liveSprints, type Sprint, saveSprint, toSprint } from '../records/sprints.ts';
import { SprintResult } from '../results.ts';

const Goals = Lines.describe('A list, or one text with a goal on each line.');

export const createSprint = defineTool({
  name: 'create-sprint',
  description:
    'Create a sprint. It starts at once, unless planned is set, its start lies ahead, or the project already has an active sprint; then it waits for start-sprint.',
  effect: 'adds',
  input: z.strictObject({
    name: Label,
    startDate: Day,
    endDate: Day.describe('Its last day.'),
    goals: Goals.optional(),
    planned: z.boolean().default(false).describe('Keep it planned, to fill it before it starts.'),
    projectName: ProjectName.optional(),
  }),
  output: SprintResult,
  async run({ projectName, planned, goals = [], ...fields }, ctx: Context) {
    checkDates(fields);
    return ctx.write(async (tx) => {
      const project = await tx.projects.resolve(projectName);
      const { sprint, change } = await saveSprint(tx, null, {
        ...(await newItem(tx, 'SPRINT', project.id)),
        ...fields,
        goals,
        status: 'planned',
        committedPoints: null,
        outcome: null,
      });
      tx.publish('scrum:sprint-created', change);

      const waits =
        planned || sprint.startDate > dayOf(tx.now, project.timeZone) || (await activeSprint(tx, project.id));
      return withFigures(tx, waits ? sprint : await start(tx, sprint, sprint));
    });
  },
});

export const startSprint = defineTool({
  name: 'start-sprint',
  description:
    'Start a planned sprint, which fixes its commitment at the points that it holds now. A project has one active sprint at a time.',
  effect: 'changes',
  input: z.strictObject({
    sprintId: SprintId,
    startDate: Day.optional().describe('A new first day, if it starts earlier or later than planned.'),
    endDate: Day.optional(),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: SprintResult,
  async run({ sprintId, projectName, expectedVersion, ...dates }, ctx: Context) {
    return ctx.write(async (tx) => {
      const sprint = stillOpen(await editable(tx, await findSprint(tx, sprintId), projectName));
      checkVersion(sprint, expectedVersion);
      const active = await activeSprint(tx, sprint.projectId);
      if (active?.id === sprint.id)
        throw new ToolError('conflict', `sprintId: ${sprint.id} is active already.`);
      if (active) {
        throw new ToolError('conflict', `${active.name} (${active.id}) is still active. Close it first.`);
      }

      const { totalPoints } = await figuresOf(tx, sprint);
      const wanted = withChanges(sprint, { ...dates, committedPoints: totalPoints });
      checkDates(wanted);
      return withFigures(tx, await start(tx, sprint, wanted));
    });
  },
});

export const updateSprint = defineTool({
  name: 'update-sprint',
  description: "Change a sprint's name, dates or goals. A closed sprint keeps its dates.",
  effect: 'changes',
  input: z.strictObject({
    sprintId: SprintId,
    name: Label.optional(),
    startDate: Day.optional(),
    endDate: Day.optional(),
    goals: Goals.optional(),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: SprintResult,
  async run({ sprintId, projectName, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const before = await editable(tx, await findSprint(tx, sprintId), projectName);
      checkVersion(before, expectedVersion);
      const wanted = withChanges(before, changes);
      checkDates(wanted);
      if (isDeepStrictEqual(wanted, before)) return withFigures(tx, before);
      const moves = wanted.startDate !== before.startDate || wanted.endDate !== before.endDate;
      if (moves && before.status === 'closed') {
        throw new ToolError('conflict', `startDate, endDate: ${before.id} is closed, and keeps its dates.`);
      }

      const { sprint, change } = await saveSprint(tx, before, wanted);
      tx.publish('scrum:sprint-edited', change);
      return withFigures(tx, sprint);
    });
  },
});

export const listSprints = defineTool({
  name: 'list-sprints',
  description: 'List sprints with their points, newest first: those of one project, or of all.',
  effect: 'reads',
  input: z.strictObject({
    status: SprintStatus.optional(),
    projectName: ProjectName.optional(),
    ...paging(40),
  }),
  output: z.object({ sprints: z.array(SprintResult), nextCursor: NextCursor }),
  async run({ status, projectName, limit, cursor }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    if (projectIds.length === 0) return { sprints: [], nextCursor: null };

    const below = readCursor(cursor, z.int32());
    let query = liveSprints(ctx).where('projectId', 'in', projectIds);
    if (status) query = query.where('status', '=', status);
    if (below !== undefined) query = query.where('number', '<', below);
    const rows = await query
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();

    const { items, nextCursor } = pageOf(rows, limit, (row) => row.number);
    return { sprints: await Promise.all(items.map((row) => withFigures(ctx, toSprint(row)))), nextCursor };
  },
});

async function start(tx: Tx, before: Sprint, wanted: Sprint): Promise<Sprint> {
  const { sprint, change } = await saveSprint(tx, before, { ...wanted, status: 'active' });
  const { startDate, endDate, committedPoints } = sprint;
  tx.publish('scrum:sprint-started', { ...change, startDate, endDate, atCreation: committedPoints === null });
  return sprint;
}

function checkDates({ startDate, endDate }: { startDate: string; endDate: string }): void {
  if (endDate >= startDate) return;
  throw new ToolError(
    'invalid_argument',
    `endDate: ${endDate} is before startDate ${startDate}. Give a later day.`,
    { reason: 'must not be before the start date.' },
  );
}
