import { expect } from 'vitest';
import { callerOn } from './calling.ts';
import { PASSWORD, postSession } from './furnish.ts';
import { importFiles } from './imports.ts';

/** It answers as it did, lets the same people in, and goes on where it stopped. Answers may have gained fields. */
export async function expectWhole(tutti, { reads, events, conversation, secrets }) {
  const call = await callerOn(tutti);
  for (const { tool, args, answer } of reads) expect(await call(tool, args), tool).toMatchObject(answer);
  expect((await tutti.get(`/api/events?limit=${events.length}`)).events).toMatchObject(events.map(unsigned));
  expect(await tutti.get(`/api/assistant/conversations/${conversation.id}`)).toMatchObject(conversation);

  const statusWith = async (key) =>
    (await tutti.request('/api/me', { headers: { Authorization: `Bearer ${key}` } })).status;
  expect([await statusWith(secrets.key), await statusWith(secrets.revokedKey)]).toEqual([200, 401]);
  expect((await postSession(tutti, 'POST', '/password', { name: 'ada', password: PASSWORD })).status).toBe(
    204,
  );

  expect(await importFiles(tutti)).toEqual([0, 0, 0]);
  const repeated = { title: 'Index', storyId: 2, blockedBy: [1], idempotencyKey: 'index' };
  expect(await call('create-task', repeated)).toMatchObject({ id: 'TASK-2' });
  const apollo = { projectName: 'Apollo' };
  // 0.1.0's has no client project.
  const id = secrets.agentKey ? 'TASK-9' : 'TASK-8';
  expect(await call('create-task', { ...apollo, title: 'Next' })).toMatchObject({ id });
  expect(await call('restore-board-item', { id: 'TASK-3' })).toMatchObject({ id: 'TASK-3' });
  expect((await call('list-timers')).timers).toMatchObject([{ activity: 'Support' }]);
  await expect(call('delete-time-entry', { entryId: 1 })).rejects.toThrow('locked');
  await call('log-time', { ...apollo, activity: 'More', durationMinutes: 60 });
  await expect
    .poll(() => call('get-budget-status', apollo), { timeout: 20_000 })
    .toMatchObject({ totalSpent: 985.86 });
  if (secrets.agentKey) await expectClientProject(call, await callerOn(tutti, secrets.agentKey));
}

async function expectClientProject(call, agent) {
  expect(await call('get-statement', { statementId: 1 })).toMatchObject({ total: 467.08, paid: 100 });
  const { entries } = await call('get-timesheet', { projectName: 'Borealis', userId: 'ada' });
  await expect(call('delete-time-entry', { entryId: entries[0].id })).rejects.toThrow('approved');
  await call('log-cost', {
    projectName: 'Borealis',
    category: 'travel',
    amount: 1,
    billable: true,
    date: '2026-06-01',
  });
  const june = { projectName: 'Borealis', startDate: '2026-06-01', endDate: '2026-06-30' };
  expect((await call('issue-statement', june)).number).toMatch(/0002$/);
  await expect(agent('delete-task', { taskId: 'TASK-9' })).rejects.toThrow('approv');
}

/** 0.1.0 recorded who voted. */
function unsigned(event) {
  return event.name === 'retro:item-voted' ? { ...event, actor: { id: 'anonymous' } } : event;
}
