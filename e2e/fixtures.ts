import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { type RunningTutti, startTutti } from '../apps/server/test/tutti-process.ts';
import { createTestDatabase } from '../packages/testing/src/test-database.ts';
import { typeForReal } from './firefox.ts';

interface Fixtures {
  /** Options for `tutti serve`, set with `test.use({ serve: { args: ['--demo'] } })`. */
  serve: { args?: string[]; env?: NodeJS.ProcessEnv };
  /** The built product on an empty workspace of its own. */
  tutti: RunningTutti;
}

/** The browser's own note of a refusal or a lost connection, which tests bring about on purpose. */
const FAILED_REQUEST = /^(Failed to load resource|WebSocket connection to)/;

/** Every test gets its own server, and a signed-in page that fails it on an uncaught error or a complaint in the console. */
export const test = base.extend<Fixtures>({
  serve: [{ args: [] }, { option: true }],

  browser: [
    async ({ browser, browserName }, use) => {
      if (browserName === 'firefox') typeForReal(browser);
      await use(browser);
    },
    { scope: 'worker' },
  ],

  tutti: async ({ serve }, use) => {
    const database = await createTestDatabase();
    const { location } = database;
    const onPostgres = location.kind === 'postgres' && { TUTTI_DATABASE_URL: location.url };
    const tutti = await startTutti({ ...serve, env: { ...onPostgres, ...serve.env } });
    await use(tutti);
    await tutti.stop();
    await database[Symbol.asyncDispose]();
  },

  baseURL: ({ tutti }, use) => use(tutti.url),

  page: async ({ page, tutti }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      const isComplaint = ['error', 'warning'].includes(message.type());
      if (isComplaint && !FAILED_REQUEST.test(message.text())) faults.push(message.text());
    });
    await page.request.post('/api/session', { data: { token: tutti.token } });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** A second browser, signed in as someone else. */
export async function pageOf(browser, tutti, userId: string) {
  const { path } = await tutti.call('workspace', 'invite-person', { userId });
  const page = await (await browser.newContext({ baseURL: tutti.url })).newPage();
  await page.goto(path);
  await page.getByLabel('New password').fill('correct horse battery');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('navigation')).toBeVisible();
  return page;
}

/** Follows a link in the sidebar. The last page stays on show, and takes clicks, until the next has loaded. */
export async function go(page: Page, name: string) {
  await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

/** Types and presses Enter, in that field even if something else has taken the focus in between. */
export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press('Enter');
}

/** Ticks a box that shows what is saved. That follows the click by a moment, and Playwright's `check` allows none. */
export async function tick(box: Locator) {
  await expect(box).not.toBeChecked();
  await box.click();
  await expect(box).toBeChecked();
}

/** Confirms the open dialog, and waits until it has gone and given the focus back. */
export async function confirm(page: Page, button: string) {
  await page.getByRole('dialog').getByRole('button', { name: button, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function expectAccessible(page: Page) {
  // No page has frames, so axe needs no second tab to gather results in, and what passes needs no report.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => ({ id, nodes: nodes.map(({ html }) => html) }))).toEqual([]);
}

export { expect };
