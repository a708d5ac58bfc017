import { readFile } from 'node:fs/promises';
import { confirm, expect, expectAccessible, go, test } from './fixtures.ts';

// 6 hours at 100, which cost 40 each: 600 unbilled, a margin of 360.
test('a week is approved from the inbox, and shows in the portfolio and in a report', async ({
  page,
  tutti,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const field = (label: string) => page.getByRole('dialog').getByLabel(label, { exact: true });
  await tutti.call('workspace', 'create-client', { name: 'Acme', hourlyRate: 100 });
  await tutti.call('workspace', 'create-project', { name: 'Shop', client: 'Acme' });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 40 });
  await tutti.call('workspace', 'add-person', { userId: 'mia', name: 'Mia' });
  const { key } = await tutti.call('workspace', 'create-api-key', { userId: 'mia', name: 'Laptop' });
  const asMia = async (tool: string, args = {}) => {
    const headers = { Authorization: `Bearer ${key}` };
    const answer = await tutti.request(`/api/tools/time-tracking/${tool}`, {
      method: 'POST',
      body: JSON.stringify(args),
      headers,
    });
    expect(answer.status).toBe(200);
  };
  await page.setViewportSize({ width: 1280, height: 720 });

  await test.step('sent back, then approved and locked', async () => {
    await page.goto('/time?view=approvals');
    await press('Turn approval on');
    await expect(page.getByText('No week is waiting or missing')).toBeVisible();
    expect(await page.getByRole('navigation').evaluate((nav) => nav.scrollHeight)).toBeLessThanOrEqual(720);
    await asMia('log-time', { activity: 'Design', durationMinutes: 360 });
    await asMia('submit-timesheet');

    await go(page, 'Inbox');
    await page.getByText(/Mia's week of/).click();
    await press('Send back');
    await field('What is to be put right').fill('Which page?');
    await confirm(page, 'Send back');
    await expect(page.getByText('Owner: Which page?')).toBeVisible();
    await asMia('submit-timesheet');
    await press('Approve');
    await expect(page.getByText('Approved', { exact: true })).toBeVisible();
    await expectAccessible(page);

    await page.goto('/time?person=mia');
    await expect(page.getByRole('button', { name: 'Reopen' })).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Design, Monday' })).not.toBeEditable();
  });

  await test.step('the portfolio, and capacity', async () => {
    await go(page, 'Portfolio');
    await expect(page.getByRole('row', { name: /^Shop/ })).toContainText(/€600.00.*€240.00.*€360.00.*60%/);
    await page.getByRole('button', { name: /capacity of Mia/ }).click();
    await field('Hours a week').fill('24');
    await confirm(page, 'Save');
    await expect(page.getByRole('row', { name: /Mia/ })).toContainText(/6 h24 h25%/);
    await expectAccessible(page);
  });

  await test.step('a report, saved and exported', async () => {
    await go(page, 'Reports');
    await expect(page.getByRole('row', { name: /^Mia/ })).toContainText('€600.00');
    await press('Saved reports');
    await page.getByRole('menuitem', { name: 'Save this report' }).click();
    await field('Name').fill('Monthly');
    await confirm(page, 'Save');
    await expect(page.getByRole('button', { name: 'Monthly' })).toBeVisible();
    await expectAccessible(page);

    await press('Export');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'CSV' }).click(),
    ]);
    expect((await readFile(await file.path(), 'utf8')).trim().split(/\r?\n/).slice(1)).toEqual([
      'Shop,Total,6,6,0,600,240,0,EUR',
      'Shop,Mia,6,6,0,600,240,0,EUR',
      'Total,Total,6,6,0,600,240,0,EUR',
    ]);
  });
});
