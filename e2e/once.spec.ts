import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { openSqliteFile } from '../packages/store/src/engines/sqlite-file.ts';
import { expect, go, test } from './fixtures.ts';
import { startSprint } from './planning.ts';

test('every kind of writing control acts once when it is pressed twice', async ({ page, tutti }) => {
  const board = await startSprint(tutti);
  const time = (tool: string, args = {}) => tutti.call('time-tracking', tool, args);
  const flows = (tool: string, args = {}) => tutti.call('workflow-orchestrator', tool, args);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
  const devtools = await page.context().newCDPSession(page);

  /** The presses carry their times, as a mouse's do, so a busy machine cannot pull them apart. */
  async function pressTwice(control: Locator, apartMs: number) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.evaluate((element) =>
      element.getBoundingClientRect().toJSON(),
    );
    const began = Date.now();
    for (const delay of [0, apartMs]) {
      await page.waitForTimeout(delay);
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const at = { x: x + width / 2, y: y + height / 2, timestamp: (began + delay) / 1_000 };
        await devtools.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount: 1, ...at });
      }
    }
  }
  const calls = async (name: string) =>
    (await tutti.get('/api/spans?limit=1000')).spans.filter(
      (span) => span.name === name && span.actor.via === 'web',
    );
  const pressed: string[] = [];
  async function expectOnce(tool: string, control: Locator, apartMs: number) {
    pressed.push(tool);
    await pressTwice(control, apartMs);
    await expect.poll(() => calls(tool)).toHaveLength(1);
  }

  await test.step("a dialog's button, also where the dialog stays", async () => {
    await page.goto('/board');
    await button('New task').click();
    await page.getByLabel('Title').fill('Alpha');
    await page.getByLabel('Then create another').check();
    await expectOnce('create-task', button('Create task'), 0);
    await page.keyboard.press('Escape');

    await go(page, 'Backlog');
    await button('New story').click();
    await page.getByLabel('Title').fill('Login');
    await expectOnce('create-story', button('Create story'), 30);

    await tutti.call('retrospective-manager', 'create-retro', { sprintId: 1, format: 'mad-sad-glad' });
    await go(page, 'Retro');
    await button('New action').click();
    await page.getByRole('dialog').getByRole('textbox').first().fill('Pair more');
    await expectOnce('add-action-item', button('Add action'), 60);
  });

  await test.step("a row's button, as the next row slides under the pointer", async () => {
    for (const title of ['Beta', 'Gamma']) {
      const { id: taskId } = await board('create-task', { title, assignee: 'owner', status: 'in_progress' });
      await page.waitForTimeout(1_000);
      await board('update-task-status', { taskId, status: 'done' });
      await time('log-time', { activity: title, durationMinutes: 30 });
    }
    await go(page, 'Time');
    const durations = page.getByLabel(/^Duration of the draft/);
    await expect(durations).toHaveCount(2);
    for (const duration of await durations.all()) await duration.fill('1h');
    await expectOnce('confirm-time-entry', button('Confirm'), 300);
    await expectOnce('delete-time-entry', button(/^Delete /), 150);
    await expectOnce('restore-time-entry', button('Undo'), 100);
  });

  await test.step('Save workflow, Run, a switch, and an approval that leads to another', async () => {
    const steps = ['Look at it?', 'Spend 900 dollars?'].map((message) => ({ type: 'approval', message }));
    await flows('create-workflow', { name: 'Release', steps });
    await go(page, 'Workflows');
    await expectOnce('trigger-workflow', button('Run Release'), 200);
    await expectOnce('decide-workflow-step', button('Approve'), 300);
    await expect(page.getByRole('region', { name: 'Waiting for a person' })).toContainText(
      'Spend 900 dollars?',
    );

    await button('New workflow').click();
    await page.getByLabel('Name', { exact: true }).fill('Second');
    await page.getByText('By hand', { exact: true }).click();
    await button('Add an approval').click();
    await expectOnce('create-workflow', button('Save workflow'), 0);
    await expectOnce(
      'toggle-workflow',
      page
        .locator('label')
        .filter({ has: page.getByRole('switch') })
        .first(),
      200,
    );
  });

  await test.step("Create a key, and the Inspector's Call", async () => {
    await page.goto('/settings?tab=agents');
    await page.getByText('By hand', { exact: true }).click();
    await page.getByRole('radiogroup', { name: 'MCP client' }).getByText('Claude Code').click();
    await expectOnce('create-api-key', button('Create a key for Claude Code'), 100);

    await page.goto('/inspector?server=time-tracking&tool=log-time');
    await page.getByLabel('activity', { exact: true }).fill('Planning');
    await page.getByLabel('durationMinutes', { exact: true }).fill('30');
    await expectOnce('log-time', button('Call'), 300);
  });

  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Succeeded');
  for (const tool of pressed) expect(await calls(tool), tool).toHaveLength(1);
});

test('time is logged once, though the answer is slow or lost and the person tries again', async ({
  page,
  tutti,
}) => {
  await tutti.call('scrum-board', 'create-task', { title: 'Alpha' });
  const logged = async () =>
    (await tutti.call('time-tracking', 'get-timesheet')).entries.map((entry) => entry.durationMinutes);
  const field = page.getByLabel('Time to log today');
  await page.goto('/board?task=TASK-1');

  await page.route('**/log-time', (route) => route.fetch().then(() => route.abort()));
  await field.fill('1h');
  await field.press('Enter');
  await expect(page.getByText('Tutti cannot be reached')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(field).toHaveValue('1h');
  await field.press('Enter');
  await expect(field).toHaveValue('');
  expect(await logged()).toEqual([60]);

  const other = openSqliteFile(join(tutti.dataDir, 'tutti.db'));
  other.exec('begin immediate');
  await field.fill('1h');
  await field.press('Enter');
  await page.waitForTimeout(12_000);
  await field.press('Enter');
  other.close();
  await expect(field).toHaveValue('');
  expect(await logged()).toEqual([60, 60]);
});
