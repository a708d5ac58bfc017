import { expect, it } from 'vitest';
import { openBoard } from './test/board.ts';

async function openTasks() {
  const tutti = await openBoard();
  for (const title of ['A', 'B', 'C']) await tutti.call('create-task', { title, labels: ['api'] });
  return tutti;
}

it('keeps what two people add to a task at once', async () => {
  await using tutti = await openTasks();
  const [ada, bo] = [await tutti.as('ada'), await tutti.as('bo')];

  await Promise.all([
    ada.call('update-task', { taskId: 1, addLabels: ['bug'], addLinks: ['a.md'], addBlockedBy: [2] }),
    bo.call('update-task', { taskId: 1, addLabels: 'ui, API', addLinks: 'b.md', addBlockedBy: 'task-3' }),
  ]);

  const { labels, links, blockedBy } = await tutti.call('get-task', { taskId: 1 });
  expect([labels, links, blockedBy].map((list) => list.toSorted())).toEqual([
    ['api', 'bug', 'ui'],
    ['a.md', 'b.md'],
    ['TASK-2', 'TASK-3'],
  ]);
});

it('removes only what is named, a label in any letter case, and a blocker that was deleted', async () => {
  await using tutti = await openTasks();
  await tutti.call('update-task', {
    taskId: 1,
    labels: ['api', 'bug'],
    links: ['a.md', 'b.md'],
    blockedBy: [2, 3],
  });
  await tutti.call('delete-task', { taskId: 2 });

  const removal = { taskId: 1, removeLabels: ['API', 'absent'], removeLinks: ['a.md'], removeBlockedBy: [2] };
  const task = await tutti.call('update-task', removal);

  expect(task).toMatchObject({ labels: ['bug'], links: ['b.md'], blockedBy: ['TASK-3'] });
  expect(await tutti.call('update-task', removal)).toEqual(task);
});

it('holds additions to the rules of the whole list', async () => {
  await using tutti = await openTasks();
  await tutti.call('update-task', { taskId: 2, addBlockedBy: [1] });
  const fifty = Array.from({ length: 50 }, (_, index) => `label ${index}`);

  expect(await tutti.refusal('update-task', { taskId: 1, addBlockedBy: [2] })).toContain('already waits');
  expect(await tutti.refusal('update-task', { taskId: 1, addLabels: fifty })).toContain('at most 50');
});
