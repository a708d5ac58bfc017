import { expect, expectAccessible, go, test } from './fixtures.ts';

test('a workflow built in the editor turns an alert into a task, whose "Why?" leads back to the call', async ({
  page,
  tutti,
}) => {
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 100 });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 90 });
  await tutti.call('scrum-board', 'create-task', { title: 'Pay by card' });
  const field = (name: string) => page.getByLabel(name, { exact: true });

  await test.step('a person builds it', async () => {
    await page.goto('/workflows');
    await page.getByRole('button', { name: 'New workflow' }).click();
    await field('Name').fill('Budget watch');
    await field('Event').first().fill('budget-al');
    await page.getByRole('option', { name: 'economics:budget-alert' }).click();
    await page.getByRole('button', { name: 'Add a test' }).click();
    await field('Field').first().fill('threshold');
    await field('Test').selectOption('is at least');
    await field('Value').first().fill('80');
    await page.getByRole('button', { name: 'Add a tool' }).click();
    await field('Server').selectOption('scrum-board');
    await field('Tool').selectOption('create-task');
    await field('arguments.title').fill('Review {{payload.treshold}}%');
    await page.getByRole('button', { name: 'Save workflow' }).click();
    await expect(page.getByRole('alert')).toContainText('treshold');

    await field('arguments.title').fill('Review {{payload.threshold}}%');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save workflow' }).click();
    await expect(page.getByRole('switch', { name: 'Budget watch is on' })).toBeChecked();
  });

  await test.step("an agent's log-time sets it off", async () => {
    const agent = await tutti.agent('Claude Code');
    await agent('log-time', { taskId: 1, durationMinutes: 60 });
    await expect(page.getByRole('region', { name: 'Runs' })).toContainText('Budget watch completed');
  });

  await test.step('an edit is tried against that alert, and saved', async () => {
    await page.getByRole('button', { name: 'Edit Budget watch' }).click();
    await page.getByRole('button', { name: /create-task/ }).click();
    await field('arguments.title').fill('Look at {{payload.threshold}}%');
    await page.getByRole('button', { name: 'Add an approval' }).click();
    await field('Question').fill('Make a task?');
    await page.getByRole('button', { name: 'Move earlier' }).click();
    await go(page, 'Board');
    await page.goBack();
    await page.reload();
    await tutti.call('workflow-orchestrator', 'update-workflow', { workflowId: 1, description: 'Theirs' });
    await expect(field('Description')).toHaveValue('Theirs');
    await page.getByRole('button', { name: 'Dry run' }).click();
    await expect(field('Past event')).toBeVisible();
    await page.getByRole('button', { name: 'Try it' }).click();
    await expect(page.getByRole('dialog')).toContainText('Look at 80%');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Save workflow' }).click();
    await expect
      .poll(() => tutti.call('workflow-orchestrator', 'get-workflow', { workflowId: 1 }))
      .toMatchObject({
        description: 'Theirs',
        triggerConditions: { threshold: { gte: 80 } },
        steps: [{ message: 'Make a task?' }, { arguments: { title: 'Look at {{payload.threshold}}%' } }],
      });
  });

  await test.step('the task leads back to the call, in the trace and on the graph', async () => {
    await go(page, 'Backlog');
    await page.getByText('Review 80%').click();
    await page.getByRole('complementary').getByRole('link', { name: 'Why?' }).click();
    const root = page.locator('[data-span="call"]').first();
    await expect(root).toContainText('log-time on time-tracking');
    await expect(root).toContainText('Claude Code');
    await expect(page.getByRole('region', { name: 'Waterfall' })).toContainText('Budget watch: create-task');

    await page.getByRole('link', { name: 'Show on the graph' }).click();
    await expect(page.locator('[data-server="workflow-orchestrator"]')).toHaveAttribute('data-lit');
    await expect(page.locator('[data-server="regex-builder"]')).not.toHaveAttribute('data-lit');
  });

  await test.step('a replay counts it all again, and adds nothing to the log', async () => {
    const { head } = await tutti.get('/api/events');
    const edge = page.locator('[data-edge="call"][data-from="workflow-orchestrator"][data-to="scrum-board"]');
    await page.getByLabel('Place in history').fill('0');
    await expect(edge).toHaveText('0');
    await edge.click();
    const panel = page.getByRole('complementary', { name: 'Details' });
    await expect(panel).toContainText('create-task0');
    await expect(panel).toContainText('None lately.');
    await page.getByLabel('Speed').selectOption('1000');
    await page.getByRole('button', { name: 'Play history' }).click();
    await expect(edge).toHaveText('1');
    await expect(panel).toContainText('create-task1');
    expect(await tutti.get('/api/events')).toMatchObject({ head });
  });
});

