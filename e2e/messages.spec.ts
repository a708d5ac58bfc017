import { startTutti } from '../apps/server/test/tutti-process.ts';
import { startMailServer } from '../packages/testing/src/test-mail-server.ts';
import { startReceiver } from '../packages/testing/src/test-receiver.ts';
import { confirm, expect, expectAccessible, test as withTutti } from './fixtures.ts';

const test = withTutti.extend<{ post: Awaited<ReturnType<typeof startMailServer>> }>({
  post: async ({ serve: _ }, use) => {
    const post = await startMailServer();
    await use(post);
    await post[Symbol.asyncDispose]();
  },
  tutti: async ({ post }, use) => {
    const tutti = await startTutti({ env: { TUTTI_SMTP_URL: post.url } });
    await use(tutti);
    await tutti.stop();
  },
});

test('a colleague comes in by e-mail, and resets a forgotten password', async ({
  page,
  browser,
  tutti,
  post,
}) => {
  await tutti.call('workspace', 'add-person', { userId: 'mia', name: 'Mia', email: 'mia@example.com' });
  await page.goto('/settings?tab=people');
  await page.getByRole('button', { name: 'Invite Mia' }).click();
  await expect(page.getByText('An e-mail is on its way to mia@example.com.')).toBeVisible();

  const mia = await (await browser.newContext()).newPage();
  async function choosePassword(letter: number, password: string) {
    await expect.poll(() => post.letters.length).toBe(letter);
    await mia.goto(/http\S+/.exec(post.letters[letter - 1].text)[0]);
    await mia.locator('input[autocomplete=new-password]').fill(password);
    await mia.getByRole('button', { name: 'Save and sign in' }).click();
    await expect(mia.getByRole('navigation').first()).toBeVisible();
  }
  await choosePassword(1, 'correct horse battery');

  await mia.context().clearCookies();
  await mia.reload();
  await mia.getByRole('button', { name: 'Forgot your password?' }).click();
  await mia.getByLabel('E-mail or handle').fill('mia@example.com');
  await mia.getByRole('button', { name: 'Send the link' }).click();
  await expect(mia.getByRole('heading', { name: 'Look in your mail' })).toBeVisible();
  await choosePassword(2, 'another few good words');
  await mia.context().close();
});

test('an admin adds a webhook, sees why it fails, and sends again', async ({ page, tutti }) => {
  const receiver = await startReceiver();
  await page.goto('/settings?tab=webhooks');
  await page.getByRole('button', { name: 'Add webhook' }).click();
  await page.getByLabel('URL').fill(receiver.url);
  await page.getByRole('combobox', { name: 'Events' }).fill('workspace:project-created');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ledger');
  await page.getByRole('dialog').getByRole('button', { name: 'Add webhook' }).click();
  await expect(page.getByText(/^whsec_/)).toBeVisible();
  await confirm(page, 'Done');

  Object.assign(receiver, { status: 503, answer: 'down for repairs' });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  await expect(page.getByText('The receiver answered 503: down for repairs.')).toBeVisible();
  await expectAccessible(page);

  receiver.status = 200;
  await page.getByRole('button', { name: 'Retry now' }).click();
  await expect(page.getByText('Last delivered')).toBeVisible();
  await expect(page.getByText('Failing', { exact: true })).toBeHidden();
  receiver[Symbol.dispose]();
});
