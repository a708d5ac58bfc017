import { startGuardedServer } from '../apps/server/test/peers/guarded.ts';
import { peers, TOY } from '../apps/server/test/peers/index.ts';
import { expect, expectAccessible, go, test } from './fixtures.ts';

async function paste(page, mcpServers) {
  await page.goto('/settings?tab=servers');
  await page.getByRole('button', { name: 'Add servers' }).click();
  await page.getByLabel('Configuration').fill(JSON.stringify({ mcpServers }));
  await page.getByRole('button', { name: 'Review' }).click();
}

test('an admin pastes servers, sees what they run, and looks after them', async ({ page, tutti }) => {
  const toy = page.getByRole('listitem', { name: 'toy' });
  await paste(page, {
    toy: { ...peers.toy, env: { API_KEY: 'sk-planted-secret' } },
    broken: { command: 'no-such-command' },
  });
  await expect(page.getByRole('dialog')).toContainText(TOY);
  await expect(page.getByRole('dialog')).not.toContainText('sk-planted-secret');
  expect(await tutti.call('gateway', 'list-outside-servers')).toEqual({ servers: [] });

  await page.getByRole('button', { name: 'Add and start 2 servers' }).click();
  await expect(toy).toContainText(/Running.*6 tools/);
  await expect(page.getByRole('listitem', { name: 'broken' })).toContainText(
    '"no-such-command" was not found',
  );
  await toy.getByRole('button', { name: 'Output of toy' }).click();
  await expect(toy).toContainText('started with key [hidden]');
  await expect(page.getByText('Added toy')).toBeHidden();
  await expectAccessible(page);

  await toy.getByRole('switch').press('Space');
  await expect(toy).toContainText('Off');
  // Any other key between them makes these two presses, and not a double one.
  await page.keyboard.press('Shift');
  await toy.getByRole('switch').press('Space');
  await expect(page.getByRole('dialog')).toContainText(TOY);
  await page.getByRole('button', { name: 'Turn on' }).click();
  await expect(toy).toContainText('Running');
  await page.getByRole('button', { name: 'Remove broken' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByRole('listitem', { name: 'broken' })).toBeHidden();

  await go(page, 'Network');
  await expect(page.locator('[data-server="toy"]')).toBeVisible();
  await tutti.call('toy', 'about');
  await expect(page.locator('[data-pulse="actor"][data-to="toy"]').first()).toBeAttached();
});

test('an admin signs in to a server with OAuth, and the sign-in outlasts a restart', async ({
  page,
  tutti,
}) => {
  const guarded = await startGuardedServer();
  const row = page.getByRole('listitem', { name: 'guarded' });
  await paste(page, { guarded: { url: guarded.url } });
  await page.getByRole('button', { name: 'Add and start 1 server' }).click();

  await row.getByRole('button', { name: 'Sign in' }).click();

  await expect(row).toContainText('Running');
  await expect(page).not.toHaveURL(/code=/);
  await tutti.kill();
  await tutti.restart();
  expect(await tutti.call('guarded', 'whoami')).toEqual({ content: [{ type: 'text', text: 'signed in' }] });
  guarded.close();
});
