import { createTestDatabase } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { callPrint } from './runs/finding.ts';
import { connect, openCrew, reopenCrew, traceOf } from './test/crew.ts';

const runOf = (tutti, number = 1) => tutti.settle().then(() => tutti.call('get-run', { runId: number }));
const taskOf = (tutti, taskId = 1) => tutti.settle().then(() => tutti.call('get-task', { taskId }));

async function pass(tutti, time) {
  tutti.clock.advance(time);
  await tutti.settle();
}

describe('a run', () => {
  it('holds the task that it claims, hands it in, and leaves a receipt', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await agent.call('report-progress', { text: 'Reading the tests' });
    expect(await runOf(tutti)).toMatchObject({ status: 'working', heldTaskId: 'TASK-1', agent: 'Coder' });

    await agent.call('add-comment', { taskId: 1, text: 'Found it' });
    await agent.call('finish-run', { summary: 'Fixed.', links: ['https://example.com/pull/1'] });

    const run = await runOf(tutti);
    expect(run).toMatchObject({
      status: 'finished',
      taskIds: ['TASK-1'],
      heldTaskId: null,
      progress: 'Reading the tests',
      summary: 'Fixed.',
      needsReview: true,
    });
    expect(run.changes.map(({ tool }) => tool).toSorted()).toEqual([
      'add-comment',
      'claim-task',
      'move-task',
      'update-task',
    ]);
    expect(await taskOf(tutti)).toMatchObject({ status: 'in_review', runId: null });
    expect((await tutti.call('list-runs', { needsReview: true })).runs).toHaveLength(1);
  });

  it('needs no review if it only read', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('get-task', { taskId: 1 });
    await agent.call('finish-run', { summary: 'Looked.' });
    expect(await runOf(tutti)).toMatchObject({ status: 'finished', needsReview: false });
    expect((await tutti.call('list-runs', { withWork: true })).runs).toEqual([]);
  });

  it("is not made for a person's key", async () => {
    await using tutti = await openCrew();
    const script = await tutti.hire('Script', { kind: 'person' });
    await script.call('claim-task', { taskId: 1 });
    expect(await script.refusal('report-progress', { text: 'Hello' })).toContain("an agent's key");
    expect((await tutti.call('list-runs')).runs).toEqual([]);

    await tutti.ada.call('convert-api-key', { id: script.keyId });
    await script.call('claim-task', { taskId: 2 });
    expect(await runOf(tutti)).toMatchObject({ taskIds: ['TASK-2'] });
  });

  it('holds one task at a time, and keeps other agents from moving it', async () => {
    await using tutti = await openCrew();
    const [one, other] = [await tutti.hire(), await tutti.hire('Other')];
    await one.call('claim-task', { taskId: 1 });
    await other.call('add-comment', { taskId: 1, text: 'Good luck' });

    expect(await one.refusal('claim-task', { taskId: 2 })).toContain('You hold TASK-1');
    for (const [tool, args] of [
      ['update-task-status', { status: 'done' }],
      ['update-task', { assignee: 'bo' }],
      ['delete-task', {}],
    ])
      expect(await other.refusal(tool, { taskId: 1, ...args })).toContain('held by AGENT-RUN-1');

    await tutti.bo.call('update-task-status', { taskId: 1, status: 'todo' });
    await one.call('claim-task', { taskId: 2 });
    expect(await runOf(tutti)).toMatchObject({ heldTaskId: 'TASK-2' });
  });

  it('may claim again what it holds, and gets it back when it is restored', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    const { version } = await agent.call('claim-task', { taskId: 1 });
    expect(await agent.call('claim-task', { taskId: 1 })).toMatchObject({ version, runId: 'AGENT-RUN-1' });

    await tutti.bo.call('delete-task', { taskId: 1 });
    expect((await runOf(tutti)).heldTaskId).toBeNull();
    await tutti.bo.call('restore-board-item', { id: 'TASK-1' });
    expect((await runOf(tutti)).heldTaskId).toBe('TASK-1');
  });

  it('gives back a task that returns to it while it holds another', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    const move = await traceOf(tutti.bo, 'update-task-status', { taskId: 1, status: 'done' });
    await agent.call('claim-task', { taskId: 2 });
    await tutti.bo.call('revert', { traceIds: [move] });
    expect(await taskOf(tutti)).toMatchObject({ status: 'todo', assignee: null, runId: null });
    expect((await runOf(tutti)).heldTaskId).toBe('TASK-2');
  });

  it('keeps its task from being taken back by another copy of its client', async () => {
    await using tutti = await openCrew();
    const one = await tutti.hire();
    const claim = await traceOf(one, 'claim-task', { taskId: 1 });
    const two = await connect(tutti, one.keyId);
    expect((await two.call('revert', { traceIds: [claim] })).reverted).toEqual([]);
  });

  it('keeps no agent from its task while agent-runs is off', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using before = await openCrew({ database });
      await (await before.hire()).call('claim-task', { taskId: 1 });
    }
    await using tutti = await reopenCrew({ database, without: ['agent-runs'] });
    const agent = await connect(tutti, 'KEY-1');
    expect((await agent.call('update-task-status', { taskId: 1, status: 'done' })).status).toBe('done');
  });

  it('counts its working time without its waiting', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await pass(tutti, {});
    await pass(tutti, { minutes: 10 });
    const { id } = await agent.call('ask-person', { question: 'Tabs?' });
    await pass(tutti, { hours: 30 });
    await tutti.ada.call('answer-question', { questionId: id, answer: 'No' });
    await pass(tutti, { minutes: 5 });
    await agent.call('finish-run', { summary: 'Done.' });

    const [released] = await tutti.events('agent:task-released');
    expect(released.payload).toMatchObject({ workedSeconds: 15 * 60 });
  });
});

