import {
  checkVersion,
  Day,
  defineTool,
  ExpectedVersion,
  Label,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  withChanges,
} from '@tutti/core';
import { z } from 'zod';
import { Description, EpicId } from '../arguments.ts';
import { pageOfWork } from '../cards.ts';
import type { Context } from '../context.ts';
import { Progress, readProgress } from '../epic-progress.ts';
import { editable, findEpic } from '../lookup.ts';
import { pairedPaging } from '../paired-pages.ts';
import { liveEpics, saveEpic, toEpic } from '../records/epics.ts';
import { newItem } from '../records/item.ts';
import { liveStories } from '../records/stories.ts';
import { liveTasks } from '../records/tasks.ts';
import { Deleted, EpicResult, StoryCard, TaskCard } from '../results.ts';

const fields = { description: Description.optional(), dueDate: Day.nullable().optional() };
const target = { epicId: EpicId, projectName: ProjectName.optional() };

export const createEpic = defineTool({
  name: 'create-epic',
  description: 'Create an epic: a goal that spans sprints. Stories and tasks join it by their epicId.',
  effect: 'adds',
  input: z.strictObject({ title: Label, ...fields, projectName: ProjectName.optional() }),
  output: EpicResult,
  async run({ title, description = '', dueDate = null, projectName }, ctx: Context) {
    return ctx.write(async (tx) => {
      const item = await newItem(tx, 'EPIC', (await tx.projects.resolve(projectName)).id);
      return saveEpic(tx, null, { ...item, key: null, title, description, dueDate });
    });
  },
});

export const updateEpic = defineTool({
  name: 'update-epic',
  audience: 'dashboard',
  description: "Change an epic's title, description or due date.",
  effect: 'changes',
  input: z.strictObject({ ...target, title: Label.optional(), ...fields, expectedVersion: ExpectedVersion }),
  output: EpicResult,
  async run({ epicId, projectName, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const epic = await editable(tx, await findEpic(tx, epicId, 'epicId', projectName), projectName);
      checkVersion(epic, expectedVersion);
      return saveEpic(tx, epic, withChanges(epic, changes));
    });
  },
});

export const deleteEpic = defineTool({
  name: 'delete-epic',
  audience: 'dashboard',
  description: 'Delete an epic. Its stories and tasks stay, and restore-board-item brings it back with them.',
  effect: 'deletes',
  input: z.strictObject({ ...target, expectedVersion: ExpectedVersion }),
  output: Deleted,
  async run({ epicId, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const epic = await editable(tx, await findEpic(tx, epicId, 'epicId', projectName), projectName);
      checkVersion(epic, expectedVersion);
      return saveEpic(tx, epic, { ...epic, deleted: true });
    });
  },
});

export const listEpics = defineTool({
  name: 'list-epics',
  description: 'List epics with their progress, oldest first: those of one project, or of all.',
  effect: 'reads',
  input: z.strictObject({
    projectName: ProjectName.optional(),
    brief: z.boolean().default(false).describe('Without their progress, which is quicker.'),
    ...paging(40),
  }),
  output: z.object({
    epics: z.array(EpicResult.omit({ description: true }).extend(Progress.partial().shape)),
    nextCursor: NextCursor,
  }),
  async run({ projectName, brief, limit, cursor }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    if (projectIds.length === 0) return { epics: [], nextCursor: null };
    const rows = await liveEpics(ctx)
      .selectAll()
      .where('projectId', 'in', projectIds)
      .where('number', '>', readCursor(cursor, z.int32()) ?? 0)
      .orderBy('number')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows.map(toEpic), limit, ({ number }) => number);
    return {
      epics: brief || items.length === 0 ? items : items.map(await readProgress(ctx, items)),
      nextCursor,
    };
  },
});

export const getEpic = defineTool({
  name: 'get-epic',
  audience: 'dashboard',
  description: 'Read an epic with its progress, its stories, and the tasks that joined it by themselves.',
  effect: 'reads',
  input: z.strictObject({ ...target, ...pairedPaging }),
  output: EpicResult.extend({
    ...Progress.shape,
    stories: z.array(StoryCard),
    tasks: z.array(TaskCard),
    nextCursor: NextCursor,
  }),
  async run({ epicId, projectName, ...page }, ctx: Context) {
    const epic = await findEpic(ctx, epicId, 'epicId', projectName);
    await ctx.projects.find(projectName, epic.projectId);
    const work = {
      stories: liveStories(ctx).where('epicId', '=', epic.id),
      tasks: liveTasks(ctx).where('epicId', '=', epic.id),
    };
    const progressOf = await readProgress(ctx, [epic]);
    return { ...progressOf(epic), ...(await pageOfWork(ctx, work, page)) };
  },
});
