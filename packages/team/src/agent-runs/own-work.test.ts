import { defineServer, defineTool, runTasks } from '@tutti/core';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { retrospectiveManager } from '../retrospective-manager/index.ts';
import { standupNotes } from '../standup-notes/index.ts';
import { workflowOrchestrator } from '../workflow-orchestrator/index.ts';
import { openCrew } from './test/crew.ts';

describe("an agent's work is not its person's", () => {
  it('in standups, retros and comments', async () => {
    await using tutti = await openCrew({ also: [standupNotes, retrospectiveManager] });
    const agent = await tutti.hire();
    const { id: retroId } = await tutti.ada.call('create-retro', { format: 'mad-sad-glad' });
    const card = { retroId, category: 'glad', content: 'Pairing' };
    const { id: itemId } = await tutti.ada.call('add-retro-item', card);
    const { id: commentId } = await tutti.ada.call('add-comment', { taskId: 1, text: 'Add a test.' });
    const own = await agent.call('add-comment', { taskId: 1, text: 'Will do' });

    for (const [tool, args] of [
      ['log-standup', { today: 'Resting' }],
      ['add-retro-item', card],
      ['update-retro-item', { itemId, content: 'Agents' }],
      ['delete-retro-item', { itemId }],
      ['vote-retro-item', { itemId }],
    ])
      expect(await agent.refusal(tool, args), tool).toContain('is for people');
    expect(await agent.refusal('update-comment', { commentId, text: 'Fine.' })).toContain('is by ada');
    expect(await agent.refusal('delete-comment', { commentId })).toContain('is by ada');
    expect((await agent.call('update-comment', { commentId: own.id, text: 'Done' })).text).toBe('Done');
  });

  it("in the person's drafted standup, or in the status report", async () => {
    await using tutti = await openCrew({ also: [standupNotes] });
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await agent.call('finish-run', { summary: 'Done.' });
    await tutti.ada.call('review-run', { runId: 1, decision: 'accept' });
    await tutti.ada.call('claim-task', { taskId: 2 });
    await agent.call('update-task-status', { taskId: 2, status: 'done' });
    await agent.call('claim-task', { taskId: 3 });

    expect(await tutti.ada.call('draft-standup')).toMatchObject({
      yesterday: 'Finished TASK-2 Second',
      today: '',
    });
    const { report } = await tutti.call('generate-status-report');
    expect(report.match(/TASK.*/g).toSorted()).toEqual([
      'TASK-1 First (Coder)',
      'TASK-2 Second (ada)',
      'TASK-3 Third (Coder)',
    ]);
  });
});

describe('a workflow', () => {
  const comment = { server: 'scrum-board', tool: 'add-comment', arguments: { taskId: 3, text: 'Seen' } };
  const onNewTask = { name: 'Greet', triggerEvent: 'scrum:task-created', steps: [comment] };

  it("of a person lends an admin's agent none of that person's rights", async () => {
    await using tutti = await openCrew({ also: [workflowOrchestrator] });
    const { id: workflowId } = await tutti.call('create-workflow', onNewTask);
    const agent = await tutti.hire('Boss', { userId: 'owner' });
    await agent.runBy();
    expect(await agent.refusal('update-workflow', { workflowId, steps: [comment] })).toContain(
      'only to what',
    );
    expect(await agent.refusal('trigger-workflow', { workflowId })).toContain('only to what');
  });

  it("of an agent keeps no dead agent's task, and is taken back without what set it off", async () => {
    await using tutti = await openCrew({ also: [workflowOrchestrator] });
    await using _engine = runTasks(tutti.suite, tutti.suite.log);
    const agent = await tutti.hire();
    await agent.call('create-workflow', onNewTask);
    await agent.call('claim-task', { taskId: 1 });
    for (const count of [1, 2]) {
      tutti.clock.advance({ hours: 5 });
      await tutti.settle();
      await tutti.call('create-task', { title: 'By the owner' });
      await vi.waitFor(
        async () => expect((await tutti.call('get-task', { taskId: 3 })).comments).toHaveLength(count),
        15_000,
      );
    }
    await tutti.settle();
    expect((await tutti.call('get-task', { taskId: 1 })).status).toBe('todo');

    await tutti.call('review-run', { runId: 1, decision: 'take-back' });
    expect((await tutti.call('get-task', { taskId: 3 })).comments).toHaveLength(1);
    expect((await tutti.call('get-task', { taskId: 4 })).title).toBe('By the owner');
  });
});

it("holds another server's tool to a stop, whatever it is called", async () => {
  const tool = defineTool({
    name: 'record-usage',
    description: 'Meter a customer.',
    effect: 'adds',
    input: z.strictObject({}),
    output: z.object({}),
    run: async () => ({}),
  });
  await using tutti = await openCrew({
    also: [defineServer({ name: 'billing', description: 'Bills.', tools: [tool] })],
  });
  const agent = await tutti.hire();
  await agent.runBy();
  await tutti.ada.call('stop-run', { runId: 1 });
  expect(await agent.refusal('record-usage')).toContain('is stopped');
});