describe('a call finds its run', () => {
  it('by its name first, which is the same as an equal conversation id, and belongs to its key', async () => {
    await using tutti = await openCrew();
    const [agent, other] = [await tutti.hire(), await tutti.hire('Other')];
    const named = await agent.runBy({ 'tutti/run': 'a' });

    expect(await agent.runBy({ 'tutti/run': 'a', sessionId: 'b' })).toBe(named);
    expect(await agent.runBy({ sessionId: 'a' })).toBe(named);
    expect(await agent.runBy({ 'tutti/run': 'b' })).not.toBe(named);
    expect(await other.runBy({ 'tutti/run': 'a' })).not.toBe(named);
  });

  it('by its connection, so that two copies of a client are two runs', async () => {
    await using tutti = await openCrew();
    const one = await tutti.hire();
    const two = await connect(tutti, one.keyId);
    expect([await one.runBy(), await two.runBy(), await one.runBy()]).toEqual([
      'AGENT-RUN-1',
      'AGENT-RUN-2',
      'AGENT-RUN-1',
    ]);
  });

  it.each([
    ['its id', (use) => [{ toolUseId: use }, { 'claudecode/toolUseId': use }]],
    ['its arguments', () => [{ call: callPrint('who-am-i', {}) }, {}]],
  ])('by the hook that announced %s, which also binds the connection', async (_by, cluesFor) => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.hook('prompt', 'one');
    await agent.hook('prompt', 'two');
    await agent.hook('prompt', 'three');
    const [announced, meta] = cluesFor('use-1');
    await agent.hook('before-tool', 'two', announced);

    expect(await agent.runBy(meta)).toBe('AGENT-RUN-2');
    expect(await agent.runBy()).toBe('AGENT-RUN-2');
  });

  it('by its key alone, which leads to no later run while its own is stopped', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.telemetry({ costUsd: 1 });
    await tutti.ada.call('stop-run', { runId: 1 });
    await agent.hook('prompt', 'talk');
    expect((await agent.hook('before-tool')).stopReason).toContain('AGENT-RUN-1 is stopped');

    await tutti.ada.call('resume-run', { runId: 1 });
    await agent.telemetry({ costUsd: 2 });
    expect((await runOf(tutti, 2)).costUsd).toBe(2);
  });

  it('or the next run, at a claim or a prompt after the finish, while usage still joins the last', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.runBy({ sessionId: 'talk' });
    await agent.call('claim-task', { taskId: 1 });
    await agent.call('finish-run', { summary: 'One.' });
    await agent.telemetry({ conversationId: 'talk', costUsd: 1 });
    await agent.call('claim-task', { taskId: 2 });
    await agent.telemetry({ conversationId: 'talk', costUsd: 2 });
    await agent.call('finish-run', { summary: 'Two.' });
    await agent.hook('prompt', 'talk');
    await agent.telemetry({ conversationId: 'talk', costUsd: 3 });

    expect((await tutti.call('list-runs')).runs).toMatchObject([
      { status: 'working', taskIds: [], costUsd: 3 },
      { status: 'finished', taskIds: ['TASK-2'], costUsd: 2 },
      { status: 'finished', taskIds: ['TASK-1'], costUsd: 1 },
    ]);
  });
});

