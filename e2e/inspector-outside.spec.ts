import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { peers } from '../apps/server/test/peers/index.ts';
import { enter, expect, expectAccessible, go, test } from './fixtures.ts';

test.use({ serve: { args: ['--allow-exec'] } });

const field = (page, name) => page.getByLabel(name, { exact: true }).first();
const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
const show = (page, name) => page.getByText(name, { exact: true }).click();
const resultOn = (page) => page.getByRole('region', { name: 'Result' });
const add = (tutti, mcpServers) =>
  tutti.call('gateway', 'add-outside-servers', { config: JSON.stringify({ mcpServers }) });

async function pick(page, name) {
  await page.getByRole('navigation', { name: 'Tools and history' }).getByText(name, { exact: true }).click();
  await expect(page.getByRole('heading', { name: `${name} on` })).toBeVisible();
}

async function answerOn(page) {
  return JSON.parse(await page.getByRole('figure', { name: 'the answer' }).innerText());
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('sends and shows a long number as it is', async ({ page, tutti }) => {
  await add(tutti, { exact: peers.byHand });
  await page.goto('/inspector?server=exact&tool=echo');

  await field(page, 'id').fill('1234567890123456789');
  await press(page, 'Call');

  await expect(page.getByRole('figure', { name: 'the answer' })).toContainText('"id": 1234567890123456789');
  await show(page, 'Command');
  await expect(page.getByRole('figure', { name: 'the curl command' })).toContainText(
    '{"id":1234567890123456789}',
  );
});

test('sends what was typed into awkward forms, saves and copies it, and keeps no secret', async ({
  page,
  tutti,
}) => {
  await add(tutti, { mirror: peers.mirror });
  await page.goto('/inspector?server=mirror&tool=echo');

  await field(page, 'nickname').fill('word');
  await field(page, 'place.longitude').pressSequentially('-74.01');
  await field(page, 'Add to stops').click();
  await field(page, 'stops.0.longitude').fill('2');
  await field(page, 'seats').fill('5');
  await field(page, 'limit').fill('7');
  await field(page, 'limit').clear();
  await field(page, 'password').fill('hunter2');
  await press(page, 'Call');
  const typed = {
    title: '',
    place: { longitude: -74.01 },
    nickname: 'word',
    stops: [{ longitude: 2 }],
    seats: 5,
  };
  const { sent, pid } = await answerOn(page);
  expect(sent).toStrictEqual({ ...typed, password: 'hunter2' });

  const title = `It's "$HOME" and \`date\`; $(date) \\ !\n`;
  await field(page, 'title').fill(title);
  await show(page, 'Command');
  await expect(page.getByText('Left out as secret: password')).toBeVisible();
  const curl = await page.getByRole('figure', { name: 'the curl command' }).innerText();
  const command = await page.getByRole('figure', { name: 'the tutti command' }).innerText();
  const env = { PATH: process.env.PATH, TUTTI_TOKEN: tutti.token };
  const shell = async (script) => (await promisify(execFile)('sh', ['-c', script], { env })).stdout;
  expect(curl).not.toContain(tutti.token);
  expect(JSON.parse(await shell(curl)).sent).toStrictEqual({ ...typed, title });
  expect(await shell(`tutti() { printf '%s|' "$@"; }; ${command}`)).toBe(
    `call|mirror|echo|${JSON.stringify({ ...typed, title })}|`,
  );

  await press(page, 'Save');
  await enter(field(page, 'Name'), 'New York');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('New York');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('hunter2');

  await show(page, 'JSON');
  await field(page, 'Arguments as JSON').fill('{"seats": 6,}');
  await press(page, 'Call');
  await expect(page.getByText('This is not valid JSON')).toBeVisible();
  await field(page, 'Arguments as JSON').fill('{"seats": 6}');
  await press(page, 'Call');
  await expect.poll(() => answerOn(page)).toStrictEqual({ sent: { seats: 6 }, calls: 2, pid });
  await expectAccessible(page);
  await show(page, 'Form');
  await expect(field(page, 'seats')).toHaveValue('6');

  expect(isAlive(pid)).toBe(true);
  await page.goto('/inspector');
  await expect.poll(() => isAlive(pid)).toBe(false);
  await show(page, 'Saved');
  await page.getByRole('button', { name: /^New York/ }).click();
  await expect(field(page, 'title')).toHaveValue(title);
  await press(page, 'Call');
  const again = await answerOn(page);
  await go(page, 'Events');
  await expect.poll(() => isAlive(again.pid)).toBe(false);
});

test('shows every kind of content as it is, the log, the JSON-RPC, and a server in trouble', async ({
  page,
  tutti,
}) => {
  const result = resultOn(page);
  await add(tutti, { mirror: peers.mirror, broken: { command: 'no-such-command' } });
  await page.goto('/inspector?server=mirror&tool=medley');
  await press(page, 'Call');

  await expect(result).toContainText('<img src="/planted.png"> **plain**');
  await expect(result).toContainText('<h1>Encore</h1>');
  await expect(result).toContainText("does not fit the tool's output schema");
  await expect(result.getByRole('region', { name: 'Log' })).toContainText('warning band: Tuning up');
  await expect(result.locator('audio')).toHaveJSProperty('duration', 0.1);
  await expect(result.locator('a[target]')).toHaveAttribute('href', 'http://127.0.0.1/score');
  await expect(result.locator('img, a[href^="javascript"]')).toHaveCount(0);
  await expectAccessible(page);

  await show(page, 'JSON-RPC');
  await expect(result).toContainText(/tools\/call.*notifications\/initialized.*initialize #/s);
  await result.getByText('tools/call').click();
  await expect(result).toContainText('"name": "medley"');

  await page.getByRole('link', { name: 'broken (failed)' }).click();
  await expect(page.getByText('broken has failed')).toBeVisible();
  await page.getByRole('link', { name: 'Settings › Servers' }).click();
  await expect(page.getByRole('listitem', { name: 'broken' })).toBeVisible();
});

test('works the reference server: media, templates, prompts, progress and questions', async ({
  page,
  tutti,
}) => {
  const result = resultOn(page);
  await add(tutti, { everything: peers.everything });
  await page.goto('/inspector?server=everything&tool=get-tiny-image');
  await press(page, 'Call');
  await expect(result.locator('img')).toHaveJSProperty('naturalWidth', 20);

  await pick(page, 'Dynamic Text Resource');
  await field(page, 'resourceId').fill('7');
  await page.getByRole('option', { name: '7' }).click();
  await press(page, 'Read');
  await expect(result).toContainText('Resource 7: This is a plaintext resource');

  await pick(page, 'completable-prompt');
  await field(page, 'department').fill('Eng');
  await page.getByRole('option', { name: 'Engineering' }).click();
  await field(page, 'name').click();
  await page.getByRole('option', { name: 'Alice' }).click();
  await press(page, 'Get');
  await expect(result).toContainText('promote Alice to the head of the Engineering team');

  await pick(page, 'trigger-long-running-operation');
  await field(page, 'duration').fill('100');
  await field(page, 'steps').fill('500');
  await press(page, 'Call');
  await expect(result).toContainText(/\d+ of 500/);
  await press(page, 'Cancel');
  await expect(result).toContainText('You cancelled the call');
  const journal = () =>
    tutti.call('gateway', 'get-outside-server-log', {
      name: 'everything',
      includeMessages: true,
      limit: 400,
    });
  await expect.poll(async () => JSON.stringify(await journal())).toContain('notifications/cancelled');

  await pick(page, 'trigger-elicitation-request');
  await press(page, 'Call');
  await press(page, 'Accept');
  await expect(result.getByRole('alert')).toHaveText('An answer is needed for name.');
  await field(page, 'name').fill('Ada');
  await field(page, 'titledSingleSelectEnum').selectOption({ label: 'Wonder Woman' });
  await field(page, 'integer').fill('101');
  await press(page, 'Accept');
  await expect(result.getByRole('alert')).toContainText('integer');
  await expectAccessible(page);
  await field(page, 'integer').fill('7');
  await press(page, 'Accept');
  await expect(result).toContainText(/Name: Ada.*Favorite Integer: 7.*hero-3/s);
  for (const [button, words] of [
    ['Decline', 'User declined'],
    ['Cancel the question', 'User cancelled'],
    ['Cancel', 'You cancelled'],
  ]) {
    await press(page, 'Call');
    await expect(result).toContainText('everything asks you');
    await press(page, button);
    await expect(result).toContainText(words);
    await expect(result).not.toContainText('everything asks you');
  }

  await pick(page, 'trigger-sampling-request');
  await page.getByRole('textbox', { name: 'prompt' }).fill('Name a colour');
  await press(page, 'Call');
  await expect(result).toContainText('Name a colour');
  await page.getByLabel("Reply in the model's place").fill('Teal');
  await press(page, 'Reply');
  await expect(result).toContainText(/Succeeded.*Teal/s);

  await press(page, 'Call');
  await expect(result).toContainText('everything asks a model');
  await tutti.kill();
  await expect(result).toContainText('No answer came');
  await expect(result).not.toContainText('everything asks a model');
});
