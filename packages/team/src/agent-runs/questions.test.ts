import { createTestDatabase } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { connect, openCrew, reopenCrew } from './test/crew.ts';

describe('a question', () => {
  it("waits for the key's person, whose answer reaches the waiting agent", async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    const { id: questionId } = await agent.call('ask-person', { question: 'Which?', options: ['A', 'B'] });
    const now = { questionId, timeoutSeconds: 0 };
    expect(await agent.call('wait-for-answer', now)).toMatchObject({ status: 'waiting', answer: null });
    expect((await tutti.ada.call('list-questions', { userId: 'ada' })).questions).toMatchObject([
      { question: 'Which?', options: ['A', 'B'], taskId: 'TASK-1' },
    ]);
    expect(await tutti.bo.refusal('answer-question', { questionId, answer: 'A' })).toContain('someone else');

    const waiting = agent.call('wait-for-answer', { questionId });
    await tutti.ada.call('answer-question', { questionId, answer: 'B' });
    expect(await waiting).toEqual({ status: 'answered', answer: 'B', answeredBy: 'ada' });
    expect((await tutti.call('get-run', { runId: 1 })).status).toBe('working');
    expect(await tutti.refusal('answer-question', { questionId, answer: 'A' })).toContain('answered already');
  });

  it('outlasts a restart and any lease', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using before = await openCrew({ database });
      await (await before.hire()).call('ask-person', { question: 'Ship it?', userId: 'bo' });
    }
    await using tutti = await reopenCrew({ database, now: '2026-03-09T09:00:00Z' });
    tutti.clock.advance({ minutes: 5 });
    await tutti.settle();
    await (await tutti.as('bo')).call('answer-question', { questionId: 1, answer: 'Yes' });
    const agent = await connect(tutti, 'KEY-1');
    expect((await agent.call('wait-for-answer', { questionId: 1 })).answer).toBe('Yes');
  });

  it("is withdrawn with its run, is no other agent's to hear, and cannot bury a person", async () => {
    await using tutti = await openCrew();
    const [agent, other] = [await tutti.hire(), await tutti.hire('Other')];
    for (let count = 0; count < 10; count++) await agent.call('ask-person', { question: 'Well?' });
    expect(await agent.refusal('ask-person', { question: 'Well?' })).toContain('10 questions open');
    await other.runBy();
    expect(await other.refusal('wait-for-answer', { questionId: 1 })).toContain('you have asked no');

    await agent.call('finish-run', { summary: 'Gave up.' });
    expect((await tutti.call('list-questions')).questions).toEqual([]);
  });
});

describe('a rule', () => {
  const NEW_TASK = { title: 'Wanted', projectName: 'Apollo' };

  async function held(tutti) {
    const agent = await tutti.hire();
    await tutti.ada.call('update-agent', { keyId: agent.keyId, approvalFor: ['create-task'] });
    for (let attempt = 0; attempt < 2; attempt++)
      await expect(agent.call('create-task', NEW_TASK)).rejects.toThrow('QUESTION-1');
    return agent;
  }

  const made = async (tutti) => (await tutti.events('scrum:task-created')).length - 3;

  it('holds a call as one question, and makes it once when that is approved', async () => {
    await using tutti = await openCrew();
    const agent = await held(tutti);
    expect((await tutti.ada.call('list-questions')).questions).toMatchObject([
      { call: { server: 'scrum-board', tool: 'create-task', arguments: NEW_TASK } },
    ]);
    expect(await made(tutti)).toBe(0);

    await tutti.ada.call('answer-question', { questionId: 1, answer: 'yes' });
    await tutti.settle();
    expect(await agent.call('wait-for-answer', { questionId: 1 })).toMatchObject({
      answer: 'Approve',
      result: { id: 'TASK-4' },
    });
    expect((await agent.call('create-task', NEW_TASK)).id).toBe('TASK-4');
    expect(await made(tutti)).toBe(1);
    expect((await tutti.call('get-run', { runId: 1 })).changes).toMatchObject([{ about: 'TASK-4' }]);
  });

  it("makes it once when the agent's own retry comes first", async () => {
    await using tutti = await openCrew();
    const agent = await held(tutti);
    await tutti.ada.call('answer-question', { questionId: 1, answer: 'Approve' });
    await Promise.allSettled([agent.call('create-task', NEW_TASK), agent.call('create-task', NEW_TASK)]);
    expect(await made(tutti)).toBe(1);
  });

  it('approves no other arguments, and makes nothing that is declined', async () => {
    await using tutti = await openCrew();
    const agent = await held(tutti);
    await expect(agent.call('create-task', { ...NEW_TASK, title: 'Other' })).rejects.toThrow('QUESTION-2');
    await tutti.ada.call('answer-question', { questionId: 1, answer: 'Decline' });
    expect((await agent.call('wait-for-answer', { questionId: 1 })).answer).toBe('Decline');
    expect(await made(tutti)).toBe(0);
  });

  it('makes no call for a run that was stopped meanwhile', async () => {
    await using tutti = await openCrew();
    const agent = await held(tutti);
    await tutti.ada.call('stop-run', { runId: 1 });
    await tutti.ada.call('answer-question', { questionId: 1, answer: 'Approve' });
    expect(await made(tutti)).toBe(0);
    expect((await agent.call('wait-for-answer', { questionId: 1 })).error).toContain('is stopped');
  });

  it('must name a tool that there is', async () => {
    await using tutti = await openCrew();
    const { keyId } = await tutti.hire();
    expect(await tutti.refusal('update-agent', { keyId, approvalFor: ['delete-tsk'] })).toContain(
      'delete-task',
    );
  });
});
