import { defineServer, defineTool, type ToolContext } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { timeTracking } from '../time-tracking/index.ts';
import { workspace } from '../workspace/index.ts';
import { scrumBoard } from './index.ts';
import { taskView } from './view.ts';

const peek = defineTool({
  name: 'peek',
  description: 'Reads the view.',
  effect: 'reads',
  input: z.strictObject({ taskId: z.string() }),
  output: z.object({ task: z.unknown() }),
  run: async ({ taskId }, ctx: ToolContext) => ({ task: (await ctx.read(taskView)?.find(taskId)) ?? null }),
});
const reader = defineServer({ name: 'reader', description: '', tools: [peek], reads: [taskView] });
const servers = [workspace, scrumBoard, timeTracking, reader];

it('shows a task as it is now, by id or imported key, within the projects of whoever reads', async () => {
  await using tutti = await createTestHarness({ servers });
  for (const name of ['Apollo', 'Zeus']) {
    await tutti.call('create-project', { name });
    await tutti.call('create-task', { title: `In ${name}`, projectName: name, estimateMinutes: 30 });
  }
  await tutti.suite.store.write(({ db }) => db.updateTable('scrum_tasks').set({ key: 'SHOP-2' }).execute());
  await tutti.call('add-person', { userId: 'ada', name: 'Ada', projects: ['Zeus'] });
  const caller = await tutti.suite.callerFor({ id: 'ada', via: 'api' });
  const seenByAda = async (taskId) =>
    (await tutti.suite.call({ server: 'reader', tool: 'peek', args: { taskId }, caller })).result.task;

  expect(await seenByAda('TASK-1')).toBeNull();
  expect(await seenByAda('shop-2')).toMatchObject({ id: 'TASK-2', estimateMinutes: 30, deleted: false });
  await expect(tutti.call('peek', { taskId: 'SHOP-2' })).rejects.toThrow(
    'TASK-1 in Apollo or TASK-2 in Zeus',
  );

  await tutti.call('delete-task', { taskId: 2 });
  expect(await seenByAda('TASK-2')).toMatchObject({ version: 2, deleted: true });
  await expect(tutti.call('log-time', { taskId: 2, durationMinutes: 5 })).rejects.toThrow('no task TASK-2');
  expect(await tutti.call('log-time', { taskId: 'SHOP-2', durationMinutes: 5 })).toMatchObject({
    taskId: 'TASK-1',
    projectId: 'PROJECT-1',
  });
});

it('names the board while that is off, and time is still logged', async () => {
  await using tutti = await createTestHarness({ servers, without: ['scrum-board'] });
  const degraded = [expect.stringContaining('scrum-board is off')];

  expect(await tutti.call('peek', { taskId: 'TASK-1' })).toEqual({ task: null, degraded });
  expect(await tutti.call('log-time', { taskId: 1, durationMinutes: 5 })).toMatchObject({ degraded });
});

it('is closed to a server that has not declared it', async () => {
  await using tutti = await createTestHarness({ servers: [scrumBoard, { ...reader, reads: [] }] });

  await expect(tutti.call('peek', { taskId: 'TASK-1' })).rejects.toThrow();
  expect(tutti.logLines.join()).toContain("reader must list scrum-board's tasks in its reads");
});
