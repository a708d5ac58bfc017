import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { defineServer, defineTool } from '@tutti/core';
import { readSpans, StorageError } from '@tutti/store';
import { createTestHarness } from '@tutti/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { workspace } from '../workspace/index.ts';
import { unmet } from './conditions.ts';
import { workflowOrchestrator } from './index.ts';
import { fill } from './templates.ts';
import { addTask, board, open, servers } from './test/team.ts';
import { nextRunOf } from './triggers.ts';

describe('a trigger', () => {
  it('runs the steps for later matching events only, within the trace of their cause', async () => {
    const team = await open();
    await team.call('create-story', { title: 'Old', storyPoints: 13 });
    await team.create({
      triggerEvent: 'scrum:story-*',
      triggerConditions: { 'after.storyPoints': { gte: 8 } },
      steps: [
        board('create-task', {
          title: 'Split {{payload.title}}',
          estimateMinutes: '{{payload.after.storyPoints}}',
        }),
        board('add-comment', { taskId: '{{steps.0.result.id}}', text: 'From {{run.workflow}}' }),
      ],
    });

    await team.call('create-story', { title: 'Small', storyPoints: 1 });
    await team.call('create-story', { title: '{{run.id}}', storyPoints: 8 });
    const { traceId } = await team.reaches(1, 'completed');

    expect(await team.runs()).toHaveLength(1);
    expect(await team.call('get-task', { taskId: 1 })).toMatchObject({
      title: 'Split {{run.id}}',
      estimateMinutes: 8,
      comments: [{ text: 'From Flow' }],
    });
    const [cause, effect] = [
      (await team.events('scrum:story-created')).at(-1),
      (await team.events('scrum:task-created'))[0],
    ];
    expect(effect).toMatchObject({
      traceId: cause.traceId,
      causeId: cause.id,
      actor: { id: 'owner', via: 'workflow' },
    });

    const spans = await readSpans(team.suite.store.db, { traceId, limit: 100 });
    const ancestry = (id) =>
      spans.filter((span) => span.id === id).flatMap((span) => [...ancestry(span.parentId), span.name]);
    expect(ancestry(effect.spanId)).toEqual([
      'create-story',
      'scrum:story-created',
      'Flow: create-task',
      'create-task',
    ]);
    const reactions = await readSpans(team.suite.store.db, { server: 'workflow-orchestrator', limit: 100 });
    expect(reactions.filter(({ kind }) => kind === 'reaction')).toHaveLength(1);
  });

  it('misses what happened while its workflow was off', async () => {
    const team = await open();
    await team.create({ triggerEvent: 'scrum:story-created', steps: [addTask('{{payload.title}}')] });

    for (const [active, title] of [
      [false, 'Missed'],
      [true, 'Seen'],
    ]) {
      await team.call('toggle-workflow', { workflowId: 1, active });
      await team.call('create-story', { title });
    }

    await team.reaches(1, 'completed');
    expect(await team.titles()).toEqual(['Seen']);
  });

  it('follows a schedule in its zone, and makes one run of the times that were missed', async () => {
    const team = await open();
    const { nextRunAt } = await team.create({
      schedule: { cron: '0 9 * * MON-FRI', timeZone: 'America/New_York' },
      steps: [addTask('On {{run.date}}')],
    });

    await team.skip({ days: 7 });

    await team.reaches(1, 'completed');
    expect(await team.titles()).toEqual(['On 2026-03-09']);
    // New York's clocks go forward on 8 March.
    expect([nextRunAt, (await team.call('get-workflow', { workflowId: 1 })).nextRunAt]).toEqual([
      '2026-03-02T14:00:00.000Z',
      '2026-03-09T13:00:00.000Z',
    ]);
    expect(() => nextRunOf({ schedule: { cron: '61 * * * *' } }, new Date())).toThrow('schedule.cron');
  });

  it.each([
    ['itself', [['scrum:task-created', [addTask('Again')]]], 5],
    [
      'another',
      [
        ['scrum:task-created', [board('create-story', { title: 'S' })]],
        ['scrum:story-created', [addTask('T')]],
      ],
      5,
    ],
    ['itself threefold', [['scrum:task-created', [addTask('A'), addTask('B'), addTask('C')]]], 101],
  ])('that a workflow causes through %s is stopped, with a reason', async (_way, workflows, most) => {
    const team = await open();
    for (const [triggerEvent, steps] of workflows) await team.create({ triggerEvent, steps });

    await team.call('create-task', { title: 'First' });

    await vi.waitFor(async () => {
      await team.settle();
      expect(new Set((await team.runs()).map(({ status }) => status))).toEqual(
        new Set(['completed', 'stopped']),
      );
    }, 25_000);
    const runs = await team.runs();
    expect(runs.filter(({ status }) => status === 'completed').length).toBeLessThanOrEqual(most);
    expect(runs.filter(({ status }) => status === 'stopped')).toMatchObject([
      { error: expect.stringContaining('which is the most') },
    ]);
  });

  it('that comes 600 times in a minute turns its workflow off', { timeout: 90_000 }, async () => {
    await using tutti = await createTestHarness({ servers: [workspace, workflowOrchestrator] });
    await tutti.call('create-workflow', {
      name: 'Busy',
      steps: [{ server: 'workspace', tool: 'list-people' }],
    });

    await Promise.all(Array.from({ length: 600 }, () => tutti.call('trigger-workflow', { workflowId: 1 })));

    expect(await tutti.call('trigger-workflow', { workflowId: 1 })).toMatchObject({ status: 'stopped' });
    expect(await tutti.call('get-workflow', { workflowId: 1 })).toMatchObject({
      active: false,
      stoppedReason: expect.stringContaining('600 times'),
    });
  });
});

