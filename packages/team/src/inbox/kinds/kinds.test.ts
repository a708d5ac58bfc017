import { runTasks } from '@tutti/core';
import { describe, expect, it, vi } from 'vitest';
import { projectEconomics } from '../../project-economics/index.ts';
import { workflowOrchestrator } from '../../workflow-orchestrator/index.ts';
import { openOffice } from '../test/office.ts';

describe('an agent', () => {
  it("has an inbox that is not its person's, and hears of none of its own acts", async () => {
    const { tutti, ada, bo, hire } = await openOffice();
    const coder = await hire();
    await bo.call('create-task', { title: 'Refunds', agent: 'coder' });
    await ada.say('@coder what do you think?');
    await coder.say('I agree, says @coder');
    await tutti.settle();
    await tutti.call('set-agent-handle', { id: 1, handle: 'builder' });

    expect(await coder.unread()).toEqual(['mention TASK-1', 'assignment TASK-2']);
    expect(await ada.items()).toMatchObject([{ kind: 'comment', summary: 'Coder commented' }]);
  });

  it('tells its person of its result, and not of its claim', async () => {
    const { ada, bo, hire } = await openOffice();
    const coder = await hire();
    await bo.call('create-task', { title: 'Refunds', agent: 'coder' });
    await coder.call('claim-task', { taskId: 2 });
    expect([await ada.unread(), await coder.unread()]).toEqual([[], []]);

    await coder.call('finish-run', { summary: 'Refunds work' });
    for (const person of [ada, bo])
      expect(await person.items()).toMatchObject([
        { kind: 'run-finished', entries: [{ text: 'Refunds work' }] },
      ]);
    await bo.call('review-run', { runId: 1, decision: 'accept' });
    expect(await ada.unread()).toEqual([]);
  });

  it('that only keeps its inbox troubles no one', async () => {
    const { ada, hire } = await openOffice();
    const coder = await hire();
    await ada.say('@coder hello');
    await coder.call('mark-read', { all: true });
    await coder.call('finish-run', { summary: 'Nothing to do' });

    expect(await ada.items()).toEqual([]);
  });

  it('asks until anyone has answered, or its run has ended', async () => {
    const { tutti, owner, ada, bo, hire } = await openOffice();
    const coder = await hire();
    await tutti.call('update-agent', { keyId: 1, approvalFor: ['scrum-board/delete-task'] });
    await coder.call('claim-task', { taskId: 1 });
    await coder.call('ask-person', { question: 'Which gateway?', userId: 'bo' });
    await expect(coder.call('delete-task', { taskId: 1 })).rejects.toThrow('approval');
    expect([await bo.unread(), await ada.unread()]).toEqual([
      ['question QUESTION-1'],
      ['approval QUESTION-2'],
    ]);

    await owner.call('answer-question', { questionId: 1, answer: 'Adyen' });
    expect(await bo.items()).toMatchObject([{ read: true, entries: [{ settled: true }] }]);
    await coder.call('finish-run', { summary: 'Gave up' });
    expect(await ada.unread()).toEqual(['run-finished AGENT-RUN-1']);
  });

  it('that dies with a task is reported to its person', async () => {
    const { tutti, ada, hire } = await openOffice();
    await (await hire()).call('claim-task', { taskId: 1 });
    await tutti.settle();
    tutti.clock.advance({ hours: 9 });

    expect(await ada.unread()).toContain('run-lost AGENT-RUN-1');
  });
});

it("asks a workflow's approver until the step is decided", async () => {
  const { tutti, ada } = await openOffice({ also: [workflowOrchestrator] });
  await using _engine = runTasks(tutti.suite, tutti.suite.log);
  const steps = [{ type: 'approval', message: 'Ship?', approver: 'ada' }];
  await tutti.call('create-workflow', { name: 'Release', steps });
  await tutti.call('trigger-workflow', { workflowId: 1 });
  await vi.waitFor(async () => expect(await ada.unread()).toEqual(['approval RUN-1']), 15_000);

  const caller = await tutti.suite.callerFor({ id: 'owner', via: 'web' });
  const args = { runId: 1, decision: 'approve' };
  await tutti.suite.call({ server: workflowOrchestrator.name, tool: 'decide-workflow-step', args, caller });
  expect(await ada.unread()).toEqual([]);
});

it('tells admins of a budget alert, without amounts, until it is acknowledged', async () => {
  const { owner, ada } = await openOffice({ also: [projectEconomics] });
  await owner.call('set-budget', { totalBudget: 4_321 });
  await owner.call('log-cost', { category: 'Licences', amount: 3_500 });

  const items = await owner.items();
  expect([items, await ada.items()]).toMatchObject([[{ kind: 'budget-alert', summary: '80% is spent' }], []]);
  expect(JSON.stringify(items)).not.toMatch(/4321|3500|821/);
  await owner.call('acknowledge-budget-alert', { alertId: 1 });
  expect(await owner.unread()).toEqual([]);
});

it('tells of a failing branch once, to those whom it concerns, until it passes', async () => {
  const { tutti, ada, bo, cy } = await openOffice();
  await bo.call('update-task', { taskId: 1, assignee: 'bo' });
  const run = { projectId: 'PROJECT-1', pipelineId: '1' };
  for (const branch of ['main', 'main', 'task-1-cards'])
    await tutti.publish('cicd:build-failed', { ...run, branch, stage: 'test', error: 'Two failed' });

  expect(await bo.unread()).toEqual(['build-failed task-1-cards', 'build-failed main']);
  expect([await ada.unread(), await cy.unread()]).toEqual([['build-failed main'], []]);
  await tutti.publish('cicd:pipeline-completed', { ...run, branch: 'main', status: 'success', duration: 1 });
  expect(await ada.unread()).toEqual([]);
});
