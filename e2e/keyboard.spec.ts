import type { Locator } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { expectCards, handle, press } from './planning.ts';

test('a sprint is started, worked, timed and closed by keyboard alone', async ({ page, tutti }) => {
  test.slow();
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  async function tabTo(target: Locator, key = 'Tab') {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 80; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await press(page, key);
    }
    throw new Error(`Tab does not reach ${String(target)}.`);
  }

  async function submit(name: string) {
    await tabTo(dialog.getByRole('button', { name, exact: true }));
    await press(page, 'Enter');
    await expect(dialog).toBeHidden();
  }

  await page.goto('/board');
  await tabTo(button('Create a sprint'), 'Shift+Tab');
  await press(page, 'Enter');
  await expect(dialog.getByLabel('Name')).toBeFocused();
  await submit('Create sprint');
  await expect(button('Close sprint')).toBeVisible();

  await tabTo(button('New task'));
  await press(page, 'Enter');
  await expect(dialog.getByLabel('Title')).toBeFocused();
  await page.keyboard.type('Pay by card');
  await submit('Create task');
  await expect(button('New task')).toBeFocused();

  await tabTo(handle(page, 'Pay by card'));
  await press(page, 'Space', 'ArrowRight', 'Space');
  await expectCards(page, 'In progress', ['Pay by card']);
  await expect(handle(page, 'Pay by card')).toBeFocused();
  await press(page, 'Enter');
  await tabTo(page.getByLabel('Time to log today'));
  await page.keyboard.type('90m');
  await press(page, 'Enter');
  await expect(page.getByText('1h 30m logged').first()).toBeVisible();

  await tabTo(button('Close sprint'), 'Shift+Tab');
  await press(page, 'Enter');
  await expect(dialog.locator(':focus')).toBeVisible();
  await submit('Close sprint');
  expect(await tutti.call('scrum-board', 'get-sprint', { sprintId: 1 })).toMatchObject({
    sprint: { status: 'closed' },
  });
});
