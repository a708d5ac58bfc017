import { sweepSpans } from '@tutti/store';
import { describe, expect, it } from 'vitest';
import { timeTracking } from '../time-tracking/index.ts';
import { connect, openCrew, traceOf } from './test/crew.ts';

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

describe('a review of a run that did not go straight', () => {
  const TAKE_BACK = { runId: 1, decision: 'take-back' };

  it.each([
    ['accept', { status: 'done', assignee: 'ada' }],
    ['send-back', { status: 'todo', assignee: null }],
  ])('moves each task that it handed in: %s', async (decision, place) => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await agent.call('update-task-status', { taskId: 1, status: 'in_review' });
    await agent.call('claim-task', { taskId: 2 });
    await agent.call('finish-run', { summary: 'Both.' });
    await tutti.bo.call('review-run', { runId: 1, decision });
    for (const taskId of [1, 2]) expect(await taskOf(tutti, taskId)).toMatchObject(place);
  });

  it('leaves a task that a later run has handed in', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    await tutti.bo.call('update-task-status', { taskId: 1, status: 'todo' });
    const next = await tutti.hire('Other');
    await next.call('claim-task', { taskId: 1 });
    await next.call('finish-run', { summary: 'Anew.' });
    await tutti.bo.call('review-run', { runId: 1, decision: 'accept' });
    expect((await taskOf(tutti, 1)).status).toBe('in_review');
  });

  it('awaits a stopped run from when it leaves a summary until it may go on', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await tutti.ada.call('stop-run', { runId: 1 });
    await agent.call('finish-run', { summary: 'Half way.' });
    expect(await queue(tutti)).toMatchObject([{ status: 'stopped', needsReview: true }]);
    expect((await tutti.call('count-runs')).awaitingReview).toBe(1);
    await tutti.ada.call('resume-run', { runId: 1 });
    expect(await queue(tutti)).toEqual([]);
  });

  it("takes back a lost run's edits to the task that it gave back, and keeps its working time", async () => {
    await using tutti = await openCrew({ also: [timeTracking] });
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await tutti.settle();
    tutti.clock.advance({ minutes: 5 });
    await agent.call('update-task', { taskId: 1, title: 'Mangled' });
    tutti.clock.advance({ hours: 9 });
    await tutti.settle();

    expect((await tutti.ada.call('review-run', TAKE_BACK)).conflicts).toEqual([]);
    expect(await taskOf(tutti, 1)).toMatchObject({ title: 'First', status: 'todo', comments: [] });
    expect((await tutti.call('list-time-entries')).entries).toMatchObject([{ durationMinutes: 5 }]);
  });

  it("takes back nothing of another run's in the same trace", async () => {
    await using tutti = await openCrew();
    const one = await tutti.hire();
    const two = await connect(tutti, one.keyId);
    const shared = { traceparent: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01` };
    await traceOf(one, 'update-task', { taskId: 1, title: 'By one' }, shared);
    await traceOf(two, 'update-task', { taskId: 2, title: 'By two' }, shared);
    await one.call('finish-run', { summary: 'Done.' });
    await tutti.ada.call('review-run', TAKE_BACK);
    expect([(await taskOf(tutti, 1)).title, (await taskOf(tutti, 2)).title]).toEqual(['First', 'By two']);
  });

  it('takes it back after the spans of its idle calls have gone', async () => {
    await using tutti = await openCrew();
    const agent = await finished(tutti);
    await agent.call('update-task', { taskId: 3, title: 'Third' });
    await tutti.suite.store.write(({ db }) => sweepSpans(db, new Date('2027-01-01')));
    await tutti.ada.call('review-run', TAKE_BACK);
    expect((await taskOf(tutti, 2)).title).toBe('Second');
  });

  it('can undo a take-back, which brings all the work back', async () => {
    await using tutti = await openCrew();
    await finished(tutti);
    const takeBack = await traceOf(tutti.ada, 'review-run', TAKE_BACK);
    expect((await tutti.ada.call('revert', { traceIds: [takeBack] })).conflicts).toEqual([]);
    expect(await taskOf(tutti, 1)).toMatchObject({ status: 'in_review', assignee: 'ada', comments: [] });
    expect((await taskOf(tutti, 4)).title).toBe('Follow-up');
    expect(await queue(tutti)).toHaveLength(1);
  });
});
