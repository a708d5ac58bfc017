import { expect, test } from './fixtures.ts';

test('reads again only what a change concerns, by project and task', async ({ page, tutti }) => {
  const board = (tool, args) => tutti.call('scrum-board', tool, args);
  for (const name of ['Apollo', 'Zeus']) await tutti.call('workspace', 'create-project', { name });
  await board('create-sprint', {
    name: 'One',
    startDate: '2020-01-01',
    endDate: '2020-01-14',
    projectName: 'Apollo',
  });
  for (const title of ['Open', 'Beside', 'Blocker']) await board('create-task', { title, sprintId: 1 });
  await board('create-task', { title: 'Far', projectName: 'Zeus' });
  await board('update-task', { taskId: 1, blockedBy: [3] });

  const reads: string[] = [];
  page.on('request', (request) =>
    reads.push(...(/\/api\/tools\/.+\/(.+)/.exec(request.url())?.slice(1) ?? [])),
  );
  let frames = '';
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (frames += payload)));
  /** The tools that are read once the page has heard of a task's new title, until it has been quiet for a while. */
  async function readAfter(taskId, title) {
    reads.length = 0;
    await board('update-task', { taskId, title });
    await expect.poll(() => frames).toContain(title);
    for (let seen = -1; seen < reads.length; await page.waitForTimeout(600)) seen = reads.length;
    return reads;
  }

  await page.goto('/board?project=PROJECT-1&task=TASK-1');
  await expect(page.getByRole('button', { name: 'TASK-2 Beside' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(await readAfter(1, 'Itself')).toEqual(
    expect.arrayContaining(['get-task', 'sprint-board', 'get-timesheet']),
  );

  // Timers and the budget banners are of no one project.
  expect((await readAfter(4, 'Elsewhere')).toSorted()).toEqual(['list-budget-alerts', 'list-timers']);

  expect(await readAfter(2, 'Neighbour')).not.toContain('get-task');
  await expect(page.getByRole('button', { name: 'TASK-2 Neighbour' })).toBeVisible();

  expect(await readAfter(3, 'In the way')).toContain('get-task');
});
