import type { Route } from '@playwright/test';
import { confirm, enter, expect, expectAccessible, test } from './fixtures.ts';
import { card, dragBelow, expectCards, handle, pile, press, startSprint } from './planning.ts';

async function withTasks(tutti, ...titles: string[]) {
  const board = await startSprint(tutti);
  for (const title of titles) await board('create-task', { title, sprintId: 1 });
  return board;
}

test('an empty board leads to a first sprint and a first task', async ({ page }) => {
  await page.goto('/board');
  await page.getByRole('button', { name: 'Create a sprint' }).click();
  await confirm(page, 'Create sprint');
  await expect(page.getByRole('button', { name: 'Close sprint' })).toBeVisible();
  await page.getByRole('button', { name: 'Add a task to In review' }).click();
  await page.getByLabel('Title', { exact: true }).fill('<img src=x onerror=alert(1)>');
  await page.getByLabel('Estimate').fill('30,5');
  await confirm(page, 'Create task');

  await expectCards(page, 'In review', ['<img src=x onerror=alert(1)>']);
  await expect(pile(page, 'In review')).toContainText('30h 30m');
});

test('cards move by mouse, by keyboard, and when an agent moves them', async ({ page, tutti }) => {
  const board = await withTasks(tutti, 'Alpha', 'Beta', 'Gamma');
  await board('set-wip-limit', { status: 'in_review', limit: 1 });
  await page.goto('/board');

  await dragBelow(page, card(page, 'Alpha'), pile(page, 'In progress'));
  await expectCards(page, 'In progress', ['Alpha']);

  await handle(page, 'Beta').focus();
  await press(page, 'ArrowDown');
  await expect(handle(page, 'Gamma')).toBeFocused();
  await press(page, 'Space', 'ArrowRight', 'ArrowUp');
  await expect(page.getByTestId('drag-announcement')).toHaveText('In progress, position 1 of 2.');
  await press(page, 'Space');
  await expectCards(page, 'In progress', ['Gamma', 'Alpha']);
  await expect(handle(page, 'Gamma')).toBeFocused();
  await press(page, 'Space', 'ArrowRight', 'Escape');
  await expect(page.getByTestId('drag-announcement')).toHaveText('The move was cancelled.');

  const agent = await tutti.agent();
  await agent('update-task-status', { taskId: 'TASK-2', status: 'done' });
  await expectCards(page, 'Done', ['Beta']);

  await page.getByRole('button', { name: 'WIP limit of In progress' }).click();
  await page.getByLabel('Most tasks at once').fill('1');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'In progress 2 / 1, over the limit' })).toBeVisible();
  expect((await board('sprint-board')).wipLimits).toEqual({ in_progress: 1, in_review: 1 });
  await page.reload();
  await expectCards(page, 'In progress', ['Gamma', 'Alpha']);
  await expectAccessible(page);
});

test('a drop under a filter keeps the order that was seen, and a swimlane assigns', async ({
  page,
  tutti,
}) => {
  await withTasks(tutti, 'Shown A', 'Hidden', 'Shown B', 'Shown C');
  await page.goto('/board');
  await page.getByLabel('Filter by text').fill('shown');
  await expectCards(page, 'To do', ['Shown A', 'Shown B', 'Shown C']);

  await dragBelow(page, card(page, 'Shown A'), card(page, 'Shown B'));
  await expectCards(page, 'To do', ['Shown B', 'Shown A', 'Shown C']);
  await page.reload();
  await expectCards(page, 'To do', ['Shown B', 'Shown A', 'Shown C']);

  await page.getByText('By person').click();
  await dragBelow(page, card(page, 'Shown C'), pile(page, 'Ada: In review'));
  await expect
    .poll(() => tutti.call('scrum-board', 'get-task', { taskId: 4 }))
    .toMatchObject({ assignee: 'ada', status: 'in_review' });
});

test("a dragged card stays among its story's", async ({ page, tutti }) => {
  const board = await withTasks(tutti, 'Loose');
  for (const title of ['One', 'Two']) await board('create-story', { title, sprintId: 1 });
  for (const [title, storyId] of [
    ['2a', 2],
    ['2b', 2],
    ['1a', 1],
  ])
    await board('create-task', { title, storyId });
  await page.goto('/board');
  await expectCards(page, 'To do', ['1a', '2a', '2b', 'Loose']);

  await dragBelow(page, card(page, '2a'), card(page, 'Loose'));
  await expectCards(page, 'To do', ['1a', '2b', '2a', 'Loose']);
  await board('move-story', { storyId: 2, position: 'top' });
  await expectCards(page, 'To do', ['2b', '2a', '1a', 'Loose']);
});