describe('a lease', () => {
  async function claiming(tutti) {
    const agent = await tutti.hire();
    await agent.hook('prompt', 'talk');
    await agent.runBy({ sessionId: 'talk' });
    await agent.call('claim-task', { taskId: 1 });
    await tutti.settle();
    return agent;
  }

  it('ends after 30 silent minutes, and the task goes back as it was, with a comment', async () => {
    await using tutti = await openCrew();
    const agent = await claiming(tutti);
    await pass(tutti, { minutes: 29 });
    await agent.hook('before-tool', 'talk');
    await pass(tutti, { minutes: 29 });
    expect((await runOf(tutti)).status).toBe('working');

    await pass(tutti, { minutes: 1 });
    expect((await runOf(tutti)).status).toBe('lost');
    const task = await taskOf(tutti);
    expect(task).toMatchObject({ status: 'todo', assignee: null, runId: null });
    expect(task.comments).toMatchObject([{ text: expect.stringContaining('Coder went silent') }]);
    expect((await tutti.events('agent:task-released'))[0].payload.workedSeconds).toBe(29 * 60);
  });

  it('lasts 8 hours for a key that has never sent a hook or usage', async () => {
    await using tutti = await openCrew();
    await (await tutti.hire()).call('claim-task', { taskId: 1 });
    await pass(tutti, { hours: 7, minutes: 59 });
    expect((await runOf(tutti)).status).toBe('working');
    await pass(tutti, { minutes: 1 });
    expect((await runOf(tutti)).status).toBe('lost');
  });

  it("lasts a day while the client waits for its person's next prompt", async () => {
    await using tutti = await openCrew();
    const agent = await claiming(tutti);
    await agent.hook('pause', 'talk');
    await pass(tutti, { hours: 23 });
    expect(await runOf(tutti)).toMatchObject({ status: 'waiting', waitingOn: 'prompt' });
    await pass(tutti, { hours: 1 });
    expect((await runOf(tutti)).status).toBe('lost');
  });

  it('is ended by the end of the session, which hands the task in', async () => {
    await using tutti = await openCrew();
    await (await claiming(tutti)).hook('end', 'talk');
    expect(await runOf(tutti)).toMatchObject({ status: 'finished', needsReview: true });
    expect((await taskOf(tutti)).status).toBe('in_review');
  });

  it('leaves alone a task that a person has moved on', async () => {
    await using tutti = await openCrew();
    await claiming(tutti);
    await tutti.bo.call('update-task-status', { taskId: 1, status: 'done' });
    await pass(tutti, { hours: 1 });
    expect(await taskOf(tutti)).toMatchObject({ status: 'done', comments: [] });
  });

  it.each([
    ['free', undefined, { assignee: 'ada', runId: 'AGENT-RUN-1' }],
    ['taken', 'claim-task', { assignee: 'bo', runId: null }],
  ])('lets a lost agent go on, with a task that is %s', async (_state, tool, after) => {
    await using tutti = await openCrew();
    const agent = await claiming(tutti);
    await pass(tutti, { hours: 1 });
    if (tool) await tutti.bo.call(tool, { taskId: 1 });

    await agent.call('report-progress', { text: 'Back' });
    expect((await runOf(tutti)).status).toBe('working');
    expect(await taskOf(tutti)).toMatchObject({ status: 'in_progress', ...after });
  });

  it.each([1, 2])('lets a lost agent come back with a claim of TASK-%i', async (taskId) => {
    await using tutti = await openCrew();
    const agent = await claiming(tutti);
    await pass(tutti, { hours: 1 });
    await agent.call('claim-task', { taskId });
    expect((await runOf(tutti)).heldTaskId).toBe(`TASK-${taskId}`);
  });

  it('gives no task to a lost run whose session ends', async () => {
    await using tutti = await openCrew();
    const agent = await claiming(tutti);
    await pass(tutti, { hours: 1 });
    await agent.hook('end', 'talk');
    expect(await taskOf(tutti)).toMatchObject({ status: 'todo', runId: null });
  });

  it('ends too for a task that a run could not hand in', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using before = await openCrew({ database });
      await claiming(before);
    }
    {
      await using boardOff = await reopenCrew({ database, without: ['scrum-board'] });
      await (await connect(boardOff, 'KEY-1')).hook('end', 'talk');
    }
    await using tutti = await reopenCrew({ database });
    await pass(tutti, { minutes: 30 });
    expect(await taskOf(tutti)).toMatchObject({ status: 'todo', runId: null });
  });

  it('counts downtime, after 30 seconds of grace', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using before = await openCrew({ database });
      await claiming(before);
    }
    await using tutti = await reopenCrew({ database, now: '2026-03-02T12:00:00Z' });
    await pass(tutti, { seconds: 29 });
    expect((await runOf(tutti)).status).toBe('working');
    await pass(tutti, { seconds: 1 });
    expect((await runOf(tutti)).status).toBe('lost');
  });

  it('ends with its key', async () => {
    await using tutti = await openCrew();
    await tutti.ada.call('revoke-api-key', { id: (await claiming(tutti)).keyId });
    expect((await runOf(tutti)).status).toBe('lost');
    expect((await taskOf(tutti)).status).toBe('todo');
  });
});

