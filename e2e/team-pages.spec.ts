import { expect, expectAccessible, go, test } from './fixtures.ts';
import { press, startSprint } from './planning.ts';
import { addCard, region, topic } from './retro.ts';

test('retro cards are grouped by drag and by keyboard, votes are capped, and an anonymous card stays so', async ({
  page,
  browser,
  tutti,
}) => {
  await tutti.call('retrospective-manager', 'create-retro', { format: 'mad-sad-glad', voteLimit: 1 });
  await page.goto('/retro');
  await addCard(page, 'Mad', 'Flaky tests');
  await addCard(page, 'Sad', 'Red builds');
  await region(page, 'Sad').getByLabel('Anonymous').check();
  await addCard(page, 'Sad', 'Too many meetings');

  await page.getByText('Red builds').hover();
  await page.mouse.down();
  const { x, y } = await page
    .getByText('Flaky tests')
    .evaluate((text) => text.getBoundingClientRect().toJSON());
  await page.mouse.move(x + 20, y + 10, { steps: 6 });
  await expect(topic(page, 'Flaky tests')).toHaveAttribute('data-over');
  await page.mouse.up();
  await expect(topic(page, 'Flaky tests')).toContainText('Red builds');

  await topic(page, 'meetings').getByRole('button', { name: 'Card options' }).press('Enter');
  await page.getByRole('menuitem', { name: 'Edit' }).press('Enter');
  await page.getByRole('textbox', { name: 'Text' }).fill('Meetings about tests');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(topic(page, 'Meetings about tests')).toContainText('Anonymous (yours)');
  const { events } = await tutti.get('/api/events?pattern=retro:item-*');
  expect(events.filter(({ payload }) => payload.itemId === 'CARD-3')).toMatchObject([
    { actor: { id: 'anonymous' } },
    { actor: { id: 'anonymous' } },
  ]);

  await topic(page, 'Flaky tests')
    .getByRole('button', { name: /^Vote,/ })
    .click();
  await expect(topic(page, 'Meetings').getByRole('button', { name: /^Vote,/ })).toBeDisabled();
  await expectAccessible(page);

  await using elsewhere = await browser.newContext();
  const other = await elsewhere.newPage();
  await other.goto(`/retro${new URL(tutti.link).hash}`);
  await topic(other, 'Meetings').getByRole('button', { name: 'Card options' }).press('Enter');
  await expect(other.getByRole('menuitem')).toHaveText([/action/, /Group with/, /Mad/, /Glad/, 'Delete']);
  await other.getByRole('menuitem', { name: 'Group with' }).press('Enter');
  await other.getByRole('combobox', { name: 'Says the same as' }).pressSequentially('flaky');
  await expect(other.locator('[data-combobox-selected]')).toHaveText('Flaky tests');
  await press(other, 'Enter', 'Enter');
  await expect(topic(page, 'Flaky tests')).toContainText('Meetings about tests');
});

test('a standup follows the board but keeps what is typed, and its blocker is resolved', async ({
  page,
  context,
  tutti,
}) => {
  const board = await startSprint(tutti);
  await board('create-task', { title: 'Pay by card', sprintId: 1, assignee: 'owner' });
  await page.goto('/standup');
  await page.getByRole('textbox', { name: 'Today' }).fill('Pair with Ada');
  await page.getByRole('textbox', { name: 'Blockers' }).fill('No access to staging');

  await board('update-task-status', { taskId: 1, status: 'done' });
  await expect(page.getByLabel('Yesterday')).toHaveValue('Finished TASK-1 Pay by card');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Today' })).toHaveValue('Pair with Ada');
  await expectAccessible(page);

  await page.getByRole('textbox', { name: 'Today' }).press('ControlOrMeta+Enter');
  await expect(region(page, "The team's day")).toHaveText(/Pay by card.*Pair with Ada.*No standup from Ada/);
  await expect(region(page, 'Status report')).toContainText('No access to staging');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy Markdown' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^# Apollo.*## Sprint 1/s);

  await page.getByRole('button', { name: 'Resolve' }).click();
  await expect.poll(() => tutti.call('standup-notes', 'list-blockers')).toMatchObject({ total: 0 });
  await page.getByRole('button', { name: 'Previous day' }).click();
  await expect(page.getByText('No standups on this day')).toBeVisible();
});

test('the overview tells what was done, and the palette reaches pages, tasks and tools', async ({
  page,
  tutti,
}) => {
  const board = await startSprint(tutti);
  await board('create-task', { title: 'Pay by card', sprintId: 1 });
  await page.goto('/');
  await board('claim-task');
  await tutti.call('time-tracking', 'log-time', { taskId: 'TASK-1', durationMinutes: 90, userId: 'ada' });

  await expect(region(page, 'Activity').getByRole('listitem')).toContainText([
    'Owner logged 1h 30m on Pay by card for Ada through the API',
    'Owner moved Pay by card to In progress',
    'Owner added the task Pay by card',
    'Owner started Sprint 1',
  ]);
  await expect(region(page, 'Activity').getByRole('listitem')).toHaveCount(6);
  await page.getByRole('button', { name: 'Time Pay by card' }).click();
  await expect(region(page, 'My work').getByRole('timer')).toBeVisible();
  await expectAccessible(page);

  for (const [text, first, url] of [
    ['metr', 'Metrics', /\/metrics/],
    ['pay card', 'Pay by card', /\/board.*task=TASK-1/],
    ['log-cost', 'log-cost', /\/inspector.*tool=log-cost/],
  ] as const) {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByPlaceholder('Search work, pages and tools').fill(text);
    await expect(page.locator('[data-combobox-selected]')).toContainText(first);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(url);
  }
  await expect(page.getByRole('heading', { name: 'log-cost on' })).toBeVisible();
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('option', { name: 'Overview' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Search' })).toBeFocused();
});

test.describe('without time-tracking', () => {
  test.use({ serve: { args: ['--without', 'time-tracking'] } });

  test('the pages name what is missing, and show the rest', async ({ page, tutti }) => {
    const board = await startSprint(tutti);
    await board('create-task', { title: 'Pay by card', sprintId: 1, assignee: 'owner' });
    await page.goto('/');
    await expect(region(page, 'My work')).toHaveText(/time-tracking is off.*Pay by card/);
    for (const status of ['in_progress', 'done']) await board('update-task-status', { taskId: 1, status });
    await go(page, 'Metrics');
    await expect(region(page, 'Cycle time')).toHaveText(/time-tracking.*Median.*Pay by card/);
  });
});

test.describe('without scrum-board', () => {
  test.use({ serve: { args: ['--without', 'scrum-board'] } });

  test('the pages name what is missing, and show the rest', async ({ page, tutti }) => {
    await tutti.call('standup-notes', 'log-standup', {
      yesterday: 'Read',
      today: 'Write',
      blockers: 'No pen',
    });
    await page.goto('/');
    await expect(region(page, 'Active sprint')).toContainText('scrum-board is off');
    await expect(region(page, 'Blockers')).toContainText('No pen');
    await go(page, 'Standup');
    await expect(region(page, 'Status report')).toHaveText(/scrum-board.*Next: Write/s);
  });
});