test('a move shows at once, and goes back with a message if it is refused', async ({ page, tutti }) => {
  await withTasks(tutti, 'Alpha');
  await page.goto('/board');
  const held = new Promise<Route>((resolve) => void page.route('**/move-task', resolve));

  await handle(page, 'Alpha').focus();
  await press(page, 'Space', 'ArrowRight', 'Space');
  await expectCards(page, 'In progress', ['Alpha']);
  await tutti.call('workspace', 'update-project', { archived: true });
  await (await held).continue();

  await expect(page.getByText('Apollo is archived')).toBeVisible();
  await expectCards(page, 'To do', ['Alpha']);
});

test('the panel edits, discusses, times and deletes a task', async ({ page, tutti }) => {
  const board = await withTasks(tutti, 'Alpha');
  await page.goto('/board');
  await card(page, 'Alpha').click();
  await expect(page).toHaveURL(/task=TASK-1/);
  const panel = page.getByRole('complementary', { name: 'TASK-1' });
  const field = (label: string) => panel.getByLabel(label, { exact: true });

  await enter(field('Title'), 'Omega');
  await enter(field('Estimate'), '2h');
  await enter(field('Add a link'), 'https://example.com/pull/1');
  await enter(field('Time to log today'), '1:30');
  await field('Write a comment').fill('Looks right');
  await field('Write a comment').press('ControlOrMeta+Enter');
  await page.getByRole('button', { name: 'Assignee of TASK-1' }).click();
  await page.getByRole('menuitem', { name: 'Ada' }).click();

  await expect(panel.getByText('1h 30m logged of 2h')).toBeVisible();
  await expect(panel.getByRole('link', { name: 'example.com/pull/1' })).toBeVisible();
  await panel.getByRole('article').getByText('Looks right').click();
  await field('Your comment').fill('Looks wrong');
  await field('Your comment').press('ControlOrMeta+Enter');
  await expect
    .poll(() => tutti.call('scrum-board', 'get-task', { taskId: 1 }))
    .toMatchObject({ comments: [{ text: 'Looks wrong' }] });
  await expect(panel.getByRole('region', { name: 'History' })).toContainText('Owner assigned it to Ada');
  await expectAccessible(page);

  const { version } = await board('get-task', { taskId: 1 });
  await field('Due').focus();
  await page.keyboard.type('05052027');
  await press(page, 'Enter');
  await expect
    .poll(() => board('get-task', { taskId: 1 }))
    .toMatchObject({ dueDate: '2027-05-05', version: version + 1 });

  await panel.getByRole('button', { name: 'Delete task' }).click();
  await expectCards(page, 'To do', []);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectCards(page, 'To do', ['Omega']);
});

test('a column of more than a page draws few cards, and scrolls to its last', async ({ page, tutti }) => {
  const board = await startSprint(tutti);
  const add = (title: string) => board('create-task', { title, sprintId: 1 });
  for (let batch = 0; batch < 21; batch++) await Promise.all(Array.from({ length: 50 }, () => add('Card')));
  await add('Last');
  await page.goto('/board');

  await expect(page.getByRole('heading', { name: 'To do 1,051' })).toBeVisible();
  expect(await pile(page, 'To do').getByRole('listitem').count()).toBeLessThan(50);
  await pile(page, 'To do').evaluate((list) => list.scrollIntoView({ block: 'end' }));
  await expect(card(page, 'Last')).toBeInViewport();

  await page.goto('/list');
  await expect(page.getByRole('heading', { name: 'To do 1,051' })).toBeVisible();
  expect(await pile(page, 'Tasks').getByRole('listitem').count()).toBeLessThan(60);
  await press(page, 'ControlOrMeta+a');
  await expect(page.getByText('Select at most 1,000')).toBeVisible();
  await pile(page, 'Tasks').evaluate((list) => list.scrollIntoView({ block: 'end' }));
  await expect(card(page, 'Last')).toBeInViewport();
});

test.describe('without time-tracking', () => {
  test.use({ serve: { args: ['--without', 'time-tracking'] } });

  test('a link opens a task that is not on the board, and says what is missing', async ({ page, tutti }) => {
    await tutti.call('scrum-board', 'create-task', { title: 'In the backlog' });
    await page.goto('/board?task=TASK-1');

    await expect(page.getByLabel('Title', { exact: true })).toHaveValue('In the backlog');
    await expect(page.getByText('time-tracking is off')).toBeVisible();
  });
});
