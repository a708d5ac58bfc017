import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { peers } from '../apps/server/test/peers/index.ts';
import { startScriptedModel } from '../packages/assistant/src/test/scripted-model.ts';
import { test as base, enter, expect, expectAccessible } from './fixtures.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  model: async ({}, use) => {
    const model = await startScriptedModel({ models: {} });
    await use(model);
    model.close();
  },
  serve: ({ model }, use) => use({ args: ['--allow-exec'], env: { OLLAMA_HOST: model.url } }),
});

/** Stands in for Notion's `POST /v1/pages`. */
async function startNotion() {
  const pages = [];
  const server = createServer((request, response) => {
    void json(request).then((page) => {
      pages.push({ path: request.url, authorization: request.headers.authorization, ...page });
      response
        .setHeader('Content-Type', 'application/json')
        .end(JSON.stringify({ object: 'page', id: 'new-page' }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    pages,
    close: () => server.close().closeAllConnections(),
  };
}

test("a person has the sprint's report put on a Notion page, step by step", async ({
  page,
  tutti,
  model,
}) => {
  const notion = await startNotion();
  const mcpServers = { notion: { ...peers.notion, env: { BASE_URL: notion.url, NOTION_TOKEN: 'ntn_test' } } };
  await tutti.call('gateway', 'add-outside-servers', { config: JSON.stringify({ mcpServers }) });
  await tutti.call('scrum-board', 'create-task', { title: 'Checkout', status: 'done' });
  const log = page.getByRole('log', { name: 'Conversation' });

  await page.goto('/assistant');
  await expect(page.getByText('No model is installed')).toContainText('ollama pull');
  model.models['qwen3:latest'] = ['completion', 'tools'];
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(page.getByRole('combobox', { name: 'Model' })).toHaveValue('qwen3:latest');

  const pageWith = ({ messages }) => {
    const { report } = JSON.parse(
      messages.findLast(({ tool_name }) => tool_name === 'generate-status-report').content,
    );
    const paragraph = {
      type: 'paragraph',
      paragraph: { rich_text: [{ type: 'text', text: { content: report } }] },
    };
    const parent = { page_id: '59833787-2cf9-4fdf-8782-e53db20768a5' };
    return [
      {
        call: 'notion__API-post-page',
        with: { parent, properties: { title: [{ text: { content: 'Status' } }] }, children: [paragraph] },
      },
    ];
  };
  model.script.push(
    [
      { call: 'generate-status-report', with: { includeSprintData: true } },
      { call: 'find-tools', with: { query: 'notion create a page' } },
    ],
    [{ call: 'notion__API-post-page', with: {} }],
    pageWith,
    ['It is **on Notion**. <img src=x onerror=alert(1)> ![](https://example.com/leak)'],
    ['Let me think', new Promise(() => {})],
  );
  await enter(page.getByLabel('Message'), "Make a Notion page with this sprint's report");
  await expect(log.locator('summary')).toHaveText([
    /generate-status-report.*Done/,
    /find-tools.*Done/,
    /API-post-page.*Failed/,
    /API-post-page.*Needs your approval/,
  ]);
  expect(model.requests[1].tools.map((tool) => tool.function.name)).toContain('notion__API-post-page');
  expect(JSON.stringify(model.requests[1].tools)).not.toContain('$ref');
  expect(notion.pages).toEqual([]);

  await page.reload();
  await expect(log).toContainText('TASK-1 Checkout');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Approve' }).click();
  await expect(log).toContainText('It is on Notion. <img src=x onerror=alert(1)>');
  await expect(log.locator('img')).toHaveCount(0);
  expect(notion.pages).toMatchObject([{ path: '/v1/pages', authorization: 'Bearer ntn_test' }]);
  expect(JSON.stringify(notion.pages[0].children)).toContain('TASK-1 Checkout');

  await page.getByLabel('Message').fill('Thanks');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(log).toContainText('Let me think');
  // It has taken the place of Send, where a click so soon would be the second of a double press.
  await page.getByRole('button', { name: 'Stop' }).press('Enter');
  await expect(log).toContainText('Stopped.');
  notion.close();
});

test('asks in words, counts a double press once, shows a key once, and ends a stopped step', async ({
  page,
  tutti,
  model,
}) => {
  model.models['qwen3:latest'] = ['completion', 'tools'];
  await tutti.call('scrum-board', 'create-task', { title: 'Fix login' });
  await tutti.call('gateway', 'add-outside-servers', {
    config: JSON.stringify({ everything: peers.everything }),
  });
  const logTime = (durationMinutes) => ({ call: 'log-time', with: { taskId: 'TASK-1', durationMinutes } });
  model.script.push(
    [logTime(120), logTime(30), logTime(5)],
    [{ call: 'create-api-key', with: { name: 'CI' } }],
    [{ call: 'everything__trigger-long-running-operation', with: { duration: 25 } }],
  );
  const steps = page.getByRole('log', { name: 'Conversation' }).locator('summary');
  const approve = page.getByRole('button', { name: 'Approve' });

  await page.goto('/assistant');
  await page.getByLabel('Message').fill('Log my time');
  await page.reload();
  await expect(page.getByLabel('Message')).toHaveValue('Log my time');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(steps.first()).toHaveText(/Log 2:00 on TASK-1, Fix login.*Needs your approval/);
  await expect(page.getByLabel('Message')).toHaveValue('');
  await approve.dblclick({ delay: 140 });
  await expect(approve).toBeEnabled();
  await expect(steps).toHaveText([/2:00.*Done/, /0:30.*Needs your approval/, /Queued/]);

  await page.getByRole('button', { name: 'Decline' }).click();
  await expect(steps.last()).toHaveText(/0:05.*Needs your approval/);
  await approve.click();
  await expect(steps.last()).toHaveText(/Create API key: CI.*Needs your approval/);
  await approve.click();
  await expect(page.getByRole('figure', { name: 'the key' })).toContainText('tutti_');
  expect(await tutti.call('time-tracking', 'get-timesheet')).toMatchObject({ totalMinutes: 125 });

  await expect(steps.last()).toHaveText(/long running.*Needs your approval/);
  await approve.click();
  await expect(steps.last()).toHaveText(/Running$/);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(steps.last()).toHaveText(/Failed$/);
  await expect(page.getByText('Stopped.')).toBeVisible();
  await page.reload();
  await expect(steps).toHaveCount(5);
  expect((await page.content()) + JSON.stringify(model.requests)).not.toMatch(/tutti_[\w-]{43}/);
});
