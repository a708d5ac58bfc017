import { readFile } from 'node:fs/promises';
import { confirm, expect, expectAccessible, go, test } from './fixtures.ts';

const JIRA = new URL('../packages/transfer/src/test/samples/jira.csv', import.meta.url);

test('a team drops its files in, and takes a timesheet and a statement out', async ({ page, tutti }) => {
  await page.goto('/time?totals=month&date=2026-02-01');
  await expect(page.getByText('No time in this period')).toBeVisible();

  await test.step('a dropped file is previewed before it is imported', async () => {
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'jira.csv'));
        return transfer;
      },
      await readFile(JIRA, 'utf8'),
    );
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('region', { name: 'Will be created' })).toContainText('3, 3h 30m in all');
    expect((await tutti.call('workspace', 'list-projects')).projects).toEqual([]);
    await page.getByRole('button', { name: 'Import 6 rows' }).click();
    await expect(page.getByText('Imported 6 of 6 rows.')).toBeVisible();
  });

  await test.step('any other table is mapped, and its questions answered', async () => {
    await page.getByRole('button', { name: 'Another file' }).click();
    const buffer = Buffer.from('Wann;Wer;Wieviel\n02/03/2026;dev1;1,5\n03/03/2026;dev1;viel\n');
    await page
      .getByLabel('File to import')
      .setInputFiles({ name: 'hours.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Wann').selectOption('Date');
    await page.getByLabel('Wieviel').selectOption('Hours');
    await page.getByLabel('Dates').selectOption('dmy');
    await expect(page.getByRole('region', { name: 'Not read: 1' })).toContainText('dev1');
    await page.getByLabel('Read Wer as').selectOption('Person');
    await expect(page.getByRole('region', { name: 'Not read: 1' })).toBeHidden();
    await expect(page.getByRole('region', { name: 'Left out: 1' })).toContainText('"viel" is not a duration');
    await expect(page.getByRole('button', { name: 'Import 1 row' })).toBeEnabled();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Import 1 row' }).click();
    await expect(page.getByText('Imported 1 of 2 rows.')).toBeVisible();
  });

  await test.step('a name is matched with someone here, and that import is taken back', async () => {
    await page.getByRole('button', { name: 'Another file' }).click();
    const buffer = Buffer.from('Date,Person,Hours\n2026-02-20,Dev One,4\n');
    await page.getByLabel('File to import').setInputFiles({ name: 'late.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Dev One', { exact: true }).selectOption('dev1');
    await expect(page.getByRole('region', { name: 'Will be created' })).not.toContainText('Dev One');
    await page.getByRole('button', { name: 'Import 1 row' }).click();
    await expect(page.getByText('Imported 1 of 1 row.')).toBeVisible();

    await page.getByRole('button', { name: 'Another file' }).click();
    await page.getByRole('button', { name: 'Take back late.csv' }).click();
    await expect(page.getByRole('dialog')).toContainText('imported 1 time entry');
    await confirm(page, 'Take back');
    await expect(page.getByText('Taken back', { exact: true })).toBeVisible();
  });

  await test.step("the timesheet is exported with the page's filters", async () => {
    await page.goto('/time?totals=month&date=2026-02-01&person=dev1');
    await page.getByRole('button', { name: 'Export' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'CSV' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('timesheet_2026-02-01_2026-02-28.csv');
    expect((await readFile(await download.path(), 'utf8')).trim().split('\n').slice(1)).toEqual([
      expect.stringContaining('form; then tests'),
    ]);
  });

  await test.step('the costs are exported for a period', async () => {
    for (const date of ['2026-01-31', '2026-02-01', '2026-02-11'])
      await tutti.call('project-economics', 'log-cost', { category: 'hosting', amount: 5, date });
    await go(page, 'Budget');
    await page.getByRole('button', { name: 'Export' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Period').selectOption('This year');
    await expect(dialog.getByLabel('To', { exact: true })).toHaveValue(/-12-31$/);
    await dialog.getByLabel('From', { exact: true }).fill('2026-02-01');
    await dialog.getByLabel('To', { exact: true }).fill('2026-02-10');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('costs_2026-02-01_2026-02-10.csv');
    expect((await readFile(await download.path(), 'utf8')).trim().split('\n').slice(1)).toEqual([
      expect.stringMatching(/^2026-02-01,Shop,Cost,hosting/),
    ]);
    await expect(dialog).toBeHidden();
  });

  await test.step('the statement opens to its entries, and is printed alone', async () => {
    await tutti.call('project-economics', 'set-rate', { hourlyRate: 100, kind: 'bill' });
    await page.getByRole('link', { name: 'Client statement' }).click();
    await page.getByLabel('From', { exact: true }).fill('2026-02-01');
    await expect(page).toHaveURL(/from=2026-02-01/);
    await page.getByLabel('To', { exact: true }).fill('2026-02-28');
    const statement = page.getByRole('article', { name: 'Statement' });
    await expect(statement.getByRole('row', { name: 'Total' })).toContainText('3:30:00€350.00');
    await statement.getByRole('button', { name: 'dev2' }).click();
    await expect(statement.getByRole('row', { name: 'Check the card number' })).toContainText('2:00:00');
    await expectAccessible(page);

    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation')).toBeHidden();
    await expect(page.getByRole('button', { name: 'Print' })).toBeHidden();
    await expect(statement).toBeVisible();
  });
});
