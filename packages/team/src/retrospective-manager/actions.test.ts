import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { scrumBoard } from '../scrum-board/index.ts';
import { retrospectiveManager } from './index.ts';

async function openRetro() {
  const tutti = await createTestHarness({ servers: [scrumBoard, retrospectiveManager] });
  await tutti.call('create-retro', { format: 'mad-sad-glad' });
  return { ...tutti, agree: (description) => tutti.call('add-action-item', { retroId: 1, description }) };
}

it('puts an action into the first planned sprint while none is active, and else in the backlog', async () => {
  await using tutti = await openRetro();
  await tutti.agree('Pair more');
  expect(await tutti.call('get-task', { taskId: 1 })).toMatchObject({ sprintId: null });

  await tutti.call('create-sprint', { name: 'May', startDate: '2026-05-04', endDate: '2026-05-15' });
  await tutti.call('create-sprint', { name: 'April', startDate: '2026-04-06', endDate: '2026-04-17' });
  await tutti.agree('Review sooner');
  expect(await tutti.call('get-task', { taskId: 2 })).toMatchObject({ sprintId: 'SPRINT-2' });
});

it('makes no action of a problem that no one voted for', async () => {
  await using tutti = await openRetro();
  for (const content of ['Slow builds', 'Cold coffee']) {
    await tutti.call('add-retro-item', { retroId: 1, category: 'mad', content });
  }
  await tutti.call('vote-retro-item', { itemId: 1 });

  const { actionItems } = await tutti.call('generate-action-items', { retroId: 1 });
  expect(actionItems).toMatchObject([{ description: 'Address: Slow builds' }]);
});

it('removes an action with its task, unless that has begun, and brings both back', async () => {
  await using tutti = await openRetro();
  for (const description of ['Pair more', 'Review sooner']) await tutti.agree(description);
  await tutti.call('update-task-status', { taskId: 2, status: 'in_progress' });
  const tasks = async () => (await tutti.call('search-tasks')).tasks.map(({ id }) => id).toSorted();

  for (const actionId of [1, 2]) await tutti.call('delete-action-item', { actionId });
  expect(await tasks()).toEqual(['TASK-2']);
  expect(await tutti.call('get-retro', { retroId: 1 })).toMatchObject({
    actionItems: [],
    deletedActions: [{ id: 'ACTION-1' }, { id: 'ACTION-2' }],
  });
  expect((await tutti.call('detect-patterns')).actions.total).toBe(0);
  expect(await tutti.refusal('delete-action-item', { actionId: 1 })).toContain('already removed');

  await tutti.call('restore-action-item', { actionId: 1 });
  expect(await tasks()).toEqual(['TASK-1', 'TASK-2']);
  const { actionItems } = await tutti.call('close-retro', { retroId: 1 });
  expect(actionItems).toMatchObject([{ id: 'ACTION-1', taskId: 'TASK-1' }]);
  expect(await tutti.refusal('delete-action-item', { actionId: 1 })).toContain('closed');
});
