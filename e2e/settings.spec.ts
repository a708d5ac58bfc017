import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { enter, expect, expectAccessible, test } from './fixtures.ts';

test('edits, archives and restores projects and people', async ({ page, tutti }) => {
  for (const name of ['Apollo', 'Gemini']) await tutti.call('workspace', 'create-project', { name });
  await tutti.call('workspace', 'add-person', { userId: 'ada', name: 'Ada' });
  await page.goto('/settings');

  await page.getByRole('button', { name: 'Edit Gemini' }).click();
  await enter(page.getByLabel('Name'), 'apollo');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Apollo');
  await expectAccessible(page);
  await enter(page.getByLabel('Name'), 'Mercury');
  await page.getByRole('button', { name: 'Archive Mercury' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Mercury' })).toContainText('Archived');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('button', { name: 'Archive Mercury' })).toBeVisible();

  await page.getByText('People', { exact: true }).click();
  await page.getByRole('button', { name: 'Edit Ada' }).click();
  await enter(page.getByLabel('E-mail'), 'ada@example.com');
  await page.getByRole('button', { name: 'Archive Ada' }).click();
  await page.getByRole('button', { name: 'Restore Ada' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Archive Ada' })).toBeVisible();
  const { people } = await tutti.call('workspace', 'list-people');
  expect(people).toContainEqual(expect.objectContaining({ id: 'ada', email: 'ada@example.com' }));
});

test('offers configuration that connects an MCP client to this workspace', async ({ page, tutti }) => {
  await tutti.call('scrum-board', 'create-task', { title: 'Checkout' });
  await page.goto('/settings?tab=agents');
  await page.getByText('By hand', { exact: true }).click();
  await page.getByRole('radiogroup', { name: 'MCP client' }).getByText('Claude Code').click();
  await page.getByRole('button', { name: 'Create a key for Claude Code' }).click();
  const shown = (name: string) => page.getByRole('figure', { name }).innerText();
  const key = (await shown('the key')).trim();
  const configured = async (name: string) =>
    JSON.parse((await shown(name)).replace('${TUTTI_API_KEY}', key)).mcpServers.tutti;
  const { url, headers } = await configured('HTTP');

  for (const transport of [
    new StdioClientTransport(await configured('stdio')),
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  ]) {
    const client = new Client({ name: 'test', version: '1.0.0' });
    await client.connect(transport);
    const { tools } = await client.listTools();
    const answer = await client
      .callTool({ name: 'get-task', arguments: { taskId: 'TASK-1' } })
      .finally(() => client.close());
    expect(tools.map(({ name }) => name).filter((name) => /^(finish-run|set-rate)$/.test(name))).toEqual([
      'finish-run',
    ]);
    expect(JSON.stringify(answer.structuredContent)).toContain('Checkout');
  }
  expect(await page.content()).not.toContain(tutti.token);
  await expectAccessible(page);

  const row = page.getByRole('listitem').filter({ hasText: `${key.slice(0, 10)}…` });
  await expect(row).toContainText(/Made .*Last used/);

  await page.getByRole('button', { name: 'Revoke Claude Code' }).click();
  await page.getByRole('button', { name: 'Revoke key' }).click();
  await expect(page.getByText('No keys yet')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Create a key for Claude Code' })).toBeVisible();
  expect(await page.content()).not.toContain(key);
  expect((await tutti.request('/api/me', { headers })).status).toBe(401);

  const old = await tutti.call('workspace', 'create-api-key', { name: 'Cursor' });
  const cursor = new Client({ name: 'cursor', version: '1.0.0' });
  const requestInit = { headers: { Authorization: `Bearer ${old.key}` } };
  await cursor.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  await cursor.close();
  await page.getByRole('button', { name: 'Make Cursor an agent' }).click();
  await expect(page.getByRole('button', { name: 'Edit Cursor' })).toBeVisible();

  await page.getByText('Codex', { exact: true }).click();
  await page.getByRole('button', { name: 'Get the command for another machine' }).click();
  expect(await shown('the command with a code')).toMatch(
    new RegExp(`^TUTTI_API_KEY=\\S+ tutti connect codex --url ${tutti.url}`),
  );
});

test('an admin links a repository, edits a person beside a colleague, and is asked before keys are lost', async ({
  page,
  tutti,
}) => {
  const workspace = (tool: string, args = {}) => tutti.call('workspace', tool, args);
  const linked = async () => (await workspace('list-links', { kind: 'repository' })).items;
  await workspace('create-project', { name: 'Apollo' });
  await workspace('add-person', { userId: 'mia', name: 'Mia' });
  await workspace('create-api-key', { userId: 'mia', name: 'Bot' });
  await tutti.call('snippet-manager', 'save-snippet', { title: 'Retry', code: 'retry()', language: 'ts' });

  await page.goto('/settings?tab=links');
  await page.getByLabel('Another repository', { exact: true }).fill('acme/shop');
  await page.getByRole('combobox', { name: 'Projects of acme/shop' }).click();
  await page.getByRole('option', { name: 'Apollo' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'acme/shop' })).toContainText('Apollo');
  await expect.poll(linked).toMatchObject([{ name: 'acme/shop', projects: ['PROJECT-1'] }]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(linked).toEqual([]);

  await page.goto('/settings?tab=people');
  await page.getByRole('button', { name: 'Add person' }).click();
  const dialog = page.getByRole('dialog');
  await enter(dialog.getByLabel('Name'), 'Mia Other');
  await expect(dialog).toContainText('Handle: mia exists already.');
  await expect(dialog).not.toContainText('update-person');
  await expect(dialog.getByLabel('Handle')).toHaveAttribute('aria-invalid', 'true');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await page.getByRole('button', { name: 'Edit Mia' }).click();
  await dialog.getByLabel('Name').fill('Mia Chen');
  await workspace('update-person', { userId: 'mia', email: 'mia@example.com' });
  await expect(dialog.getByLabel('E-mail')).toHaveValue('mia@example.com');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Mia Chen' })).toContainText('mia@example.com');

  await page.getByRole('button', { name: 'Archive Mia Chen' }).click();
  await expect(dialog).toContainText('revoked for good');
  await dialog.getByRole('button', { name: 'Archive' }).click();
  await expect(page.getByRole('button', { name: 'Restore Mia Chen' })).toBeVisible();
});
