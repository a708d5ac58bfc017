import { hire } from './crew.ts';
import { confirm, enter, expect, expectAccessible, go, test } from './fixtures.ts';
import { card, startSprint } from './planning.ts';

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, colorScheme: 'dark' });

  test('a question, an approval and a cap reach their person on any page', async ({ page, tutti }) => {
    const board = await startSprint(tutti);
    for (const title of ['Pay by card', 'Old idea']) await board('create-task', { title, sprintId: 1 });
    const coder = await hire(tutti, 'Coder');
    await page.addInitScript(() => {
      // A headless browser shows no notification, and its page is never in the background.
      document.hasFocus = () => false;
      class Recorded extends EventTarget {
        static permission = 'granted';
        constructor(title, { body }) {
          super();
          sessionStorage.notified = `${title}: ${body}`;
        }
        close() {}
      }
      Object.assign(window, { Notification: Recorded });
    });

    await page.goto('/settings?tab=agents');
    await page.getByRole('button', { name: 'Edit Coder' }).click();
    await page.getByLabel('Limit for a day').fill('1');
    await page.getByPlaceholder('Find a tool').fill('delete-task');
    await page.getByRole('option', { name: 'scrum-board/delete-task', exact: true }).click();
    await page.getByLabel('Limit for a day').press('Enter');
    await expect(page.getByRole('region', { name: 'Agents', exact: true })).toContainText(
      /Up to \$1\.00 a day.*1 approval rule/,
    );

    await page.goto('/board');
    const banners = page.getByRole('region', { name: 'Agents that need you' });
    await coder.board('claim-task', { taskId: 1 });
    await coder.run('report-progress', { text: 'Writing the form' });
    await expect(card(page, 'Pay by card')).toContainText(/Coder.*Writing the form/);

    const { id: questionId } = await coder.run('ask-person', {
      question: 'Which gateway?',
      options: ['Adyen'],
    });
    const answered = coder.run('wait-for-answer', { questionId });
    await expect(page).toHaveTitle('(1) Board · Tutti');
    await banners.getByRole('button', { name: 'Answer' }).click();
    await expect.poll(() => page.evaluate(() => sessionStorage.notified)).toBe('Coder asks: Which gateway?');
    await banners.getByRole('textbox').fill('The cheaper one');
    await page.reload();
    await banners.getByRole('button', { name: 'Send' }).click();
    expect(await answered).toMatchObject({ status: 'answered', answer: 'The cheaper one' });

    await coder.board('delete-task', { taskId: 2 });
    await banners.getByRole('button', { name: 'Decide' }).click();
    await expect(banners.getByRole('figure')).toContainText('"taskId": 2');
    await expectAccessible(page);
    await banners.getByRole('button', { name: 'Approve' }).press('Enter');
    await expect(card(page, 'Old idea')).toBeHidden();

    await coder.run('report-usage', { model: 'gpt-5', costUsd: 0.85 });
    await expect(banners).toContainText('Coder has used $0.85 of $1.00 a day.');
    await coder.run('report-usage', { model: 'gpt-5', costUsd: 0.2 });
    await expect(card(page, 'Pay by card')).toContainText('Stopped');
    await banners.getByRole('button', { name: 'Let it go on' }).click();
    await page.getByLabel('limit for a day').press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Raise it first');
    await enter(page.getByLabel('limit for a day'), '5');
    await expect(page).toHaveTitle('Board · Tutti');
    await expect(card(page, 'Pay by card')).not.toContainText('Stopped');
    expect(await coder.run('who-am-i')).toMatchObject({
      run: { status: 'working' },
      limits: [{ leftUsd: 3.95 }],
    });
  });
});

