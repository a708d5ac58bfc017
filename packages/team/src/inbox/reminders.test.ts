import { systemContext } from '@tutti/core';
import { expect, it } from 'vitest';
import { inbox } from './index.ts';
import { openOffice } from './test/office.ts';
import { upkeep } from './upkeep.ts';

const tomorrow = { assignee: 'bo', dueDate: '2026-03-03' };

it("tells of a day's due tasks as one item, at eight in the person's zone", async () => {
  const { tutti, bo } = await openOffice();
  for (const title of ['A', 'B', 'Finished early']) await bo.call('create-task', { title, ...tomorrow });
  await bo.call('update-task-status', { taskId: 4, status: 'done' });
  await bo.call('update-profile', { timeZone: 'Asia/Tokyo' });

  await tutti.settle();
  tutti.clock.advance({ hours: 13, minutes: 59 });
  expect(await bo.items()).toEqual([]);
  tutti.clock.advance({ minutes: 1 });
  expect(await bo.items()).toMatchObject([{ kind: 'due', count: 2, summary: 'Due on 2026-03-03' }]);

  await bo.call('update-task', { taskId: 2, dueDate: '2026-03-09' });
  await bo.call('update-task-status', { taskId: 3, status: 'done' });
  expect(await bo.items()).toMatchObject([{ about: 'TASK-3', count: 1, read: true }]);
});

it('tells at once, and only of that task, when someone else brings a date forward to today', async () => {
  const { tutti, ada, bo } = await openOffice();
  await bo.call('create-task', { title: 'Known', ...tomorrow });
  await bo.call('create-task', { title: 'Sudden', assignee: 'bo' });
  await tutti.settle();
  tutti.clock.advance({ days: 1 });
  expect(await bo.unread()).toEqual(['due TASK-2']);
  await bo.call('mark-read', { all: true });

  await ada.call('update-task', { taskId: 3, dueDate: tomorrow.dueDate });
  expect(await bo.items({ unread: true })).toMatchObject([{ about: 'TASK-3', count: 1 }]);
});

it('reminds of imported tasks that are still to come, and forgets what was read long ago', async () => {
  const { tutti, bo } = await openOffice();
  const caller = await tutti.suite.callerFor({ id: 'owner', via: 'import' });
  for (const dueDate of ['2026-03-01', '2026-03-02', '2026-03-03']) {
    const args = { title: dueDate, assignee: 'bo', dueDate };
    await tutti.suite.call({ server: 'scrum-board', tool: 'create-task', args, caller });
  }
  const keepUp = () => upkeep.run(systemContext(tutti.suite, inbox, new AbortController().signal));

  await keepUp();
  tutti.clock.advance({ days: 1 });
  expect(await bo.items()).toMatchObject([{ title: '2026-03-03', count: 1 }]);

  tutti.clock.advance({ days: 91 });
  await keepUp();
  expect(await bo.call('mark-read', { all: true })).toEqual({ itemIds: ['INBOX-1'] });
  await keepUp();
  expect(await bo.items()).toEqual([]);
});
