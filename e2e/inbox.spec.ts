import type { Page } from '@playwright/test';
import { hire } from './crew.ts';
import { expect, expectAccessible, go, test } from './fixtures.ts';
import { startSprint } from './planning.ts';

const rows = (page: Page) => page.getByRole('list', { name: 'Items' }).getByRole('link');
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('two people and an agent keep each other told', async ({ page, browser, tutti }) => {
  const board = await startSprint(tutti);
  await board('create-task', { title: 'Pay by card', sprintId: 1 });
  const { path } = await tutti.call('workspace', 'invite-person', { userId: 'ada' });
  await using context = await browser.newContext();
  const ada = await context.newPage();
  await ada.goto(path);
  await ada.getByLabel('New password').fill('correct horse battery');
  await ada.keyboard.press('Enter');
  await expect(region(ada, 'Activity')).toContainText('Nothing new since you were here');

  await test.step('a mention is completed, and shows on her Overview', async () => {
    await page.goto('/board?task=TASK-1');
    const box = page.getByLabel('Write a comment');
    await box.pressSequentially('Which cards, @a');
    await expect(page.getByRole('option', { name: 'Ada' })).toBeVisible();
    await box.press('Enter');
    await expect(box).toHaveValue('Which cards, @ada ');
    await box.press('ControlOrMeta+Enter');
    await board('create-task', { title: 'Refunds', assignee: 'ada', dueDate: '2020-01-01' });

    await expect(ada).toHaveTitle('(2) Overview · Tutti');
    await expect(region(ada, 'For you')).toContainText('Owner mentioned you');
    await expect(region(ada, 'My work')).toContainText(/Due · 1.*Refunds.*Was due/);
    await ada.reload();
    await expect(region(ada, 'Activity')).toContainText(/Since you were here.*1 task added, 1 comment\./);
    await ada.getByRole('button', { name: 'Mark as seen' }).click();
    await expect(region(ada, 'Activity')).toContainText('Nothing new');
  });

  await test.step('she snoozes one item and replies to the other, by keyboard', async () => {
    await go(ada, 'Inbox');
    await expect(rows(ada)).toHaveText([/Refunds.*assigned you/, /Pay by card.*Which cards/]);
    await ada.keyboard.press('j');
    await expect(ada).toHaveTitle('(1) Inbox · Tutti');
    await ada.keyboard.press('h');
    await expect(ada.getByRole('menuitem', { name: 'In an hour' })).toBeFocused();
    await ada.keyboard.press('Enter');
    await expect(rows(ada)).toHaveText([/Pay by card/]);
    await expect(ada.getByLabel('Write a comment')).toBeVisible();
    await expect(ada).toHaveTitle('Inbox · Tutti');
    await expectAccessible(ada);
    await ada.keyboard.press('r');
    await ada.keyboard.type('Visa, just now');
    await ada.keyboard.press('ControlOrMeta+Enter');
    await expect(page).toHaveTitle('(1) Board · Tutti');
    await ada.keyboard.press('Escape');
    await ada.keyboard.press('u');
    await expect(ada).toHaveTitle('(1) Inbox · Tutti');
  });

  await test.step("she answers an agent's question in place, and he decides its approval for her", async () => {
    const coder = await hire(tutti, 'Coder', 'ada');
    const rule = { keyId: coder.keyId, approvalFor: ['scrum-board/delete-task'] };
    await tutti.call('agent-runs', 'update-agent', rule);
    const { id: questionId } = await coder.run('ask-person', {
      question: 'Which gateway?',
      options: ['Adyen'],
    });
    await rows(ada).filter({ hasText: 'Which gateway?' }).click();
    await ada.getByRole('button', { name: 'Adyen' }).click();
    expect(await coder.run('wait-for-answer', { questionId })).toMatchObject({ answer: 'Adyen' });

    await coder.board('delete-task', { taskId: 1 });
    await rows(ada).filter({ hasText: 'needs your approval' }).click();
    await expect(ada.getByRole('button', { name: 'Decline' })).toBeVisible();
    await tutti.call('agent-runs', 'answer-question', { questionId: 2, answer: 'Approve' });
    await expect(ada.getByText('This no longer needs you.')).toBeVisible();
    // The task is deleted now, and with it what both were told of it.
    await expect(rows(ada)).toHaveCount(2);
    await expect(page).toHaveTitle('Board · Tutti');
  });
});
