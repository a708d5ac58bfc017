import {
  deliveryOf,
  pullRequestOf,
  runOf,
} from '../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { expect, expectAccessible, pageOf, test } from './fixtures.ts';
import { card, expectCards, startSprint } from './planning.ts';

const SECRET = 'shared with GitHub';
test.use({ serve: { env: { TUTTI_GITHUB_WEBHOOK_SECRET: SECRET } } });

test('two people find work, share a filter, and watch a pull request move a task', async ({
  page,
  browser,
  tutti,
}) => {
  const board = await startSprint(tutti);
  await board('create-story', { title: 'Billing', sprintId: 1 });
  await board('create-task', { title: 'Send the invoice', storyId: 1, labels: ['bug'] });
  await board('create-task', { title: 'Pay by card', sprintId: 1 });
  await board('add-comment', { storyId: 1, text: 'The café wants <b>invoices</b> by post' });
  await tutti.call('workspace', 'create-project', { name: 'Zeus' });
  await board('create-task', { title: 'Secret invoice', projectName: 'Zeus' });
  await tutti.call('workspace', 'add-person', { userId: 'mia', projects: ['Apollo'] });
  const mia = await pageOf(browser, tutti, 'mia');

  async function search(who: typeof page, text: string) {
    await who.getByRole('button', { name: 'Search', exact: true }).click();
    await who.getByPlaceholder('Search work, pages and tools').fill(text);
    return who.getByRole('group', { name: 'Work' }).getByRole('option');
  }
  await page.goto('/board?project=PROJECT-1');
  await expect(await search(page, 'invoices')).toContainText([
    'Secret invoiceZeus · TASK-3',
    'Send the invoice',
    'Billing',
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const found = await search(mia, 'invoices');
  await expect(found).toContainText(['Send the invoice', 'The café wants <b>invoices</b> by post']);
  await expect(found.locator('mark')).toHaveText(['invoice', 'invoices']);
  await board('update-task', { taskId: 2, description: 'Then make an invoice.' });
  await expect(found).toHaveCount(3);
  await found.filter({ hasText: 'café' }).click();
  await expect(mia.getByRole('complementary', { name: 'STORY-1' })).toContainText('by post');

  await mia.goto('/board');
  await mia.getByRole('button', { name: 'Saved filters' }).click();
  await page.goto('/board?project=PROJECT-1&label=bug');
  await page.getByRole('button', { name: 'Saved filters' }).click();
  await page.getByLabel('Save this view as').fill('Bugs');
  await page.getByLabel('Share with the project').check();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(mia.getByRole('button', { name: 'Delete Bugs' })).toHaveCount(0);
  await mia.getByRole('button', { name: /^Bugs Board · shared by/ }).click();
  await expectCards(mia, 'To do', ['Send the invoice']);

  await page.getByRole('button', { name: 'Saved filters' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete Bugs' }).click();
  await page
    .getByRole('status')
    .filter({ hasText: 'Deleted Bugs' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(page.getByRole('button', { name: 'Stop sharing Bugs' })).toBeVisible();

  const deliver = (event: string, payload: object) =>
    fetch(`${tutti.url}/api/hooks/github`, deliveryOf(event, payload, SECRET));
  const pullRequest = (action: string, state: string, minute: number) =>
    deliver('pull_request', {
      action,
      pull_request: pullRequestOf(7, 'TASK-1 Mail it as a PDF', state, minute),
    });
  await page.goto('/board?project=PROJECT-1&task=TASK-1');
  await pullRequest('opened', 'open', 1);
  await deliver('workflow_run', {
    action: 'completed',
    workflow_run: runOf(1, 'failure', { head_sha: 'head-7' }),
  });
  await expectCards(mia, 'In review', ['Send the invoice']);
  await expect(card(mia, 'Send the invoice').getByRole('img', { name: 'Checks failed' })).toBeVisible();
  const listed = page.getByRole('list', { name: 'Pull requests' });
  await expect(listed.getByRole('link', { name: '#7 TASK-1 Mail it as a PDF' })).toHaveAttribute(
    'href',
    /pull\/7$/,
  );
  await expect(listed.getByRole('img', { name: 'CI failed' })).toBeVisible();
  await expectAccessible(page);

  await pullRequest('closed', 'merged', 2);
  await expectCards(mia, 'Done', ['Send the invoice']);
  await page.getByRole('button', { name: 'Unlink acme/shop#7' }).click();
  await expectCards(mia, 'In review', ['Send the invoice']);
  await page
    .getByRole('status')
    .filter({ hasText: 'Unlinked' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expectCards(mia, 'Done', ['Send the invoice']);
  await mia.context().close();
});
