import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test, tick } from './fixtures.ts';
import { card, startSprint } from './planning.ts';

/** Hands an element a picture, as the system does. */
function give(target: Locator, how: 'drop' | 'paste', name: string) {
  return target.evaluate(
    async (element, [type, fileName]) => {
      const canvas = new OffscreenCanvas(640, 200);
      Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 640, 200);
      const files = new DataTransfer();
      files.items.add(new File([await canvas.convertToBlob()], fileName, { type: 'image/png' }));
      const init = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
      element.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [how, name],
  );
}

const DESCRIPTION = `## Cards
First line
second line, for @ada, after STORY-1 and in UTF-8
<img src=x onerror=alert(1)> [run](javascript:alert(1)) ![pixel](https://tracker.invalid/p.png)

- [ ] Visa
- [ ] Amex

\`\`\`ts
const fee = 'TASK-1';
\`\`\``;

test('two people write, tick and attach side by side', async ({ page, browser, tutti }) => {
  const board = await startSprint(tutti);
  await board('create-story', { title: 'Checkout' });
  await board('create-task', { title: 'Pay by card', sprintId: 1, description: DESCRIPTION });
  const { path } = await tutti.call('workspace', 'invite-person', { userId: 'ada' });
  await using context = await browser.newContext();
  const ada = await context.newPage();
  await ada.goto(path);
  await ada.getByLabel('New password').fill('correct horse battery');
  await ada.keyboard.press('Enter');
  await expect(ada.getByRole('navigation')).toBeVisible();
  const [mine, hers] = [page.getByRole('complementary'), ada.getByRole('complementary')];
  await ada.goto('/board?task=TASK-1');
  await page.goto('/board');

  await test.step('Markdown is drawn, and nothing in it runs or loads', async () => {
    await expect(hers.getByRole('heading', { name: 'Cards' })).toBeVisible();
    await expect(hers.getByTitle('Ada', { exact: true })).toHaveText('@ada');
    const text = hers.getByText('First line');
    await expect(text.getByRole('link')).toHaveText(['STORY-1', 'pixel']);
    expect(await text.innerText()).toMatch(/^First line\nsecond line.*\n<img src=x onerror=alert\(1\)> run/);
    await expect(hers.locator('img')).toHaveCount(0);
    await expect(hers.getByRole('figure')).toContainText("const fee = 'TASK-1';");
  });

  await test.step('a picture that is dropped on a card is attached', async () => {
    await give(card(page, 'Pay by card'), 'drop', 'sketch.png');
    await expect(page.getByText('Attached sketch.png to TASK-1')).toBeVisible();
    await expect(hers.getByRole('link', { name: /sketch.png/ })).toBeVisible();
    await expect(hers.getByLabel('Delete sketch.png')).toHaveCount(0);
    await give(page.getByRole('heading', { level: 1 }), 'drop', 'stray.png');
    await expect(page.getByText('drop it on a task or a story')).toBeVisible();
    await expect(page).toHaveURL(/\/board/);
  });

  await test.step('her tick outlives his edit', async () => {
    await card(page, 'Pay by card').click();
    await mine.getByRole('heading', { name: 'Cards' }).click();
    await page.keyboard.type('\nBy Friday');
    await tick(hers.getByRole('checkbox', { name: 'Amex' }));
    await expect.poll(async () => (await board('get-task', { taskId: 1 })).version).toBe(2);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(hers.getByText('By Friday')).toBeVisible();
    await tick(mine.getByRole('checkbox', { name: 'Visa' }));
    await expect(hers.getByRole('checkbox', { checked: true })).toHaveCount(2);
    await expectAccessible(page);
  });

  await test.step("she pastes a picture into a story's comment, which he answers from his inbox", async () => {
    await hers.getByRole('link', { name: 'STORY-1' }).click();
    const box = ada.getByRole('complementary', { name: 'STORY-1' }).getByLabel('Write a comment');
    await box.fill('Like **this**?');
    await give(box, 'paste', 'mock.png');
    await expect(box).toHaveValue('Like **this**?\n![mock.png](/api/attachments/ATTACHMENT-2/mock.png)\n');
    await box.press('ControlOrMeta+Enter');

    await page.goto('/inbox');
    await page.getByRole('link', { name: /Checkout/ }).click();
    await expect(page.getByRole('img', { name: 'mock.png' })).toHaveJSProperty('naturalWidth', 640);
    await page.getByLabel('Write a comment').fill('Yes');
    await page.getByRole('button', { name: 'Comment', exact: true }).click();
    await expect(hers.getByRole('article')).toContainText(['Like this?', 'Yes']);
  });

  await test.step('she deletes it, and takes that back', async () => {
    const listed = hers.getByRole('region', { name: 'Attachments' }).getByRole('link');
    await hers.getByLabel('Delete mock.png').click();
    await expect(listed).toHaveCount(0);
    await ada.getByRole('button', { name: 'Undo' }).click();
    await expect(listed).toHaveCount(1);
  });
});
