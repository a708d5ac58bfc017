import { confirm, enter, expect, expectAccessible, go, test } from './fixtures.ts';
import { card, dayFromNow, expectCards, handle, press, startSprint } from './planning.ts';

test('two people on one card both keep what they wrote', async ({ page, tutti }) => {
  const board = await startSprint(tutti);
  for (const title of ['Alpha', 'Beta', 'Gamma']) await board('create-task', { title, sprintId: 1 });
  // This page hears of no change, as when a colleague's comes a moment too late.
  await page.routeWebSocket(/./, (socket) => {
    socket
      .connectToServer()
      .onMessage((message) => String(message).includes('"scrum:') || socket.send(message));
  });
  await page.goto('/board?task=TASK-1');
  const panel = page.getByRole('complementary', { name: 'TASK-1' });
  const task = () => board('get-task', { taskId: 1 });

  await panel.getByLabel('Description').fill('Mine');
  await board('update-task', { taskId: 1, description: 'Theirs' });
  await panel.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText("Someone else changed TASK-1's description too")).toBeVisible();
  expect(await task()).toMatchObject({ description: 'Theirs' });

  await page.goto('/board?task=TASK-1');
  await expect(panel.getByLabel('Description')).toHaveValue('Mine');
  await expect(panel.getByRole('alert')).toContainText('Theirs');
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Keep both' }).click();
  await expect.poll(task).toMatchObject({ description: 'Theirs\n\nMine' });

  await board('update-task', { taskId: 1, addLabels: ['Theirs'] });
  await enter(panel.getByRole('combobox', { name: 'Labels' }), 'mine');
  await expect.poll(task).toMatchObject({ labels: ['Theirs', 'mine'] });
  await board('update-task', { taskId: 1, addLinks: ['theirs.md'] });
  await enter(panel.getByLabel('Add a link'), 'mine.md');
  await expect.poll(task).toMatchObject({ links: ['theirs.md', 'mine.md'] });
  await panel.getByRole('combobox', { name: 'Waits for' }).click();
  await board('update-task', { taskId: 1, addBlockedBy: [2] });
  await page.getByRole('option', { name: 'TASK-3 Gamma' }).click();
  await expect.poll(task).toMatchObject({ blockedBy: ['TASK-2', 'TASK-3'] });

  await page.goto('/board?label=THEIRS');
  await expectCards(page, 'To do', ['Alpha']);

  await page.getByRole('button', { name: 'More for Sprint 1' }).click();
  await page.getByRole('menuitem', { name: 'Edit sprint' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('My name');
  await dialog.getByLabel('Goals').fill('My goal');
  await board('update-sprint', {
    sprintId: 1,
    name: 'Their name',
    goals: ['Their goal'],
    endDate: dayFromNow(20),
  });
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Someone else has just changed this');
  await expect(dialog.getByRole('status')).toContainText('Someone else changed Name to “Their name”');
  await dialog.getByRole('button', { name: 'Use theirs' }).click();
  await confirm(page, 'Save');
  expect((await board('get-sprint', { sprintId: 1 })).sprint).toMatchObject({
    name: 'Their name',
    goals: ['My goal', 'Their goal'],
    endDate: dayFromNow(20),
  });
});

test('what was deleted comes back from its toast or the Trash, and a closed board stays as it is', async ({
  page,
  tutti,
}) => {
  const board = await startSprint(tutti);
  await board('create-task', { title: 'Alpha', sprintId: 1, status: 'done' });
  await board('create-task', { title: 'Beta', sprintId: 1 });
  await tutti.call('time-tracking', 'log-time', { taskId: 1, durationMinutes: 90 });
  await tutti.call('project-economics', 'log-cost', { category: 'hosting', amount: 12 });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 90 });

  await page.goto('/board');
  await page.getByRole('button', { name: 'More for Sprint 1' }).click();
  await page.getByRole('menuitem', { name: 'Delete sprint' }).click();
  await confirm(page, 'Delete sprint');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectCards(page, 'To do', ['Beta']);

  await go(page, 'Trash');
  await expect(page.getByText('Nothing to restore')).toBeVisible();
  await board('delete-task', { taskId: 2 });
  await tutti.call('time-tracking', 'delete-time-entry', { entryId: 1 });
  await tutti.call('project-economics', 'delete-cost', { costId: 1 });
  await tutti.call('project-economics', 'delete-rate', { rateId: 1 });
  await tutti.call('workflow-orchestrator', 'create-workflow', {
    name: 'Release',
    steps: [{ type: 'approval' }],
  });
  await tutti.call('workflow-orchestrator', 'delete-workflow', { workflowId: 1 });
  const restore = page.getByRole('button', { name: /^Restore/ });
  await expect(restore).toHaveCount(5);
  await expectAccessible(page);
  for (const name of ['Release', '€90.00 an hour', '€12.00 for hosting', '1h 30m on Alpha', 'Beta']) {
    await page.getByRole('button', { name: `Restore ${name}` }).click();
    await expect(page.getByRole('button', { name: `Restore ${name}` })).toBeHidden();
  }
  await expect(page.getByText('Nothing to restore')).toBeVisible();
  await expect
    .poll(() => tutti.call('project-economics', 'get-budget-status'))
    .toMatchObject({ totalSpent: 147 });

  await board('close-sprint', { sprintId: 1 });
  await page.goto('/board?sprint=SPRINT-1');
  await expect(page.getByRole('button', { name: 'Assignee of TASK-1' })).toBeDisabled();
  await card(page, 'Alpha').hover();
  await page.mouse.down();
  await page.mouse.move(400, 300, { steps: 4 });
  await expect(page.locator('[data-lifted]')).toHaveCount(0);
  await page.mouse.up();
  await handle(page, 'Alpha').focus();
  await press(page, 'Space', 'ArrowLeft', 'Space');
  await expectCards(page, 'Done', ['Alpha']);
});