describe('a step', () => {
  it('is taken up again, and not failed, if the database was away during its call', async () => {
    const run = vi.fn(async () => ({})).mockRejectedValueOnce(StorageError.from('the disk is full'));
    const shapes = { input: z.strictObject({}), output: z.object({}) };
    const tools = [defineTool({ name: 'save', description: 'Saves.', effect: 'adds', ...shapes, run })];
    const team = await open({
      servers: [...servers, defineServer({ name: 'shaky', description: 'Shaky.', tools })],
    });
    const { id: workflowId } = await team.create({ steps: [{ server: 'shaky', tool: 'save' }] });

    await team.call('trigger-workflow', { workflowId });
    await vi.waitFor(() => expect(team.logLines.join()).toContain('the disk is full'), 15_000);
    await team.skip({ seconds: 1 });

    expect((await team.reaches(1, 'completed')).steps).toMatchObject([{ attempts: 1 }]);
  });

  const missing = (more) => board('get-task', { taskId: 99 }, more);

  it('is retried, then falls back, and the run goes on with the fallback as its result', async () => {
    const team = await open();
    const fallback = [board('create-task', { title: 'Instead', description: '{{error.message}}' })];

    const run = await team.byHand(
      [missing({ retries: 2, retryDelaySeconds: 0, fallback }), addTask('After {{steps.0.result.id}}')],
      'completed',
    );

    expect(run.steps).toMatchObject([
      { path: '0', status: 'failed', attempts: 3 },
      { path: '0.0', result: { description: expect.stringContaining('TASK-99') } },
      { path: '1' },
    ]);
    expect(await team.titles()).toEqual(['Instead', 'After TASK-1']);
  });

  it('that fails with no fallback fails the run, which names it', async () => {
    const team = await open();

    const run = await team.byHand([addTask('Done'), missing(), addTask('Never')], 'failed');

    expect(run.error).toMatch(/^steps\[1\] \(get-task\): .*TASK-99/);
    expect(await team.titles()).toEqual(['Done']);
    expect(await team.events('workflow:failed')).toHaveLength(1);
  });

  it('that is a condition ends the run, or takes its other path', async () => {
    const team = await open();
    const steps = [
      { type: 'condition', conditions: { size: { gt: 5 } }, fallback: [addTask('Small')] },
      addTask('Large'),
    ];

    await team.byHand(steps, 'completed', { size: 3 });
    await team.byHand(steps, 'completed', { size: 8 });

    expect(await team.titles()).toEqual(['Small', 'Large']);
  });

  it('that is an approval waits for its person, and lapses', async () => {
    const team = await open();
    await team.call('add-person', { userId: 'bob' });
    const steps = [
      { type: 'approval', approver: 'ADA', message: 'Spend {{payload.sum}}?', timeoutSeconds: 3_600 },
      addTask('By {{steps.0.result.decidedBy}}'),
    ];
    const [first, second, third] = [
      await team.byHand(steps, 'waiting', { sum: 5, secret: 'x' }),
      await team.byHand(steps, 'waiting', { sum: 6 }),
      await team.byHand(steps, 'waiting', { sum: 7 }),
    ];

    expect(await (await team.as('ada')).call('get-workflow-run', { runId: first.id })).toMatchObject({
      waitingFor: { message: 'Spend 5?' },
      payload: {},
    });
    expect(await team.refusal('decide-workflow-step', { runId: first.id, decision: 'approve' })).toContain(
      'waits for a person',
    );
    expect(await team.decide('bob', { runId: first.id, decision: 'approve' })).toMatchObject({ ok: false });
    await team.decide('ada', { runId: first.id, decision: 'approve' });
    await team.decide('ada', { runId: second.id, decision: 'decline', note: 'Too much.' });
    await team.skip({ hours: 1 });

    await team.reaches(first.id, 'completed');
    expect((await team.reaches(second.id, 'failed')).error).toContain('Ada declined. Too much.');
    expect((await team.reaches(third.id, 'failed')).error).toContain('No one decided in time');
    expect(await team.titles()).toEqual(['By ada']);
  });

  it("has its author's rights as they are now, and only they or an admin touch the workflow", async () => {
    const team = await open();
    await team.call('add-person', { userId: 'bob' });
    const [ada, bob] = [await team.as('ada'), await team.as('bob')];
    const spend = { server: 'project-economics', tool: 'log-cost', arguments: { category: 'X', amount: 1 } };
    expect(await ada.refusal('create-workflow', { name: 'Spend', steps: [spend] })).toContain(
      'steps[0]: log-cost needs the role admin',
    );
    await ada.call('create-workflow', {
      name: 'Peek',
      triggerEvent: 'economics:cost-updated',
      steps: [addTask('Spent {{payload.totalSpent}}')],
    });

    await team.call('log-cost', { category: 'Licences', amount: 10 });
    expect((await team.reaches(1, 'failed')).error).toContain('{{payload.totalSpent}} has no value');
    for (const tool of ['trigger-workflow', 'get-workflow', 'delete-workflow'])
      expect(await bob.refusal(tool, { workflowId: 1 })).toContain("is ada's");

    await team.call('update-person', { userId: 'ada', role: 'viewer' });
    await team.call('trigger-workflow', { workflowId: 1, payload: { totalSpent: 1 } });
    expect((await team.reaches(2, 'failed')).error).toContain('needs the role member');
  });
});

