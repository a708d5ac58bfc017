import { readFile } from 'node:fs/promises';
import { confirm, enter, expect, expectAccessible, go, test } from './fixtures.ts';
import { addCard, choose, region, topic } from './retro.ts';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const question = (page) => page.getByRole('dialog', { name: 'Is this right?' });

test('the Time page holds one project, keeps what is typed, and asks about unlikely time', async ({
  page,
  context,
  tutti,
}) => {
  const date = '2026-03-02';
  for (const [projectName, activity] of [
    ['Apollo', 'Support'],
    ['Zeus', 'Audit'],
  ]) {
    await tutti.call('workspace', 'create-project', { name: projectName });
    await tutti.call('time-tracking', 'log-time', { projectName, activity, date, durationMinutes: 600 });
  }
  const logged = async () => (await tutti.call('time-tracking', 'get-timesheet')).totalMinutes / 60;
  const cell = (name: string) => page.getByRole('textbox', { name });
  await page.goto(`/time?date=${date}&project=PROJECT-1`);
  await expect(cell('Support, Monday')).toHaveValue('10:00');
  await expect(page.getByRole('main')).not.toContainText('Audit');

  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const file = await readFile(await (await download).path(), 'utf8');
  expect([file.includes('Support'), file.includes('Zeus')]).toEqual([true, false]);

  await enter(page.getByLabel('Add a row'), 'Review');
  await cell('Review, Tuesday').fill('1,5');
  await page.reload();
  await expect(cell('Review, Tuesday')).toHaveValue('1,5');
  await context.setOffline(true);
  await cell('Review, Tuesday').press('ArrowDown');
  await expect(page.getByText('Tutti cannot be reached. Check')).toBeVisible();
  await expect(cell('Review, Tuesday')).toHaveValue('1,5');
  await context.setOffline(false);
  await cell('Review, Tuesday').press('Enter');
  await expect.poll(logged).toBe(21.5);

  await enter(cell('Review, Monday'), '20h');
  await expect(question(page)).toContainText('That makes 40h on one day');
  await confirm(page, 'Cancel');
  await cell('Review, Monday').press('Escape');

  await page.getByRole('button', { name: 'Log time' }).click();
  await page.getByLabel('Task or activity').fill('JIRA-7');
  await page.getByLabel('Duration').fill('1');
  await enter(page.getByLabel('Date'), '2062-03-02');
  await expect(question(page)).toContainText('2 March 2062 is over a month from now');
  expect(await logged()).toBe(21.5);
  await confirm(page, 'Yes, save it');
  await expect.poll(logged).toBe(22.5);

  await tutti.call('workspace', 'lock-project', { projectName: 'Apollo', until: date });
  await expect(cell('Support, Monday')).not.toBeEditable();
  await expect(cell('Support, Tuesday')).toBeEditable();
  await expect(page.getByRole('button', { name: /^(Edit|Delete) 10:00/ })).toHaveCount(0);
  await page.getByLabel('All projects').click();
  await expect(cell('Audit, Monday')).toBeEditable();
  await expectAccessible(page);
});

test.describe('far from the time zone of the profile', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('today is that of the profile, which a click corrects, and turns over at midnight', async ({
    page,
    tutti,
  }) => {
    await tutti.call('workspace', 'update-profile', { timeZone: 'UTC' });
    await page.clock.install({ time: '2027-03-02T20:00:00Z' });
    await page.goto('/time');
    const today = page.locator('[aria-current=date]');
    await expect(today).toHaveText('Tue 2');
    await expect(page.getByText('It is Wednesday on this device')).toBeVisible();

    await page.getByRole('button', { name: 'Use Pacific/Auckland' }).click();
    await expect(today).toHaveText('Wed 3');
    await page.clock.setSystemTime('2027-03-03T20:00:00Z');
    await page.clock.fastForward(10_000);
    await expect(today).toHaveText('Thu 4');
  });
});