test("a run's receipt adds up, is taken back and reviewed once, and keeps its cost from a colleague", async ({
  page,
  browser,
  tutti,
}) => {
  const board = await startSprint(tutti);
  for (const title of ['Pay by card', 'Refunds']) await board('create-task', { title, sprintId: 1 });
  await page.goto('/agents');
  await expect(page.getByRole('figure')).toContainText('tutti connect claude-code');

  const coder = await hire(tutti, 'Coder');
  await coder.board('claim-task', { taskId: 1 });
  await coder.run('report-usage', { model: 'gpt-5', costUsd: 0.034_2 });
  await coder.run('report-usage', { model: 'home-grown', inputTokens: 1_000 });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(region('At work')).toContainText(/Coder.*Pay by card.*Working.*\$0\.0342 \+ unpriced/);
  await coder.board('update-task', { taskId: 2, title: 'Partial refunds' });
  await coder.run('finish-run', {
    summary: 'Cards work.',
    links: ['https://example.com/pull/1', 'javascript:alert(1)'],
  });
  await board('update-task', { taskId: 2, title: 'Refunds, in part' });

  await region('To review').getByRole('link', { name: 'Pay by card' }).click();
  await expect(region('Links').getByRole('link')).toHaveText(['example.com/pull/1']);
  await expect(region('Cost')).toContainText(/gpt-5\$0\.0342.*home-grownUnpriced/);
  await region('Review').getByRole('button', { name: 'Take it all back' }).click();
  await expect(region('Left alone')).toContainText('TASK-2');
  await expect(region('What changed').getByRole('listitem')).toHaveText([
    /Moved Pay by card to In progressTaken back/,
    /Renamed “Refunds” to Partial refundsLeft alone/,
    /to In reviewTaken back/,
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Undo the review' }).click();
  await page.getByLabel('Note').fill('Add a test');
  expect(await board('get-task', { taskId: 1 })).toMatchObject({ status: 'in_review' });

  const { key } = await tutti.call('workspace', 'create-api-key', { name: 'Browser', userId: 'ada' });
  await using context = await browser.newContext({ extraHTTPHeaders: { Authorization: `Bearer ${key}` } });
  const ada = await context.newPage();
  await ada.goto(page.url());
  await ada.getByRole('button', { name: 'Accept' }).click();
  await expect(ada.getByRole('main')).not.toContainText(/\$|gpt-5/);
  await expect(region('Review')).toContainText(/Ada accepted this run.*Your note was not sent.*Add a test/);

  await go(page, 'Budget');
  await expect(page.getByRole('main')).toContainText("$0.0342 of agents' usage is unconverted");
  await page.getByRole('button', { name: 'Convert it' }).click();
  await page.getByLabel('One US dollar in EUR').fill('0,9');
  await confirm(page, 'Save rate');
  await expect(region('Cost per task')).toContainText(/Pay by card.*€0\.03\+ unpriced usage/);
  await expect(region("Agents' runs")).toContainText('1 of 1 reviewed run was accepted.');
  await go(page, 'Network');
  await expect(page.locator(`[data-actor="agent:${coder.keyId}"]`)).toContainText(
    /Coder \$0\.0342.*Idle \d+ calls/,
  );
});

test.describe('without agent-runs', () => {
  test.use({ serve: { args: ['--without', 'agent-runs'] } });

  test('the pages say that it is off, and show the rest', async ({ page, tutti }) => {
    await (await startSprint(tutti))('create-task', { title: 'Pay by card', sprintId: 1 });
    const asked: string[] = [];
    page.on('request', (request) => request.url().includes('/agent-runs/') && asked.push(request.url()));
    await page.goto('/board?task=TASK-1');
    await expect(page.getByRole('region', { name: 'History' })).toBeVisible();
    await go(page, 'Network');
    await go(page, 'Agents');
    await expect(page.getByRole('main')).toContainText('agent-runs is off');
    await page.goto('/settings?tab=agents');
    await expect(page.getByRole('main')).toContainText(/agent-runs is off.*No keys yet/);
    expect(asked).toEqual([]);
  });
});