it.each([
  [
    { steps: [addTask('A'), { server: 'scrum', tool: 'create-task' }] },
    'steps[1]: There is no server "scrum". Did you mean scrum-board?',
  ],
  [
    { steps: [board('create-tsak', {})] },
    'steps[0]: scrum-board has no tool "create-tsak". Did you mean create-task?',
  ],
  [
    { steps: [board('create-task', { titel: '{{payload.x}}' })] },
    'titel: is not an argument of this tool. Did you mean title?',
  ],
  [
    { steps: [board('create-task', { title: '{{payload.x}}', estimateMinutes: -1 })] },
    'steps[0]: estimateMinutes: must be at least 0',
  ],
  [{ steps: [addTask('{{steps.0.result.id}}')] }, 'that is not an earlier step'],
  [
    { steps: [addTask('A'), addTask('{{steps.0.result.idd}}')] },
    'the result of steps[0] has no "idd". Did you mean id?',
  ],
  [{ steps: [addTask('{{process.env}}')] }, 'a run has no "process"'],
  [
    { steps: [board('get-task', { taskId: 1 }, { fallback: [board('nope', {})] })] },
    'steps[0].fallback[0]: ',
  ],
  [{ steps: [{ conditions: { a: 1 } }] }, 'conditions has no meaning in a step of the type tool'],
  [
    { triggerEvent: 'economics:budget-alert', steps: [addTask('{{payload.projct}}')] },
    'Did you mean project?',
  ],
  [{ triggerEvent: 'economics:budget-alert', triggerConditions: { treshold: 80 } }, 'triggerConditions: '],
  [
    { triggerEvent: 'economics:budget-alert', triggerConditions: { threshold: { over: 80 } } },
    'triggerConditions.threshold',
  ],
  [{ triggerEvent: 'economics:budget-alret' }, 'Did you mean economics:budget-alert?'],
  [{ schedule: { cron: '0 0 30 2 *' } }, 'never comes'],
])('refuses to save %j', async (definition, message) => {
  await using tutti = await createTestHarness({ servers });

  expect(
    await tutti.refusal('create-workflow', { name: 'Flow', steps: [addTask('A')], ...definition }),
  ).toContain(message);
});