test('a double click approves one step, and the run names who did', async ({ page, tutti }) => {
  await tutti.call('workflow-orchestrator', 'create-workflow', {
    name: 'Release',
    steps: ['Ship it?', 'Spend 900 dollars?'].map((message) => ({ type: 'approval', message })),
  });
  await page.goto('/workflows');
  await page.getByRole('button', { name: 'Run Release' }).click();

  const waiting = page.getByRole('region', { name: 'Waiting for a person' });
  const runs = page.getByRole('region', { name: 'Runs' });
  await expect(waiting).toContainText('Ship it?');
  await expect(runs).toContainText('awaiting approval');
  await waiting.getByRole('button', { name: 'Approve' }).dblclick({ delay: 120 });
  await expect(waiting).toContainText('Spend 900 dollars?');
  await page.reload();
  await waiting.getByRole('button', { name: 'Decline' }).click();

  await expect(runs).toContainText('Release declined');
  await expect(runs).toContainText('approved by Owner');
  await expect(waiting).toBeHidden();
});

test("of an agent's twenty wrong changes, undo keeps only the one that a person has edited", async ({
  page,
  tutti,
}) => {
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 1000 });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 100 });
  const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  for (const id of ids) await tutti.call('scrum-board', 'create-task', { title: `Task ${id}` });
  const budget = () => tutti.call('project-economics', 'get-budget-status');

  const agent = await tutti.agent('Claude Code');
  for (const taskId of ids) await agent('update-task', { taskId, title: 'Wrong' });
  for (const taskId of ids.slice(1)) await agent('log-time', { taskId, durationMinutes: 30 });
  await agent('set-budget', { projectName: 'Apollo', totalBudget: 5000 });
  await tutti.call('scrum-board', 'update-task', { taskId: 1, title: 'Mine' });
  expect(await budget()).toMatchObject({ totalBudget: 5000, totalSpent: 450 });

  await page.goto('/traces');
  await page.getByLabel('Outcome').selectOption('Led to events');
  await page.getByLabel('Agent').first().fill('claude code');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: '20 traces' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Select all' }).click();
  await page.getByRole('button', { name: 'Take back…' }).click();
  const listed = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  await expect(listed('Will be taken back')).toHaveCount(19);
  await expect(listed('Will be left alone')).toHaveText([/TASK-1 has been changed since/]);
  await page.getByRole('dialog').getByRole('button', { name: 'Take back' }).click();

  await expect.poll(budget).toMatchObject({ totalBudget: 1000, totalSpent: 0 });
  const tasks = await Promise.all(ids.map((taskId) => tutti.call('scrum-board', 'get-task', { taskId })));
  expect(tasks.map(({ title }) => title)).toEqual(['Mine', ...ids.slice(1).map((id) => `Task ${id}`)]);
  await expect(page.getByText('Taken back', { exact: true })).toHaveCount(19);

  await go(page, 'Traces');
  await expect(page.getByLabel('Agent').first()).toHaveValue('');
});

