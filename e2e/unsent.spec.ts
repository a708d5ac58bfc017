import { expect, test } from './fixtures.ts';
import { card, startSprint } from './planning.ts';

test('what is typed is there on return, for its person alone, until they sign out', async ({
  page,
  tutti,
}) => {
  const board = await startSprint(tutti);
  for (const title of ['Alpha', 'Beta']) await board('create-task', { title, sprintId: 1 });
  await tutti.call('retrospective-manager', 'create-retro', { sprintId: 1, format: 'mad-sad-glad' });
  await tutti.call('time-tracking', 'log-time', { activity: 'Support', durationMinutes: 60 });
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));

  await page.goto('/board?task=TASK-1');
  await field('Write a comment').fill('Half a thought');
  await card(page, 'Beta').click();
  await expect(page.getByRole('complementary', { name: 'TASK-2' }).getByLabel('Write a comment')).toHaveValue(
    '',
  );
  await page.goBack();
  await expect(field('Write a comment')).toHaveValue('Half a thought');

  await page.context().setOffline(true);
  await field('Description').fill('Written on a train');
  await field('Description').blur();
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expect(field('Description')).toHaveValue('Written on a train');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect
    .poll(() => board('get-task', { taskId: 1 }))
    .toMatchObject({ description: 'Written on a train' });

  await page.getByRole('button', { name: 'New task' }).click();
  await page.getByRole('dialog').getByLabel('Title').fill('A new idea');
  await page.reload();
  await page.getByRole('button', { name: 'New task' }).click();
  await expect(page.getByRole('dialog').getByLabel('Title')).toHaveValue('A new idea');
  await page.keyboard.press('Escape');

  for (const [path, box, text] of [
    ['/retro', page.getByLabel(/^Add a card to/).first(), 'Too many meetings'],
    ['/time', page.getByRole('textbox', { name: 'Support, Monday' }), '2:3'],
    ['/inspector?server=time-tracking&tool=log-time', field('activity'), 'Planning'],
  ] as const) {
    await page.goto(path);
    await box.fill(text);
    await page.reload();
    await expect(box).toHaveValue(text);
  }

  await page.goto('/inspector?server=gateway&tool=add-outside-servers');
  await field('config').fill('{"token": "hunter2"}');
  expect(await stored()).not.toContain('hunter2');

  expect(await stored()).toContain('Half a thought');
  await page.getByRole('navigation').getByRole('button', { name: 'Owner' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in to Tutti' })).toBeVisible();
  expect(await stored()).not.toMatch(/Half a thought|A new idea|Too many meetings|Planning/);
});
