import { join } from 'node:path';
import { openSqliteFile } from '../packages/store/src/engines/sqlite-file.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const BOOKING = '[data-from="time-tracking"][data-to="project-economics"]';

test('pulses and counts what an agent sets off, and keeps the count', async ({ page, tutti }) => {
  await tutti.call('scrum-board', 'create-task', { title: 'Checkout' });
  await page.goto('/network');
  await expect(page.locator(`[data-edge="reaction"]${BOOKING}`)).toHaveText('0');
  await expect(page.locator('[data-pulse]')).toHaveCount(0);

  const agent = await tutti.agent('Claude Code');
  await agent('log-time', { taskId: 'TASK-1', durationMinutes: 30 });
  for (const pulse of [
    '[data-pulse="actor"][data-to="time-tracking"]',
    '[data-pulse="event"][data-from="time-tracking"]',
    `[data-pulse="reaction"]${BOOKING}`,
  ]) {
    await expect(page.locator(pulse).first()).toBeAttached();
  }
  await expect(page.locator(`[data-edge="reaction"]${BOOKING}`)).toHaveText('1');
  await page.getByRole('button', { name: 'Owner through Claude Code' }).click();
  const details = page.getByRole('complementary', { name: 'Details' });
  await expect(details.getByRole('link')).toHaveText([/log-time/]);
  await page.locator('[data-server="time-tracking"]').click();
  await expect(details.getByRole('region', { name: 'Recent events' })).toContainText('time:entry-logged');
  await tutti.call('standup-notes', 'generate-status-report', { includeSprintData: true });
  await expect(page.locator('[data-pulse="call"][data-from="standup-notes"]').first()).toBeAttached();
  await expect(page.locator('[data-edge="view"][data-from="time-tracking"]')).toHaveText('view');
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/network?view=matrix');
  await page.getByRole('button', { name: 'What time-tracking reads of scrum-board: tasks' }).click();
  await expect(details).toContainText('Its tools read tasks');
  const cell = page.getByRole('button', { name: 'Events from time-tracking to project-economics' });
  await expect(cell).toHaveAccessibleName(/: 1$/);
  await cell.click();
  await agent('log-time', { taskId: 'TASK-1', durationMinutes: 15 });
  await expect(cell).toHaveAccessibleName(/: 2$/);
  await expect(details.getByRole('link', { name: /time:entry-logged/ })).toHaveCount(2);
  await expectAccessible(page);
});

test('shows every server of the suite in the window, legibly and apart', async ({ page, tutti }) => {
  const { servers } = await tutti.get('/api/servers');
  await page.goto('/network');
  const nodes = page.locator('[data-server]');
  await expect(nodes).toHaveCount(servers.length);
  for (const node of await nodes.all()) await expect(node).toBeInViewport({ ratio: 0.99 });

  const boxes = await nodes.evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(servers.length).toBeGreaterThanOrEqual(23);
  expect(boxes.filter((a) => a.width < 175 || boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);

  await page.setViewportSize({ width: 1280, height: 720 });
  const opened = page.locator('[data-server="project-economics"]');
  await opened.click();
  await expect(page.getByRole('complementary', { name: 'Details' })).toBeVisible();
  await expect(opened).toBeInViewport({ ratio: 0.99 });
  await expect.poll(async () => (await opened.boundingBox()).width).toBeGreaterThan(125);
});

test('shows a parked event, and retries it', async ({ page, tutti }) => {
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  const database = openSqliteFile(join(tutti.dataDir, 'tutti.db'));
  // Booking time fails until a retry is asked for by hand, so Tutti's own attempts cannot get in first.
  database.exec(`
    create table fault as select 1;
    create trigger fail before insert on economics_labour when exists (select * from fault)
      begin select raise(abort, 'No booking'); end;
    create trigger mend after update on parked_events when new.retryAt < '2000'
      begin delete from fault; end;`);
  database.close();
  await page.goto('/network');
  await tutti.call('time-tracking', 'log-time', { activity: 'Meeting', durationMinutes: 30 });

  await page.getByRole('link', { name: 'Review' }).click();
  const details = page.getByRole('complementary', { name: 'Details' });
  await expect(details).toContainText('project-economics has failed');

  await details.getByRole('button', { name: 'Retry' }).click();
  await expect(details).toContainText('Nothing is parked');
});

test('replays history from the timeline, and tells of each server’s health', async ({ page, tutti }) => {
  for (const activity of ['Planning', 'Review'])
    await tutti.call('time-tracking', 'log-time', { activity, durationMinutes: 30 });
  await expect(tutti.call('time-tracking', 'log-time', {})).rejects.toThrow();
  await tutti.call('time-tracking', 'get-timesheet');
  await page.goto('/network');
  const edge = page.locator('[data-edge="reaction"][data-from="time-tracking"][data-to="project-economics"]');
  await expect(edge).toHaveText('2');

  await page.getByLabel('Place in history').press('Home');
  await expect(edge).toHaveText('0');
  await tutti.call('time-tracking', 'log-time', { activity: 'Retro', durationMinutes: 30 });
  await page.getByRole('button', { name: 'Play history' }).click();
  await expect(edge).toHaveText('3');
  await expect(page.getByRole('button', { name: 'Play history' })).toBeVisible();
  await page.getByRole('button', { name: 'Back to live' }).click();
  await tutti.call('time-tracking', 'log-time', { activity: 'Demo', durationMinutes: 30 });
  await expect(edge).toHaveText('4');

  await page.getByText('Health', { exact: true }).click();
  await expect(page.getByRole('row', { name: 'time-tracking' })).toContainText('16.7%');
  await expectAccessible(page);
});
