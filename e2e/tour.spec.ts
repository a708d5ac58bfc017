import { fillAwkwardly, MARKUP } from './awkward-workspace.ts';
import { expect, expectAccessible, go, test } from './fixtures.ts';

test.use({ colorScheme: 'dark', viewport: { width: 390, height: 844 } });

/** Each page, and a part of it that shows what people have typed. */
const PAGES = {
  Overview: 'Active sprint',
  Agents: 'At work',
  Board: 'To do',
  Backlog: 'Stories in 2',
  Standup: "The team's day",
  Retro: 'Actions',
  Time: 'Entries',
  Budget: 'Direct costs',
  Metrics: 'Cycle time',
  Events: 'Events, newest first',
  Traces: 'traces',
  Workflows: 'Waiting for a person',
  Settings: 'Projects',
};

test('markup stays text, and long text fits a phone, on every page that shows it', async ({
  page,
  tutti,
}) => {
  test.slow();
  await fillAwkwardly(tutti);
  await page.goto('/');

  for (const [name, part] of Object.entries(PAGES)) {
    await test.step(name, async () => {
      await page.getByRole('button', { name: 'Menu', exact: true }).click();
      await go(page, name);
      await expect(page.locator(`:is(section, ul, ol)[aria-label*="${part}"]`).first()).toContainText(MARKUP);
      await expect(page.locator('img[src="x"]')).toHaveCount(0);
      const overflows = () =>
        page
          .locator('html, [data-layout]')
          .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
      await expect.poll(overflows).toBe(false);
      await expectAccessible(page);
    });
  }
});
