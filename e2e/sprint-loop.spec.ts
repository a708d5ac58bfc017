import { renameSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { test as base, confirm, enter, expect, expectAccessible, go } from './fixtures.ts';
import { card, dragBelow, expectCards, pile } from './planning.ts';
import { addCard, choose, region, topic } from './retro.ts';

const HOUR_MS = 3_600_000;

const test = base.extend<{ shiftClock: (ms: number) => void }>({
  shiftClock: async ({ browserName: _ }, use, info) => {
    const file = info.outputPath('shift');
    const shift = (ms: number) => {
      writeFileSync(`${file}.new`, String(ms));
      renameSync(`${file}.new`, file);
    };
    shift(0);
    await use(shift);
  },
  serve: ({ shiftClock: _ }, use, info) =>
    use({
      env: {
        CLOCK_SHIFT: info.outputPath('shift'),
        NODE_OPTIONS: `--import ${new URL('shifted-clock.js', import.meta.url).href}`,
      },
    }),
});

/** Each story has one task. Times are hours since the sprint's first midnight. */
const WORK = [
  { title: 'Checkout', points: 8, who: 'owner', added: 0, started: 10, done: 46 },
  { title: 'Receipts', points: 5, who: 'ada', added: 0, started: 11, done: 83 },
  { title: 'Refunds', points: 3, who: 'owner', added: 0, started: 58, done: Infinity },
  { title: 'Hotfix', points: 2, who: 'ada', added: 57, started: 59, done: 65 },
];
const DAYS = 4;

const pointsOf = (counts: (story: (typeof WORK)[number]) => boolean) =>
  WORK.filter(counts).reduce((sum, { points }) => sum + points, 0);

/** The figures behind a chart, without the first column's names. */
async function expectFigures(page: Page, chart: string, rows: number[][]) {
  await expect(region(page, chart).locator('td:not(:first-child)')).toHaveText(rows.flat().map(String));
}

test("two people take a sprint from planning to the retro's action on the next board", async ({
  page: owner,
  browser,
  tutti,
  shiftClock,
}) => {
  test.slow();
  await tutti.call('workspace', 'add-person', { userId: 'ada', name: 'Ada' });
  await using adasBrowser = await browser.newContext();
  const ada = await adasBrowser.newPage();
  await ada.goto(tutti.link);
  await owner.goto('/backlog');
  const pageOf = (who: string) => (who === 'ada' ? ada : owner);
  const board = (tool: string, input = {}) => tutti.call('scrum-board', tool, input);

  async function plan(index: number) {
    const { title, points, who } = WORK[index];
    await enter(owner.getByLabel('Add a story to Sprint 1'), title);
    await owner.getByRole('button', { name: `Points of STORY-${index + 1}` }).click();
    await owner.getByRole('menuitem', { name: `${points} points`, exact: true }).click();
    await expect
      .poll(() => board('get-story', { storyId: index + 1 }))
      .toMatchObject({ storyPoints: points });
    await board('create-task', { title: `Build ${title}`, storyId: index + 1, assignee: who });
  }

  async function move(index: number, name: string, status: string) {
    const page = pageOf(WORK[index].who);
    const title = `Build ${WORK[index].title}`;
    await dragBelow(page, card(page, title), pile(page, name));
    await expect.poll(() => board('get-task', { taskId: index + 1 })).toMatchObject({ status });
    // Until both boards show the move, their cards may still shift under the next pointer.
    for (const watcher of [owner, ada]) await expect(pile(watcher, name)).toContainText(title);
  }

  await test.step('they plan and start the sprint', async () => {
    await owner.getByRole('button', { name: 'New sprint' }).first().click();
    await confirm(owner, 'Create sprint');
    for (const index of [0, 1, 2]) await plan(index);
    await owner.getByRole('button', { name: 'Start sprint' }).click();
    await confirm(owner, 'Start sprint');
    await expect(region(ada, 'Active sprint')).toContainText('0 of 16 points done');
  });

  const { startDate } = (await board('get-sprint', { sprintId: 1 })).sprint;
  const at = (hour: number) => shiftClock(Date.parse(startDate) + hour * HOUR_MS - Date.now());

  await test.step('they work for four days, and a story is added on the third', async () => {
    for (const page of [owner, ada]) await go(page, 'Board');
    for (let hour = 1; hour < DAYS * 24; hour++) {
      for (const [index, { added, started, done }] of WORK.entries()) {
        if ([added, started, done].includes(hour)) at(hour);
        if (hour === started) await move(index, 'In progress', 'in_progress');
        if (hour === done) await move(index, 'Done', 'done');
        if (hour !== added) continue;
        await go(owner, 'Backlog');
        await plan(index);
        await go(owner, 'Board');
      }
    }
  });

  await test.step("Ada's standup is drafted for her", async () => {
    await ada.goto('/standup?person=ada');
    await expect(ada.getByLabel('Yesterday')).toHaveValue(/Finished TASK-2 Build Receipts/);
    await ada.getByRole('button', { name: 'Share standup' }).click();
    await expect(region(ada, 'Status report')).toContainText('Did: Finished TASK-2 Build Receipts');
  });

  await test.step('the sprint closes, and the next one starts', async () => {
    await owner.getByRole('button', { name: 'Close sprint' }).click();
    await choose(owner, 'Move unfinished work to', 'A new sprint, Sprint 2');
    await confirm(owner, 'Close sprint');
    await go(owner, 'Backlog');
    await owner.getByRole('button', { name: 'Start sprint' }).click();
    await confirm(owner, 'Start sprint');
  });

  await test.step('they hold the retro, and its action is on the next board', async () => {
    await go(owner, 'Retro');
    await go(ada, 'Retro');
    await choose(ada, 'Voting as', 'Ada');
    await addCard(ada, 'Sad', 'Refunds began too late');
    await region(owner, 'Suggestions')
      .getByRole('listitem')
      .filter({ hasText: 'The scope grew from 16 to 18' })
      .getByRole('button')
      .click();
    await expect(topic(ada, 'The scope grew')).toBeVisible();
    const vote = (page) => topic(page, 'Refunds began').getByRole('button', { name: /^Vote,/ });
    // Two quick clicks would be a double click, which counts once.
    await vote(ada).click();
    await vote(ada).press('Enter');
    await vote(owner).click();
    await expect(topic(owner, 'Refunds began')).toHaveText(/Ada.*1 yours3/);
    await expect(ada.getByText('4 of 6 votes left')).toBeVisible();

    await go(ada, 'Board');
    await topic(owner, 'Refunds began').getByRole('button', { name: 'Card options' }).click();
    await owner.getByRole('menuitem', { name: 'Agree on an action' }).click();
    await owner.getByLabel('What will we do?').fill('Start risky stories first');
    await choose(owner, 'Owner', 'Ada');
    await owner.getByLabel('Due').fill('2099-01-15');
    await confirm(owner, 'Add action');
    await expectCards(ada, 'To do', ['Start risky stories first']);
    await expect(region(owner, 'Actions')).toContainText('TASK-5 · Ada · Due 15 Jan 2099');

    await owner.getByRole('button', { name: 'Close retro' }).click();
    await confirm(owner, 'Close retro');
    await expect(owner.getByText('This retro closed on')).toBeVisible();
  });

  await test.step('Metrics has the figures that follow from WORK, even after the rest is finished', async () => {
    const dayEnds = Array.from({ length: DAYS }, (_, day) => (day + 1) * 24);
    const scopeAt = (hour: number) => pointsOf(({ added }) => added < hour);
    const doneAt = (hour: number) => pointsOf(({ done }) => done < hour);
    const tasksAt = (moment: 'added' | 'started' | 'done', hour: number) =>
      WORK.filter((task) => task[moment] < hour).length;
    const cycles = WORK.filter(({ done }) => done < Infinity)
      .toSorted((a, b) => a.done - b.done)
      .map(({ started, done }) => (done - started) / 24);
    const [, median, longest] = cycles.toSorted((a, b) => a - b);
    const end = DAYS * 24;

    await go(ada, 'Metrics');
    await choose(ada, 'Sprint shown', 'Sprint 1');
    await expectFigures(
      ada,
      'Cycle time',
      cycles.map((days) => [days]),
    );
    await expect(region(ada, 'Cycle time')).toContainText(
      `Median${median} days85th percentile${longest} days`,
    );

    at(end + 10);
    await board('update-task-status', { taskId: 3, status: 'done' });
    await expect(region(ada, 'Cycle time')).toContainText('Build Refunds');

    await expect(ada.getByText(`${doneAt(end)} of ${scopeAt(end)} points`)).toBeVisible();
    await expectFigures(
      ada,
      'Burndown',
      dayEnds.map((hour) => [scopeAt(hour) - doneAt(hour), scopeAt(hour)]),
    );
    await expectFigures(ada, 'Velocity', [[scopeAt(1), doneAt(end), cycles.length, cycles.length]]);
    await expectFigures(
      ada,
      'Cumulative flow',
      dayEnds.map((hour) => {
        const [added, started, done] = [
          tasksAt('added', hour),
          tasksAt('started', hour),
          tasksAt('done', hour),
        ];
        return [done, 0, 0, started - done, added - started];
      }),
    );
    await expect(region(ada, 'Forecast')).toContainText('a forecast needs two closed sprints');
    await ada.getByText('Up', { exact: true }).click();
    await expectFigures(
      ada,
      'Burn-up',
      dayEnds.map((hour) => [doneAt(hour), scopeAt(hour)]),
    );
    await expectAccessible(ada);
  });
});
