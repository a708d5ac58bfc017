import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  Label,
  listed,
  ProjectName,
  ToolError,
  withChanges,
} from '@tutti/core';
import { StoryStatus } from '@tutti/events';
import { z } from 'zod';
import { placement, SprintOrBacklog, StoryId, storyFields } from '../arguments.ts';
import { changeStory, changeTask } from '../consequences.ts';
import type { Context, Tx } from '../context.ts';
import { destination, editable, epicFor, findEpic, findSprint, findStory, stillOpen } from '../lookup.ts';
import { lastRank, rankFor } from '../ranking.ts';
import { newItem } from '../records/item.ts';
import { inLot } from '../records/lot.ts';
import type { Story } from '../records/stories.ts';
import { tasksOf } from '../records/tasks.ts';
import { StoryResult } from '../results.ts';
import { isFinished, statusFromTasks } from '../status.ts';

export const createStory = defineTool({
  name: 'create-story',
  description: 'Create a user story, last in the backlog or in the sprint given. Only stories carry points.',
  effect: 'adds',
  input: z.strictObject({ title: Label, ...storyFields, projectName: ProjectName.optional() }),
  output: StoryResult,
  async run({ projectName, ...fields }, ctx: Context) {
    return ctx.write(async (tx) => {
      const sprint = fields.sprintId ? stillOpen(await findSprint(tx, fields.sprintId)) : undefined;
      const epic = fields.epicId ? await findEpic(tx, fields.epicId, 'epicId', projectName) : undefined;
      const project = await tx.projects.resolve(projectName, (sprint ?? epic)?.projectId);
      const blank: Story = {
        ...(await newItem(tx, 'STORY', project.id)),
        key: null,
        title: fields.title,
        description: '',
        acceptanceCriteria: [],
        storyPoints: null,
        priority: 'medium',
        status: 'todo',
        epicId: null,
        sprintId: null,
        rank: await lastRank(tx, 'story', project.id),
      };
      return changeStory(
        tx,
        null,
        withChanges(blank, { ...fields, epicId: await epicFor(tx, blank, epic?.id) }),
      );
    });
  },
});

export const updateStory = defineTool({
  name: 'update-story',
  description:
    'Edit, estimate or cancel a story, or put it in a sprint; its tasks go with it. A story with tasks takes its status from them, so only one without is set by hand. Cancelling a story cancels its unfinished tasks, and reopening it reopens its cancelled ones.',
  effect: 'changes',
  input: z.strictObject({
    storyId: StoryId,
    title: Label.optional(),
    ...storyFields,
    status: StoryStatus.optional(),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: StoryResult,
  async run({ storyId, status, projectName, expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const before = await editable(tx, await findStory(tx, storyId), projectName);
      checkVersion(before, expectedVersion);
      const wanted = withChanges(before, {
        ...changes,
        epicId: await epicFor(tx, before, changes.epicId),
        sprintId: await destination(tx, before, changes.sprintId),
      });
      if (status === undefined || status === before.status) return changeStory(tx, before, wanted);
      return inLot(tx, (bulk) =>
        status === 'cancelled'
          ? cancel(bulk, before, wanted)
          : setStatus(bulk, before, { ...wanted, status }),
      );
    });
  },
});

export const moveStory = defineTool({
  name: 'move-story',
  description:
    'Prioritise a story: rank it next to another, first or last, and put it in a sprint or the backlog.',
  effect: 'changes',
  input: z.strictObject({
    storyId: StoryId,
    ...placement(StoryId),
    sprintId: SprintOrBacklog.optional(),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: StoryResult,
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const story = await editable(tx, await findStory(tx, input.storyId), input.projectName);
      checkVersion(story, input.expectedVersion);
      const sprintId = await destination(tx, story, input.sprintId);
      return changeStory(tx, story, { ...story, sprintId, rank: await rankFor(tx, 'story', story, input) });
    });
  },
});

async function cancel(tx: Tx, before: Story, wanted: Story): Promise<Story> {
  const story = await changeStory(tx, before, { ...wanted, status: 'cancelled' });
  for (const task of await tasksOf(tx, story.id)) {
    if (!isFinished(task))
      await changeTask(tx, task, { ...task, status: 'cancelled' }, `${story.id} was cancelled.`);
  }
  return story;
}

async function setStatus(tx: Tx, before: Story, wanted: Story): Promise<Story> {
  const tasks = await tasksOf(tx, before.id);
  if (tasks.length === 0) return changeStory(tx, before, wanted);
  if (before.status === 'cancelled' && wanted.status !== 'done') return reopen(tx, before, wanted);

  const states = listed(tasks.map(({ id, status }) => `${id} (${status})`));
  throw new ToolError('conflict', `status: ${before.id} takes its status from ${states}.`, {
    advice: 'Move those with update-task-status.',
  });
}

async function reopen(tx: Tx, before: Story, wanted: Story): Promise<Story> {
  const reopened = (await tasksOf(tx, before.id)).map(({ status }) => ({
    status: status === 'cancelled' ? 'todo' : status,
  }));
  const story = await changeStory(tx, before, {
    ...wanted,
    status: statusFromTasks(reopened) ?? wanted.status,
  });
  for (const task of await tasksOf(tx, story.id)) {
    if (task.status !== 'cancelled') continue;
    await changeTask(tx, task, { ...task, status: 'todo' }, `${story.id} was reopened.`);
  }
  return story;
}
