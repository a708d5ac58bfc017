import { startTutti } from '../apps/server/test/tutti-process.ts';
import { enter, expect, expectAccessible, test } from './fixtures.ts';

test('signs in by a link, also on a page that is already open, and signs out', async ({ page, tutti }) => {
  await page.context().clearCookies();
  await page.goto('/#token=not-the-token');
  await expect(page.getByRole('alert')).toContainText('token');
  await expectAccessible(page);

  await page.goto(tutti.link);
  await expect(page.getByTestId('connection')).toHaveText('Live');
  await expect(page).toHaveURL('/');

  await page.getByRole('button', { name: 'Owner' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByLabel('Sign-in link or token').fill(tutti.link);
  await page.getByRole('button', { name: 'Use the link' }).click();
  await expect(page.getByTestId('connection')).toHaveText('Live');
});

test('says when it is offline, fails a write visibly, and catches up by itself', async ({ page, tutti }) => {
  const agent = await tutti.agent();
  await page.goto('/settings');
  await expect(page.getByText('No projects yet')).toBeVisible();

  await tutti.kill();
  await expect(page.getByText('You are offline')).toBeVisible();
  await page.getByRole('button', { name: 'New project' }).click();
  await enter(page.getByLabel('Name'), 'Gemini');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(page.getByLabel('Name')).toHaveValue('Gemini');
  await page.keyboard.press('Escape');

  await agent('set-budget', { projectName: 'Apollo', totalBudget: 100 });
  await tutti.restart();
  await expect(page.getByRole('button', { name: 'Edit Apollo' })).toBeVisible();
  await expect(page.getByText('You are offline')).toBeHidden();
});

test('opens a page that was asked for offline once Tutti is back', async ({ page, tutti }) => {
  await page.goto('/settings');
  await expect(page.getByText('No projects yet')).toBeVisible();
  await tutti.kill();
  await expect(page.getByTestId('connection')).toHaveText('Offline');
  await page.getByRole('link', { name: 'Inspector' }).click();
  await expect(page.getByText('Tutti cannot be reached')).toBeVisible();
  await tutti.restart();
  await expect(page.getByLabel('Find a tool')).toBeVisible();
});

test('starts over when another workspace answers at the address', async ({ page, tutti }) => {
  for (const name of ['Apollo', 'Gemini']) await tutti.call('workspace', 'create-project', { name });
  await page.goto('/events');
  await expect(page.getByRole('button', { name: /Gemini/ })).toBeVisible();

  await tutti.kill();
  const other = await startTutti({ args: ['--port', new URL(tutti.url).port] });
  try {
    await other.call('workspace', 'create-project', { name: 'Mercury' });
    await page.request.post('/api/session', { data: { token: other.token } });
    await expect(page.getByRole('list', { name: 'Events' }).getByRole('button')).toHaveText([/Mercury/]);
  } finally {
    await other.stop();
  }
});

test('keeps the project in the URL and remembers it, at phone width', async ({ page, tutti }) => {
  for (const name of ['Apollo', 'Gemini']) await tutti.call('workspace', 'create-project', { name });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/no-such-page');
  await expect(page).toHaveURL('/no-such-page?project=PROJECT-1');
  await expect(page.getByText('There is no page at this address')).toBeVisible();

  await page.getByRole('button', { name: 'Project: Apollo' }).click();
  await page.getByRole('menuitem', { name: 'Gemini' }).click();
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('link', { name: 'Events' }).click();
  await expect(page).toHaveURL('/events?project=PROJECT-2');
  await expect(page.getByRole('button', { name: 'Project: Gemini' })).toBeVisible();

  await page.goto('/settings');
  await expect(page.getByRole('button', { name: 'Project: Gemini' })).toBeVisible();
  await expectAccessible(page);
});

test('the first Tab offers to skip the sidebar', async ({ page }) => {
  await page.goto('/events');
  await expect(page.getByText('Nothing has happened yet')).toBeVisible();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('combobox', { name: 'Filter by name or glob' })).toBeFocused();
});

test('notices a stream that has gone silent, and resumes after its last event', async ({ page, tutti }) => {
  const resumedAfter: (string | null)[] = [];
  let silent = false;
  await page.clock.install();
  await page.routeWebSocket(/\/ws/, (socket) => {
    resumedAfter.push(new URL(socket.url()).searchParams.get('after'));
    silent = false;
    socket.connectToServer().onMessage((frame) => silent || socket.send(frame));
  });
  await page.goto('/settings');
  await expect(page.getByTestId('connection')).toHaveText('Live');
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  await expect(page.getByRole('button', { name: 'Edit Apollo' })).toBeVisible();

  silent = true;
  await tutti.call('workspace', 'create-project', { name: 'Gemini' });
  await page.clock.fastForward(40_000);
  await expect(page.getByRole('button', { name: 'Edit Gemini' })).toBeVisible();
  expect(resumedAfter).toEqual([null, '1']);
});
