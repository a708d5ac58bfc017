import { peers, TOY } from '../apps/server/test/peers/index.ts';
import { startProtectedServer } from '../apps/server/test/peers/protected.ts';
import { enter, expect, expectAccessible, go, test } from './fixtures.ts';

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

  await toy.getByRole('button', { name: 'Edit toy' }).click();
  await expect(page.getByLabel('Configuration')).toHaveValue(/\{/);
  const entry = JSON.parse(await page.getByLabel('Configuration').inputValue());
  expect(entry.env).toEqual({ API_KEY: '[hidden 1]' });
  await page.getByLabel('Configuration').fill(JSON.stringify({ ...entry, args: [TOY, '--edited'] }, null, 2));
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(toy).toContainText(/Running.*--edited/);
  expect(await tutti.call('toy', 'about')).toMatchObject({ env: { API_KEY: 'sk-planted-secret' } });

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

test('an admin signs in to a server at a real provider, grants it more, and that outlasts a restart', async ({
  page,
  tutti,
}) => {
  const notes = await startProtectedServer();
  const row = page.getByRole('listitem', { name: 'notes' });
  async function signIn() {
    await row.getByRole('button', { name: 'Sign in' }).click();
    await enter(page.getByLabel('Account', { exact: true }), 'mia');
    await expect(page.getByText('Signed in to notes')).toBeVisible();
    await expect(row.getByRole('button', { name: 'Sign in' })).toBeHidden();
    await expect(row).toContainText('Running');
  }

  try {
    await paste(page, { notes: { url: notes.url, headers: { 'X-Tenant': 'acme' } } });
    await page.getByRole('button', { name: 'Add and start 1 server' }).click();
    await signIn();
    await expect(page).not.toHaveURL(/code=/);
    expect(await tutti.call('notes', 'read')).toMatchObject({ scope: 'notes:read', tenant: 'acme' });

    await expect(tutti.call('notes', 'write')).rejects.toThrow('wants the scope notes:write');
    await expect(row).toContainText(/Running.*notes:write/);
    await signIn();

    await tutti.kill();
    notes.expireAccessTokens();
    await tutti.restart();
    expect(await tutti.call('notes', 'write')).toMatchObject({
      account: 'mia',
      scope: 'notes:read notes:write',
    });
  } finally {
    notes[Symbol.dispose]();
  }
});