test('decimal commas are read, a banner goes with its cause, and a statement says what it lacks', async ({
  page,
  tutti,
}) => {
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 100 });
  await tutti.call('project-economics', 'log-cost', { category: 'hosting', amount: 120 });
  await page.goto('/budget');
  const banners = region(page, 'Budget alerts');
  await expect(banners).toContainText('exceeded');
  await tutti.call('project-economics', 'log-cost', { category: 'hosting', amount: -60 });
  await expect(banners).toBeHidden();

  await page.getByRole('button', { name: 'Edit budget' }).click();
  await page.getByLabel('Alert at').fill('87,5');
  await confirm(page, 'Save budget');
  expect((await tutti.call('project-economics', 'get-budget-status')).thresholds).toEqual([87.5]);

  await go(page, 'Backlog');
  await page.getByRole('button', { name: 'New story' }).first().click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Checkout');
  await enter(page.getByLabel('Points'), '2,5,');
  await expect(page.getByText('Type a number')).toBeVisible();
  await page.getByLabel('Points').fill('2,5');
  await confirm(page, 'Create story');
  expect(await tutti.call('scrum-board', 'get-story', { storyId: 1 })).toMatchObject({ storyPoints: 2.5 });

  await tutti.call('time-tracking', 'log-time', { activity: 'Support', durationMinutes: 120 });
  await tutti.call('scrum-board', 'create-task', {
    title: 'Login',
    assignee: 'owner',
    status: 'in_progress',
  });
  await tutti.call('scrum-board', 'update-task-status', { taskId: 1, status: 'done' });
  await page.goto(`/statement?from=${daysAgo(2)}&to=${daysAgo(-2)}`);
  await expect(page.getByText(/has \d unconfirmed draft/)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('The amount leaves out 2:00:00')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await page.goto('/settings');
  await page.getByRole('button', { name: 'Lock Apollo' }).click();
  await page.getByLabel('Last locked day').fill(daysAgo(-2));
  await expect(page.getByRole('dialog')).toContainText(/has \d unconfirmed draft/);
});

test("a retro keeps unsent and deleted cards for their author, and not for the browser's next person", async ({
  page,
  tutti,
}) => {
  await tutti.call('workspace', 'add-person', { userId: 'ada', name: 'Ada' });
  await tutti.call('retrospective-manager', 'create-retro', { format: 'mad-sad-glad' });
  await tutti.call('retrospective-manager', 'add-action-item', { retroId: 1, description: 'Pair more' });
  await page.goto('/retro');
  await expect(page.getByText('Votes are private')).toBeVisible();
  await region(page, 'Sad').getByLabel('Anonymous').check();
  await page.getByLabel('Add a card to Sad').fill('Too many meetings');
  await page.reload();
  await page.getByLabel('Add a card to Sad').press('Enter');
  await expect(topic(page, 'meetings')).toContainText('Anonymous (yours)');
  await addCard(page, 'Mad', 'Flaky tests');

  for (const text of ['meetings', 'Flaky']) {
    await topic(page, text).getByRole('button', { name: 'Card options' }).press('Enter');
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(topic(page, text)).toBeHidden();
  }
  await page.getByRole('button', { name: 'Remove the action Pair more' }).click();
  await expect(region(page, 'Actions')).toContainText('No actions');
  const { events } = await tutti.get('/api/events?pattern=retro:item-added');
  for (const { traceId } of events) {
    expect(JSON.stringify(await tutti.get(`/api/traces/${traceId}`))).not.toMatch(/meetings|Flaky/);
  }
  expect(events).toHaveLength(2);

  await page.reload();
  await page.getByRole('button', { name: 'Show 3' }).click();
  await expectAccessible(page);
  const deleted = region(page, 'Deleted').getByRole('listitem');
  await deleted.filter({ hasText: 'meetings' }).getByRole('button', { name: 'Restore' }).click();
  await expect(topic(page, 'meetings')).toContainText('Anonymous (yours)');
  await choose(page, 'Voting as', 'Ada');
  await expect(topic(page, 'meetings')).not.toContainText('(yours)');

  await page.goto('/settings?tab=people');
  await page.getByRole('button', { name: 'Invite Ada' }).click();
  const link = (await page.getByRole('dialog').getByRole('figure').innerText()).trim();
  await page.context().clearCookies();
  await page.goto(link);
  await enter(page.getByLabel('New password'), 'correct horse battery');
  await go(page, 'Retro');
  await expect(topic(page, 'meetings')).not.toContainText('(yours)');
  await topic(page, 'meetings').getByRole('button', { name: 'Card options' }).click();
  await expect(page.getByRole('menuitem')).toHaveText([/action/, /Group with/, /Mad/, /Glad/]);
  await expect(region(page, 'Deleted')).not.toContainText('Flaky');

  await page.goto('/standup');
  await page.getByRole('textbox', { name: 'Blockers' }).fill('No laptop');
  await page.getByRole('button', { name: 'Share standup' }).click();
  await expect(region(page, 'Blockers')).toContainText('No laptop');
});
