import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CLIENT, startIdentityProvider } from '../apps/server/test/peers/identity-provider.ts';
import { startTutti } from '../apps/server/test/tutti-process.ts';
import { enter, expect, test } from './fixtures.ts';

test('single sign-on lets in those who were added, and those of a named domain', async ({ browser }) => {
  const verified = (email: string, name?: string) => ({ email, name, email_verified: true });
  const accounts = {
    mia: verified('Mia@Partner.example'),
    heir: verified('mia@partner.example'),
    stranger: verified('sam@elsewhere.example'),
    unverified: { email: 'bo@partner.example', email_verified: false },
    newcomer: verified('mia@acme.example', 'Mia Novak'),
  };
  const provider = await startIdentityProvider(accounts);
  const oidc = {
    issuer: provider.issuer,
    clientId: CLIENT.client_id,
    name: 'Acme',
    domains: { 'acme.example': 'viewer' },
    passwords: false,
  };
  const tutti = await startTutti({
    env: { TUTTI_OIDC_CLIENT_SECRET: CLIENT.client_secret },
    prepare: (dataDir) => writeFile(join(dataDir, 'config.jsonc'), JSON.stringify({ oidc })),
  });
  provider.serve({ clients: [{ ...CLIENT, redirect_uris: [`${tutti.url}/signed-in`] }] });
  for (const userId of ['mia', 'bo'])
    await tutti.call('workspace', 'add-person', { userId, email: `${userId}@partner.example` });

  const context = await browser.newContext({ baseURL: tutti.url, timezoneId: 'Europe/Prague' });
  const page = await context.newPage();
  async function comeAs(account: string) {
    await context.clearCookies();
    await page.goto('/settings?tab=people');
    await page.getByRole('button', { name: 'Sign in with Acme' }).click();
    await enter(page.getByLabel('Account', { exact: true }), account);
  }
  async function personBehind(account: string) {
    await comeAs(account);
    await expect(page.getByRole('heading', { name: 'People' })).toBeVisible();
    return (await (await page.request.get('/api/me')).json()).person;
  }
  async function expectRefused(account: string, reason: string) {
    await comeAs(account);
    await expect(page.getByText(reason)).toBeVisible();
    expect((await page.request.get('/api/me')).status()).toBe(401);
  }

  try {
    expect(await personBehind('mia')).toMatchObject({ id: 'mia' });
    accounts.mia = verified('married@partner.example');
    expect(await personBehind('mia')).toMatchObject({ id: 'mia' });
    expect(await personBehind('newcomer')).toMatchObject({
      id: 'mia2',
      name: 'Mia Novak',
      role: 'viewer',
      timeZone: 'Europe/Prague',
    });

    await expectRefused('heir', 'has signed in here with another account');
    await expectRefused('stranger', 'No one here has the address sam@elsewhere.example');
    await expectRefused('unverified', 'no verified e-mail address');
    await expectRefused('', 'access_denied');
    await tutti.call('workspace', 'update-person', { userId: 'mia2', archived: true });
    await expectRefused('newcomer', 'Mia Novak is archived');

    await page.goto('/signed-in?code=stolen&state=guessed');
    await expect(page.getByText('began in another browser')).toBeVisible();
    const data = { name: 'mia', password: 'correct horse battery' };
    expect(await (await page.request.post('/api/session/password', { data })).text()).toContain('turned off');
    await page.goto('/');
    await expect(page.getByRole('button', { name: 'Sign in with Acme' })).toBeVisible();
    await expect(page.getByLabel('Password', { exact: true })).toBeHidden();
    await page.goto(tutti.link);
    await expect(page.getByRole('link', { name: 'Settings', exact: true })).toBeVisible();
  } finally {
    await context.close();
    await tutti.stop();
    provider[Symbol.dispose]();
  }
});
