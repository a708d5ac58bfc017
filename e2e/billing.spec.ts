import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { confirm, expect, expectAccessible, go, test } from './fixtures.ts';

const CLIENT = 'Żółć & Söhne 株式会社';

// Shop has a retainer of 1,800 for 20 hours, which Monday to Thursday use up.
//   Friday: 3:20 at 100 = 333.33, and 2:00 at 120 = 240. App: 2:30 at 120 = 300.
//   19% of 2,673.33 = 507.93. The train: 7% of 59.90 = 4.19. Net 2,733.23, gross 3,245.35.
test('a client with two projects and a retainer goes from a logged week to a paid PDF', async ({
  page,
  tutti,
}) => {
  const field = (label: string) => page.getByRole('dialog').getByLabel(label, { exact: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const choose = async (name: string, option: string) => {
    await page.getByRole('dialog').getByRole('combobox', { name }).click();
    await page.getByRole('option', { name: option }).click();
  };
  const save = async (type: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), press(type)]);
    return file.path();
  };
  await tutti.call('workspace', 'add-person', { userId: 'mia', name: 'Мия Παππά' });

  await test.step('both parties, and the retainer', async () => {
    await page.goto('/billing');
    await press('Your details');
    await field('Name').fill('Morgan Studio');
    await field('How to pay').fill('IBAN DE00 1234');
    await confirm(page, 'Save');
    await press('New client');
    await field('Name').fill(CLIENT);
    await field('Address').fill('ul. Długa 5\nGdańsk');
    await field('Tax ID').fill('PL123');
    await field('Tax rate').fill('19');
    await field('Hourly rate').fill('100');
    await choose("Add a person's rate", 'Мия');
    await field('Rate of Мия Παππά').fill('120');
    await confirm(page, 'Add client');
    for (const name of ['Shop', 'App'])
      await tutti.call('workspace', 'create-project', { name, client: CLIENT });

    await page.goto('/budget?project=PROJECT-1&date=2026-03-02');
    await press('Set a budget');
    await choose('Sold', 'As a retainer');
    await field('Included hours').fill('20');
    await field('Fee for each month').fill('1800');
    await field('Starts').fill('2026-03-01');
    await confirm(page, 'Save budget');
  });

  await test.step('a week of work', async () => {
    const log = (args: object) => tutti.call('time-tracking', 'log-time', args);
    const { id: taskId } = await tutti.call('scrum-board', 'create-task', {
      title: 'Checkout',
      projectName: 'Shop',
    });
    for (const day of [2, 3, 4, 5, 6]) {
      await log({ taskId, date: `2026-03-0${day}`, durationMinutes: day === 6 ? 200 : 180 });
      await log({ taskId, date: `2026-03-0${day}`, durationMinutes: 120, userId: 'mia' });
    }
    await log({
      projectName: 'App',
      activity: 'Workshop',
      date: '2026-03-04',
      durationMinutes: 150,
      userId: 'mia',
    });
    const train = { category: 'Train', amount: 59.9, billable: true, taxPercent: 7, receipt: 'Binder 3' };
    await tutti.call('project-economics', 'log-cost', { projectName: 'App', date: '2026-03-04', ...train });
    await expect(page.getByText('of 20 h is spent')).toContainText('126.67%');
    await expect(page.getByRole('region', { name: 'Budget alerts' })).toContainText('budget for March 2026');
  });

  const sheet = page.getByRole('article');
  await test.step('the preview opens to its work, and is issued', async () => {
    await go(page, 'Billing');
    await page.getByRole('link', { name: `Bill ${CLIENT}` }).click();
    await page.getByLabel('From', { exact: true }).fill('2026-03-01');
    await expect(page).toHaveURL(/from=2026-03-01/);
    await page.getByLabel('To', { exact: true }).fill('2026-03-31');
    await expect(sheet.getByRole('row', { name: 'Total' })).toContainText('€3,245.35');
    await press('Issue');
    await confirm(page, 'Issue statement');

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('INV-0001');
    await expect(sheet.getByRole('row', { name: 'Time included' })).toContainText('20.00€0.00');
    await expect(sheet.getByRole('row', { name: 'Owner' })).toContainText('3.33€100.00€333.33');
    await sheet.getByRole('button', { name: 'Owner' }).click();
    await expect(sheet.getByRole('link', { name: 'TASK-1 Checkout' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('it is paid in two parts', async () => {
    await press('Record payment');
    await field('Amount').fill('1000');
    await confirm(page, 'Record');
    await expect(page.getByText('€2,245.35 is outstanding.')).toBeVisible();
    await press('Record payment');
    await confirm(page, 'Record');
    await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  });

  await test.step('the PDF and the CSV say the same', async () => {
    const text = execFileSync('pdftotext', ['-layout', await save('PDF'), '-'], {
      encoding: 'utf8',
    }).replaceAll(/\s+/g, ' ');
    for (const words of [
      'Statement INV-0001',
      CLIENT,
      'Tax ID: PL123',
      'Retainer, with 20 hours included 19% 1,800.00',
      'Мия Παππά 2.00 120.00 19% 240.00',
      'Receipt: Binder 3',
      'Net 2,733.23 Tax at 19% on 2,673.33 507.93 Tax at 7% on 59.90 4.19 Total in EUR 3,245.35',
      'Paid in full 0.00',
      'IBAN DE00 1234',
    ])
      expect(text).toContain(words);
    const amounts = [...(await readFile(await save('CSV'), 'utf8')).matchAll(/([\d.]+),EUR/g)].map(
      ([, amount]) => Number(amount),
    );
    expect(amounts).toEqual([1_800, 0, 333.33, 240, 300, 59.9, 507.93, 4.19]);
  });

  await test.step('an entry is credited, and offered again', async () => {
    await press('Credit ENTRY-9');
    await confirm(page, 'Issue credit note');
    await expect(page.getByText('Refund due')).toBeVisible();
    await page.goto('/billing?bill=PROJECT-1&from=2026-03-01');
    await expect(sheet.getByRole('row', { name: 'Total' })).toContainText('€396.66');
    await page.goto('/time?project=PROJECT-1&date=2026-03-02');
    await expect(page.getByRole('img', { name: 'Locked' })).toHaveCount(4);
  });
});
