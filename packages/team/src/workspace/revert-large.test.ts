import { defineObjection, defineServer } from '@tutti/core';
import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { expect, it, vi } from 'vitest';
import { projectEconomics } from '../project-economics/index.ts';
import { scrumBoard } from '../scrum-board/index.ts';
import { timeTracking } from '../time-tracking/index.ts';
import { workspace } from './index.ts';

/** An agent has looped: it made 250 tasks. `onTask` runs before each of those is taken back. */
async function afterLoop(onTask = async () => {}) {
  const watcher = defineServer({
    name: 'watcher',
    title: 'Watcher',
    description: 'Is asked about each task.',
    tools: [],
    objections: [defineObjection({ on: ['scrum:task-created'], check: ({ payload }) => onTask(payload) })],
  });
  const database = await createTestDatabase({ shared: true });
  const servers = [workspace, scrumBoard, timeTracking, projectEconomics, watcher];
  const tutti = await createTestHarness({ servers, database });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada' });
  await tutti.call('set-rate', { hourlyRate: 60 });
  await tutti.call('create-story', { title: 'Pay' });

  const traceIds = [];
  async function act(name, args) {
    const { isError, _meta } = await tutti.client.callTool({ name, arguments: args });
    expect(isError).toBeFalsy();
    traceIds.push(_meta['tutti/traceId']);
  }
  for (let count = 1; count <= 250; count++) await act('create-task', { title: `Loop ${count}` });

  const commits = [];
  tutti.suite.store.onCommit((events) => {
    if (events.some(({ undoes }) => undoes)) commits.push(events);
  });
  return {
    ...tutti,
    act,
    traceIds,
    commits,
    ada: await tutti.as('ada'),
    titles: async () => (await tutti.call('search-tasks', { limit: 5 })).tasks.map(({ title }) => title),
    async [Symbol.asyncDispose]() {
      await tutti[Symbol.asyncDispose]();
      await database[Symbol.asyncDispose]();
    },
  };
}

it('takes many calls back in many commits, just as its preview says', async () => {
  await using team = await afterLoop();
  for (const status of ['in_progress', 'done']) await team.act('update-task-status', { taskId: 1, status });
  await team.act('log-time', { taskId: 1, durationMinutes: 60 });
  await team.call('update-task', { taskId: 7, title: 'Mine now' });

  const preview = await team.call('revert', { traceIds: team.traceIds, dryRun: true });
  const report = await team.call('revert', { traceIds: team.traceIds });

  expect(team.commits.length).toBeGreaterThan(3);
  expect(report).toEqual({ ...preview, dryRun: false });
  expect(report).toMatchObject({ reverted: { length: 252 }, conflicts: [{ thing: 'TASK-7' }] });
  expect(await team.titles()).toEqual(['Mine now']);
  expect(await team.call('get-budget-status')).toMatchObject({ totalSpent: 0 });
});

it("takes one call's changes back in one commit, however many they are", async () => {
  await using team = await afterLoop();
  const dates = { startDate: '2026-03-02', endDate: '2026-03-13' };
  const { id: sprintId } = await team.call('create-sprint', { name: 'One', ...dates });
  for (let first = 1; first <= 250; first += 50)
    await team.call('update-tasks', { sprintId, taskIds: Array.from({ length: 50 }, (_, n) => first + n) });
  await team.act('close-sprint', { sprintId });

  const { reverted } = await team.call('revert', { traceIds: team.traceIds.slice(-1) });

  expect(reverted).toHaveLength(251);
  expect(team.commits).toHaveLength(1);
});

it('ends a large preview for a colleague who waits to write, and says so', async () => {
  let writing: Promise<unknown> | undefined;
  await using team = await afterLoop(async () => {
    writing ??= team.ada.call('create-story', { title: 'Meanwhile' });
    await vi.waitUntil(() => team.suite.store.hasWaitingCaller, 10_000);
  });

  const preview = await team.call('revert', { traceIds: team.traceIds, dryRun: true });

  expect(preview).toMatchObject({ isPartial: true, reverted: { length: 200 }, conflicts: [] });
  expect(await writing).toMatchObject({ title: 'Meanwhile' });
});

it('is finished by the same call if it was cut short, down to the status of a story', async () => {
  let isFaulty = true;
  await using team = await afterLoop(async ({ taskId }) => {
    if (isFaulty && taskId === 'TASK-1') throw new Error('Cut short');
  });
  for (const status of ['done', 'done'])
    await team.call('create-task', { title: 'Part', storyId: 1, status });
  await team.act('update-task-status', { taskId: 251, status: 'todo' });
  // A later edit keeps the story's own change from being taken back, so only its tasks can set it right.
  await team.call('update-story', { storyId: 1, title: 'Pay by card' });

  await expect(team.call('revert', { traceIds: team.traceIds })).rejects.toThrow('Cut short');
  expect(await team.call('get-task', { taskId: 251 })).toMatchObject({ status: 'done' });
  isFaulty = false;
  await team.call('revert', { traceIds: team.traceIds });

  expect(await team.titles()).toEqual(['Part', 'Part']);
  expect(await team.call('get-story', { storyId: 1 })).toMatchObject({ status: 'done' });
});