describe('who sees what', () => {
  it("shows a run to its project, and its cost only to admins and the key's person", async () => {
    await using tutti = await openCrew();
    const [busy, idle] = [await tutti.hire(), await tutti.hire('Idle')];
    await busy.call('claim-task', { taskId: 1 });
    await busy.spend(1.5);
    await idle.spend(2);
    await tutti.call('create-project', { name: 'Gemini' });
    await tutti.call('add-person', { userId: 'cy', role: 'admin', projects: ['Gemini'] });
    await tutti.settle();

    const costs = async (who) => (await who.call('list-runs')).runs.map(({ costUsd }) => costUsd);
    expect(await costs(tutti)).toEqual([2, 1.5]);
    expect(await costs(tutti.ada)).toEqual([2, 1.5]);
    expect(await costs(tutti.bo)).toEqual([null]);
    expect(await costs(await tutti.as('cy'))).toEqual([]);
    expect(await tutti.bo.call('get-run', { runId: 1 })).toMatchObject({ models: [], tokens: null });
    expect(await tutti.bo.refusal('get-run', { runId: 2 })).toContain('there is no run');
  });

  it("keeps even an admin's agent from people's decisions", async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire('Boss', { userId: 'owner' });
    await agent.runBy();
    for (const [tool, args] of [
      ['answer-question', { questionId: 1, answer: 'Yes' }],
      ['review-run', { runId: 1, decision: 'accept' }],
      ['resume-run', { runId: 1 }],
      ['set-agent-limit', { keyId: agent.keyId, period: 'run', maxUsd: null }],
      ['update-agent', { keyId: agent.keyId, approvalFor: [] }],
      ['create-api-key', { name: 'Free' }],
      ['convert-api-key', { id: agent.keyId, kind: 'person' }],
      ['add-person', { userId: 'eve' }],
    ])
      expect(await agent.refusal(tool, args), tool).toMatch(/agent/);
  });
});
