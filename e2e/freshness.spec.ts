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
  const underWay = new Set();
  page.on('request', (request) => {
    underWay.add(request);
    reads.push(...(/\/api\/tools\/.+\/(.+)/.exec(request.url())?.slice(1) ?? []));
  });
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => underWay.delete(request));
  let frames = '';
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (frames += payload)));

  /** Waits on the page's own timer, which a busy machine holds up as long as it does the page's refreshes. */
  async function quiet() {
    for (let seen = -1; seen < reads.length; ) {
      seen = reads.length;
      await expect.poll(() => underWay.size).toBe(0);
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
    }
  }
  /** The tools that are read once the page has heard of a task's new title. */
  async function readAfter(taskId, title) {
    reads.length = 0;
    await board('update-task', { taskId, title });
    await expect.poll(() => frames).toContain(title);
    // Timers are of no one project, so every change has them read.
    await expect.poll(() => reads).toContain('list-timers');
    await quiet();
    return reads;
  }

  await page.goto('/board?project=PROJECT-1&task=TASK-1');
  await expect(page.getByRole('button', { name: 'TASK-2 Beside' })).toBeVisible();
  // The panel's code comes on first use, and only then asks for the time entries.
  await expect.poll(() => reads).toContain('get-timesheet');
  await quiet();
  expect(await readAfter(1, 'Itself')).toEqual(
    expect.arrayContaining(['get-task', 'sprint-board', 'get-timesheet']),
  );

  // Nor are the budget banners of one project.
  expect((await readAfter(4, 'Elsewhere')).toSorted()).toEqual(['list-budget-alerts', 'list-timers']);

  expect(await readAfter(2, 'Neighbour')).not.toContain('get-task');
  await expect(page.getByRole('button', { name: 'TASK-2 Neighbour' })).toBeVisible();

  expect(await readAfter(3, 'In the way')).toContain('get-task');
});