it('ships recipes that work as they are, given a webhook', async () => {
  const posts = [];
  const hook = createServer(
    (request, response) => void json(request).then((body) => response.end(String(posts.push(body)))),
  );
  await once(hook.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void hook.close());
  const address = `127.0.0.1:${hook.address().port}`;
  const team = await open({ host: { settings: { http: { allow: [address] } } } });
  const recipes = JSON.stringify((await team.call('list-workflow-recipes')).recipes);
  for (const recipe of JSON.parse(recipes.replace('https://hooks.example.com', `http://${address}`)))
    await team.create(recipe);

  await team.call('set-budget', { totalBudget: 100 });
  await team.call('log-cost', { category: 'Licences', amount: 85 });
  await team.publish('cicd:build-failed', { pipelineId: '7', branch: 'main', stage: 'test', error: 'red' });
  await team.publish('code:dependency-alert', {
    package: 'left-pad',
    severity: 'high',
    advisory: 'Pads right.',
  });
  await team.call('create-sprint', { name: 'Sprint 1', startDate: '2026-03-02', endDate: '2026-03-13' });
  await team.call('close-sprint', { sprintId: 1 });

  for (const runId of [1, 2, 3, 4]) await team.reaches(runId, 'completed');
  expect((await team.titles()).toSorted()).toEqual([
    'Fix the build on main',
    'Review the budget: 80% is spent',
  ]);
  expect((await team.call('get-backlog')).stories).toMatchObject([
    { title: 'Update left-pad', priority: 'high' },
  ]);
  expect(posts).toEqual([{ text: expect.stringContaining('## Sprint 1') }]);
});

it('shows what a workflow would do for a past event, and does none of it', async () => {
  const team = await open();
  await team.call('create-story', { title: 'Login', storyPoints: 3 });
  const [{ seq: eventSeq }] = await team.events('scrum:story-created');
  const workflow = {
    name: 'Flow',
    triggerEvent: 'scrum:story-created',
    steps: [
      addTask('Test {{payload.title}}'),
      board('get-task', { taskId: '{{steps.0.result.id}}' }),
      { type: 'condition', conditions: { title: 'Search' } },
      addTask('Never'),
    ],
  };

  expect((await team.call('dry-run-workflow', { workflow, eventSeq })).steps).toMatchObject([
    { verdict: 'would-run', arguments: { title: 'Test Login' } },
    { verdict: 'would-run', arguments: { taskId: '{{steps.0.result.id}}' } },
    { verdict: 'not-met' },
    { verdict: 'not-reached' },
  ]);
  expect(await team.call('dry-run-workflow', { workflow, eventSeq: 1 })).toMatchObject({ wouldStart: false });
  expect(await team.titles()).toEqual([]);
});

it('treats templates and conditions as data', () => {
  const data = { payload: { n: 5, list: ['a'], text: '{{payload.n}} $&', none: null } };

  expect(
    fill(
      {
        a: '{{ payload.n }}',
        b: 'x{{payload.text}}',
        c: ['{{payload.gone}}'],
        d: '{{payload.constructor}}',
        e: '{{payload.list}}!',
      },
      data,
    ),
  ).toEqual({
    a: 5,
    b: 'x{{payload.n}} $&',
    c: [],
    e: '["a"]!',
  });
  expect(
    unmet(
      { n: 5, list: { contains: 'a' }, none: { exists: false }, 'payload.n': { gt: 4, lte: 5, in: [5] } },
      data,
    ),
  ).toEqual([]);
  expect(unmet({ n: '5', gone: { lt: 1 }, none: { gte: 0 }, text: { gt: 1 } }, data)).toEqual([
    'n',
    'gone',
    'none',
    'text',
  ]);
});

it('starts each of many workflows once for each event, in the order of the events', async () => {
  const tutti = await open();
  const steps = [{ server: 'workspace', tool: 'list-projects' }];
  for (let count = 0; count < 12; count++) await tutti.create({ triggerEvent: 'scrum:task-created', steps });
  const { id } = await tutti.create({ triggerEvent: 'scrum:{task,story}-created', steps });

  await tutti.call('create-task', { title: 'Sets off all' });
  await tutti.call('create-story', { title: 'Sets off the last' });

  const started = (await tutti.events('workflow:triggered')).map(({ payload }) => payload.workflowId);
  expect(new Set(started).size).toBe(13);
  expect(started.slice(12)).toEqual([id, id]);
  const [task] = await tutti.events('scrum:task-created');
  expect((await tutti.events('workflow:triggered'))[12]).toMatchObject({
    traceId: task.traceId,
    causeId: task.id,
  });
});
