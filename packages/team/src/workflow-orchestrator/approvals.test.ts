import { describe, expect, it, vi } from 'vitest';
import { addTask, open } from './test/team.ts';

const ask = (message, more = {}) => ({ type: 'approval', message, ...more });
const NEVER = { type: 'condition', conditions: { go: true } };
const lastTrace = async (team, event) => (await team.events(event)).at(-1).traceId;

it('takes a decision only for the step that waits, and names who approved', async () => {
  const team = await open();
  const { waitingFor } = await team.byHand(
    [ask('Look at it?', { approver: 'ada' }), ask('Spend 900 dollars?')],
    'waiting',
  );
  const approval = { runId: 1, decision: 'approve', step: waitingFor.path };
  await team.decide('ada', approval);
  await vi.waitFor(async () => expect((await team.runs())[0].waitingFor?.path).toBe('1'));

  expect((await team.decide('owner', approval)).error).toMatchObject({ code: 'conflict', field: 'step' });

  expect(await team.runs()).toMatchObject([
    {
      waitingFor: { message: 'Spend 900 dollars?' },
      approvals: [{ step: '0', question: 'Look at it?', decision: 'approved', decidedBy: 'ada' }],
    },
  ]);
});

it.each([
  ['completed', 'completed', [addTask('A')]],
  ['failed', 'failed', [{ server: 'scrum-board', tool: 'get-task', arguments: { taskId: 9 } }]],
  ['stopped-by-condition', 'completed', [NEVER, addTask('A')]],
  ['stopped-by-condition', 'completed', [{ ...NEVER, fallback: [addTask('B')] }, addTask('A')]],
  ['completed', 'completed', [{ ...NEVER, fallback: [addTask('B')], afterFallback: 'continue' }]],
  ['declined', 'failed', [ask('Go?')]],
  ['declined', 'completed', [ask('Go?', { fallback: [addTask('B')] })]],
])('gives the outcome %s to a run whose status is %s', async (outcome, status, steps) => {
  const team = await open();
  if (outcome === 'declined') {
    await team.byHand(steps, 'waiting');
    await team.decide('owner', { runId: 1, decision: 'decline' });
  } else await team.byHand(steps, status);

  expect((await team.reaches(1, status)).outcome).toBe(outcome);
});

describe('an approval lapses', () => {
  const steps = [ask('Go?', { fallback: [addTask('Declined')] }), addTask('Approved')];
  async function expectLapsed(team, error) {
    expect(await team.reaches(1, 'cancelled')).toMatchObject({ outcome: 'lapsed', error });
    expect((await team.decide('owner', { runId: 1, decision: 'approve' })).ok).toBe(false);
    expect(await team.titles()).toEqual([]);
  }

  it('when its workflow is deleted', async () => {
    const team = await open();
    await team.byHand(steps, 'waiting');
    await team.call('delete-workflow', { workflowId: 1 });
    await team.call('restore-workflow', { workflowId: 1 });
    await expectLapsed(team, 'Its workflow was deleted.');
  });

  it('that would be asked only after its workflow is deleted', async () => {
    const team = await open();
    const late = { server: 'scrum-board', tool: 'get-story', arguments: { storyId: 1 }, retries: 1 };
    await team.byHand([late, ...steps], 'running');
    await vi.waitFor(async () => expect((await team.reaches(1, 'running')).steps[0].status).toBe('retrying'));
    await team.call('delete-workflow', { workflowId: 1 });
    await team.call('create-story', { title: 'Story' });
    await team.skip({ minutes: 1 });
    await expectLapsed(team, 'Its workflow was deleted.');
  });

  it.each([
    ['scrum:story-created', 'create-story', { title: 'Story' }],
    ['economics:budget-alert', 'log-cost', { category: 'Tea', amount: 85 }],
  ])('when the cause of its %s is taken back', async (triggerEvent, tool, args) => {
    const team = await open();
    await team.call('set-budget', { totalBudget: 100, thresholds: [80] });
    await team.create({ triggerEvent, steps });
    await team.call(tool, args);
    const { traceId } = await team.reaches(1, 'waiting');
    await team.call('revert', { traceIds: [traceId] });
    await expectLapsed(team, 'What set it off was taken back.');
  });

  it('when its start by hand is taken back', async () => {
    const team = await open();
    await team.byHand(steps, 'waiting');
    await team.call('revert', { traceIds: [await lastTrace(team, 'workflow:triggered')] });
    await expectLapsed(team, 'Its start was taken back.');
  });

  it('not while its cause stands', async () => {
    const team = await open();
    await team.create({ triggerEvent: 'scrum:story-created', steps });
    await team.call('create-story', { title: 'Story' });
    const { traceId } = await team.reaches(1, 'waiting');
    await team.call('update-story', { storyId: 1, title: 'Mine' });

    await team.call('revert', { traceIds: [traceId] });

    expect((await team.decide('owner', { runId: 1, decision: 'approve' })).ok).toBe(true);
  });
});
