import { confirm, expect, expectAccessible, test, tick } from './fixtures.ts';
import { startSprint } from './planning.ts';

test('a client follows their project, and talks with the team about work and a bill', async ({
  page,
  browser,
  tutti,
}) => {
  const board = await startSprint(tutti);
  const money = (tool: string, input: object) => tutti.call('project-economics', tool, input);
  await tutti.call('workspace', 'update-project', { client: 'Acme' });
  await board('create-task', { title: 'Pay by card', sprintId: 1, description: 'Visa **and** Amex' });
  await board('create-task', { title: 'Hide the outage', sprintId: 1 });
  await board('update-task-status', { taskId: 2, status: 'done' });
  await money('log-cost', { category: 'Travel', amount: 80, billable: true, date: '2026-03-02' });
  await using context = await browser.newContext();
  const ines = await context.newPage();

  await test.step('an admin gives an expense its receipt, and adds her', async () => {
    await page.goto('/budget');
    await page.getByRole('button', { name: /^Edit the cost/ }).click();
    const receipt = { name: 'train.txt', mimeType: 'text/plain', buffer: Buffer.from('Kiel and back') };
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(receipt);
    await confirm(page, 'Save');
    await expect.poll(async () => (await money('list-costs', {})).costs[0].receipt).toContain('train.txt');
    await money('issue-statement', { client: 'Acme', startDate: '2026-03-01', endDate: '2026-03-31' });

    await page.goto('/settings?tab=people');
    await page.getByRole('button', { name: 'Add person' }).click();
    await page.getByRole('dialog').getByLabel('Name').fill('Ines');
    for (const [field, option] of [
      ['Role', 'Client'],
      ['Client', 'Acme'],
    ]) {
      await page.getByRole('combobox', { name: field, exact: true }).click();
      await page.getByRole('option', { name: option }).click();
    }
    await page.getByRole('switch').uncheck();
    await confirm(page, 'Add person');
    await ines.goto((await tutti.call('workspace', 'invite-person', { userId: 'ines' })).path);
    await ines.getByLabel('New password').fill('correct horse battery');
    await ines.keyboard.press('Enter');
    await expect(ines.getByRole('region', { name: 'Apollo' })).toContainText(/50%.*has not shared/);
  });

  await test.step('what is shared appears, and only that', async () => {
    await page.goto('/board?task=TASK-1');
    await tick(page.getByRole('switch', { name: 'Share with Acme' }));
    const box = page.getByLabel('Write a comment');
    await box.fill('They will hate it');
    await box.press('ControlOrMeta+Enter');
    await expect(box).toHaveValue('');
    await box.fill('Ready to try');
    await page.getByLabel('Let Acme see this').check();
    await box.press('ControlOrMeta+Enter');

    await expect(ines.getByRole('region', { name: 'New for you' })).toContainText(
      'Owner commented: Ready to try',
    );
    await expect(ines.getByText('Hide the outage')).toHaveCount(0);
    await expectAccessible(ines);
    await ines.getByRole('region', { name: 'Apollo' }).getByRole('link', { name: 'Pay by card' }).click();
    await expect(ines.getByRole('article')).toContainText(['Ready to try']);
    await expect(ines.getByRole('article')).toHaveCount(1);
    await ines.getByLabel('Write a comment').fill('It works');
    await ines.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('article').last()).toContainText(/Ines.*Client.*It works/);
    await expect(page).toHaveTitle(/^\(1\)/);
  });

  await test.step('she has her statement, its receipt and its PDF, and asks about it', async () => {
    await ines.goto('/billing?statement=STATEMENT-1');
    await ines.getByRole('button', { name: /Travel/ }).click();
    const fetched = async (name: string) =>
      (await ines.request.get((await ines.getByRole('link', { name }).getAttribute('href')) ?? '')).text();
    expect(await fetched('train.txt')).toBe('Kiel and back');
    expect(await fetched('PDF')).toMatch(/^%PDF/);
    await ines.getByLabel('Write a comment').fill('Which trip?');
    await ines.keyboard.press('ControlOrMeta+Enter');

    await page.goto('/billing?statement=STATEMENT-1');
    await expect(page.getByRole('region', { name: 'Comments' })).toContainText('Which trip?');
    await page.getByLabel('Write a comment').fill('To Kiel');
    await page.getByLabel('Let Acme see this').check();
    await page.getByRole('button', { name: 'Comment', exact: true }).click();
    await expect(ines.getByRole('region', { name: 'Comments' })).toContainText('To Kiel');
  });
});
