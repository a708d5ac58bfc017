import { enter, expect, expectAccessible, go, pageOf, test } from './fixtures.ts';
import { card, expectCards, handle, press, startSprint } from './planning.ts';

test('one person changes many tasks, gathers an epic and moves work, while a viewer watches', async ({
  page,
  browser,
  tutti,
}) => {
  const board = await startSprint(tutti);
  await tutti.call('workspace', 'create-project', { name: 'Zeus' });
  await tutti.call('workspace', 'add-person', { userId: 'vi', role: 'viewer' });
  await tutti.call('workspace', 'create-api-key', { name: 'Claude', kind: 'agent' });
  const labels = ['payments', 'needs design', 'accessibility', 'regression'];
  await board('create-task', { title: 'Alpha', sprintId: 1, labels });
  for (const title of ['Beta', 'Gamma']) await board('create-task', { title, sprintId: 1 });
  await board('update-task', { taskId: 2, blockedBy: [3] });

  const watcher = await pageOf(browser, tutti, 'vi');
  await watcher.setViewportSize({ width: 1280, height: 720 });
  await watcher.goto('/board');
  await expect(watcher.getByRole('heading', { name: 'Done 0' })).toBeInViewport({ ratio: 1 });
  await expect(card(watcher, 'Alpha')).toContainText(/\+[23]/);

  await page.goto('/epics');
  await enter(page.getByLabel('Add an epic'), 'Checkout');
  await expect(page.getByRole('button', { name: 'Checkout' })).toBeVisible();
  await go(page, 'List');
  await handle(page, 'Alpha').focus();
  await press(page, 'Shift+ArrowDown');
  await expect(page).toHaveURL(/picked=1-2/);
  await page.reload();
  await expect(page.getByText('2 selected')).toBeVisible();
  await expectAccessible(page);

  const choose = async (key: string, typed: string) => {
    await press(page, key);
    await expect(page.getByLabel('type to narrow')).toBeFocused();
    await page.keyboard.type(typed);
    await press(page, 'Enter');
    await expect(page.getByLabel('type to narrow')).toBeHidden();
  };
  await choose('e', 'check');
  await choose('a', '@cl');
  await expect(card(watcher, 'Beta')).toContainText('@claude');
  await choose('s', 'done');
  await expectCards(watcher, 'Done', ['Alpha', 'Beta']);
  const warning = page.getByRole('status').filter({ hasText: 'TASK-2 is done, but still waits for TASK-3' });
  await warning.getByRole('button', { name: 'Undo' }).click();
  await expectCards(watcher, 'To do', ['Alpha', 'Beta', 'Gamma']);

  await page.getByRole('button', { name: 'Priority of TASK-3' }).click();
  await page.getByRole('menuitem', { name: 'Critical' }).click();
  await expectCards(watcher, 'To do', ['Gamma', 'Alpha', 'Beta']);
  await page.getByRole('button', { name: 'Sort by title' }).click();
  await expect(page.locator('[data-handle]')).toHaveText(['Alpha', 'Beta', 'Gamma']);
  await watcher.getByLabel('Filter by text').fill('alpha');
  await expect(watcher.getByRole('heading', { name: 'To do 1 of 3' })).toBeVisible();

  await board('update-task-status', { taskId: 1, status: 'done' });
  await go(watcher, 'Epics');
  await expect(card(watcher, 'Checkout')).toContainText('1 of 2 tasks50%');

  await board('add-comment', { taskId: 2, text: 'Mind the focus' });
  await expect(page.getByText('1 selected')).toBeVisible();
  await handle(page, 'Beta').focus();
  await choose('Shift+M', 'zeus');
  await expect(page.getByText('Moved 1 task to Zeus')).toBeVisible();

  // The link names the project that the task has left.
  await watcher.goto('/board?project=PROJECT-1&task=TASK-2');
  await expect(watcher.getByRole('button', { name: 'Project: Zeus' })).toBeVisible();
  await expectCards(watcher, 'To do', ['Beta']);
  const panel = watcher.getByRole('complementary', { name: 'TASK-2' });
  await expect(panel).toContainText('Mind the focus');
  await expect(panel).toContainText('StatusTo do');
  await expect(panel.locator('input')).toHaveCount(0);
  await watcher.context().close();
});
