import { describe, expect, it } from 'vitest';
import { openCrew } from './test/crew.ts';

async function finished(tutti) {
  const agent = await tutti.hire();
  await agent.call('claim-task', { taskId: 1 });
  await agent.call('update-task', { taskId: 2, title: 'Renamed' });
  await agent.call('create-task', { title: 'Follow-up', projectName: 'Apollo' });
  await agent.spend(2);
  await agent.call('finish-run', { summary: 'Done.', links: ['https://example.com/pull/1'] });
  await tutti.settle();
  return agent;
}

const taskOf = (tutti, taskId) => tutti.settle().then(() => tutti.call('get-task', { taskId }));
const queue = async (tutti) => (await tutti.call('list-runs', { needsReview: true })).runs;

describe('a review', () => {
  it('accepts a run once, which finishes its task, and can be taken back', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    const accept = { runId: 1, decision: 'accept' };
    const { _meta } = await tutti.bo.client.callTool({ name: 'review-run', arguments: accept });
    expect((await taskOf(tutti, 1)).status).toBe('done');
    expect(await queue(tutti)).toEqual([]);
    expect(await tutti.ada.refusal('review-run', accept)).toContain('reviewed already');

    await tutti.bo.call('revert', { traceIds: [_meta['tutti/traceId']] });
    expect((await taskOf(tutti, 1)).status).toBe('in_review');
    expect(await queue(tutti)).toHaveLength(1);
  });

  it('by two people at once counts once, and leaves the task as the one that counted says', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    const outcomes = await Promise.allSettled([
      tutti.ada.call('review-run', { runId: 1, decision: 'accept' }),
      tutti.bo.call('review-run', { runId: 1, decision: 'send-back', note: 'Add a test.' }),
    ]);
    expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    const { review } = await tutti.call('get-run', { runId: 1 });
    expect(await taskOf(tutti, 1)).toMatchObject(
      review.decision === 'accept' ? { status: 'done', comments: [] } : { status: 'todo' },
    );
  });

  it('sends a task back with a note, which the next claim gives', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    await tutti.bo.call('review-run', { runId: 1, decision: 'send-back', note: 'Add a test.' });
    const next = await tutti.hire('Other', { userId: 'bo' });
    expect((await next.call('claim-task', { taskId: 1 })).comments).toMatchObject([
      { text: 'Review of AGENT-RUN-1: Add a test.' },
    ]);
  });

  it('takes back all that a run changed, with its finishing move, and keeps its cost', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    const takeBack = { runId: 1, decision: 'take-back' };
    expect(await tutti.bo.refusal('review-run', takeBack)).toContain('person or an admin');
    const planned = await tutti.ada.call('review-run', { ...takeBack, dryRun: true });
    expect((await taskOf(tutti, 1)).status).toBe('in_review');

    expect(await tutti.ada.call('review-run', takeBack)).toEqual({ ...planned, conflicts: [] });
    expect(await taskOf(tutti, 1)).toMatchObject({ status: 'todo', assignee: null, links: [], comments: [] });
    expect((await taskOf(tutti, 2)).title).toBe('Second');
    expect(await tutti.refusal('get-task', { taskId: 4 })).toContain('TASK-4');
    expect(await tutti.call('get-run', { runId: 1 })).toMatchObject({
      costUsd: 2,
      heldTaskId: null,
      review: { decision: 'take-back', userId: 'ada' },
    });
  });

  it('leaves what a colleague has built on, and says so', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    await tutti.bo.call('update-task', { taskId: 2, title: 'Renamed by Bo' });
    const { conflicts } = await tutti.ada.call('review-run', { runId: 1, decision: 'take-back' });
    expect(JSON.stringify(conflicts)).toContain('TASK-2');
    expect((await taskOf(tutti, 2)).title).toBe('Renamed by Bo');
    expect((await taskOf(tutti, 1)).status).toBe('todo');
  });

  it('waits until the run has ended or is stopped, and then frees its task', async () => {
    await using tutti = await openCrew();
    await (await tutti.hire()).call('claim-task', { taskId: 1 });
    await tutti.settle();
    const takeBack = { runId: 1, decision: 'take-back' };
    expect(await tutti.ada.refusal('review-run', takeBack)).toContain('Stop it first');
    await tutti.ada.call('stop-run', { runId: 1 });
    await tutti.ada.call('review-run', takeBack);
    expect(await taskOf(tutti, 1)).toMatchObject({ status: 'todo', runId: null });
  });
});