test('"Why?" on a cost and on a time entry opens the call that made it', async ({ page, tutti }) => {
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 1000 });
  await tutti.call('project-economics', 'log-cost', { category: 'hosting', amount: 5, description: 'Disk' });
  await tutti.call('scrum-board', 'create-task', { title: 'Pay by card' });
  await tutti.call('time-tracking', 'log-time', { taskId: 1, durationMinutes: 30 });

  for (const [path, tool] of [
    ['/budget', 'log-cost'],
    ['/time', 'log-time'],
  ] as const) {
    await page.goto(path);
    await page.getByRole('button', { name: 'Why?' }).click();
    await expect(page.locator('[data-span="call"]').first()).toContainText(tool);
  }
});

test('Select all reaches past the rows on show', async ({ page, tutti }) => {
  const agent = await tutti.agent('Claude Code');
  for (let entry = 0; entry < 40; entry++) {
    await agent('log-time', { activity: 'Review', durationMinutes: 5 });
    await Promise.all([agent('list-timers'), agent('list-timers')]);
  }

  await page.goto('/traces?agent=Claude Code');
  await page.getByRole('button', { name: 'Select all' }).click();
  await page.getByRole('button', { name: 'Take back…' }).click();

  const lines = page.getByRole('region', { name: 'Will be taken back' }).getByRole('listitem');
  await expect(lines).toHaveCount(40);
  await expect(lines.first()).toContainText('Owner, through Claude Code, logged 0:05 on Review');
});

test("a condition's values are offered, a wrong one is refused, and two people's edits meet", async ({
  page,
  tutti,
}) => {
  const field = (name: string) => page.getByLabel(name, { exact: true }).first();
  await tutti.call('workflow-orchestrator', 'create-workflow', {
    name: 'Watch',
    triggerEvent: 'scrum:task-updated',
    triggerConditions: { newStatus: 'blocked' },
    steps: [{ type: 'approval' }],
  });
  await page.goto('/workflows?edit=WORKFLOW-1');

  await field('Value').fill('Done');
  await page.getByRole('button', { name: 'Save workflow' }).click();
  await expect(page.getByRole('alert')).toContainText('newStatus is never "Done"');
  await field('Value').click();
  await page.getByRole('option', { name: 'done' }).click();

  await field('Name').fill('Mine');
  await tutti.call('workflow-orchestrator', 'update-workflow', { workflowId: 1, name: 'Theirs' });
  await page.getByRole('button', { name: 'Use theirs' }).click();
  await page.getByRole('button', { name: 'Save workflow' }).click();

  await expect
    .poll(() => tutti.call('workflow-orchestrator', 'get-workflow', { workflowId: 1 }))
    .toMatchObject({ name: 'Theirs', triggerConditions: { newStatus: { eq: 'done' } } });
});

test('"Why?" on an alert shows the call that raised it, in a trace that two calls share', async ({
  page,
  tutti,
}) => {
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 100 });
  for (const [category, amount] of [
    ['Tea', 1],
    ['Yacht', 85],
  ]) {
    await tutti.request('/api/tools/project-economics/log-cost', {
      method: 'POST',
      body: JSON.stringify({ category, amount }),
      headers: { traceparent: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01` },
    });
  }

  await page.goto('/budget');
  await page.getByRole('link', { name: 'Why?' }).first().click();

  await expect(page.getByRole('region', { name: 'Arguments of log-cost' })).toContainText('Yacht');
});

test("a member is offered no control on someone else's workflow", async ({ page, tutti }) => {
  await tutti.call('workflow-orchestrator', 'create-workflow', {
    name: 'Release',
    steps: [{ type: 'approval' }],
  });
  await tutti.call('workspace', 'add-person', { userId: 'mia' });
  const { path } = await tutti.call('workspace', 'invite-person', { userId: 'mia' });
  await page.context().clearCookies();
  await page.goto(path);
  await page.getByLabel('New password').fill('correct horse battery');
  await page.keyboard.press('Enter');

  await go(page, 'Workflows');

  const list = page.getByRole('region', { name: "The team's workflows" });
  await expect(list).toContainText('Release');
  await expect(list.locator('button, input')).toHaveCount(0);
});
