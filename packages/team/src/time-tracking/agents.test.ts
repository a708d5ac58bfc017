import { describe, expect, it } from 'vitest';
import { openCrew } from '../agent-runs/test/crew.ts';
import { timeTracking } from './index.ts';

const open = () => openCrew({ also: [timeTracking] });
const entries = (tutti) => tutti.settle().then(async () => (await tutti.call('list-time-entries')).entries);
const drafts = (tutti) => tutti.settle().then(async () => (await tutti.call('list-time-drafts')).drafts);

async function work(tutti, agent, taskId, minutes) {
  await agent.call('claim-task', { taskId });
  await tutti.settle();
  tutti.clock.advance({ minutes });
  await agent.call('finish-run', { summary: 'Done.' });
}

describe("with an agent's key", () => {
  it("time is the agent's own, and a person's is only proposed, whole", async () => {
    await using tutti = await open();
    const agent = await tutti.hire();
    await tutti.ada.call('log-time', { taskId: 1, durationMinutes: 60 });
    expect(await agent.call('log-time', { taskId: 1, durationMinutes: 30 })).toMatchObject({
      workedBy: 'agent',
      status: 'confirmed',
    });
    const { id } = await agent.call('log-time', { taskId: 1, durationMinutes: 840, workedBy: 'person' });
    expect(await drafts(tutti)).toMatchObject([{ id, durationMinutes: 840, needsDuration: false }]);
    expect(await tutti.call('get-timesheet', { userId: 'ada' })).toMatchObject({
      totalMinutes: 60,
      agentMinutes: 30,
    });

    expect((await tutti.ada.call('confirm-time-entry', { entryId: id })).durationMinutes).toBe(840);
  });

  it("no tool makes or alters a person's time, whatever its role", async () => {
    await using tutti = await open();
    const agent = await tutti.hire('Boss', { userId: 'owner' });
    const log = async (by, more) =>
      (await by.call('log-time', { taskId: 1, durationMinutes: 60, ...more })).id;
    const [theirs, own, deleted] = [await log(tutti), await log(agent), await log(tutti)];
    await tutti.call('delete-time-entry', { entryId: deleted });
    const proposal = { taskId: 1, durationMinutes: 5, workedBy: 'person' };
    const { structuredContent, _meta } = await agent.client.callTool({
      name: 'log-time',
      arguments: proposal,
    });
    await tutti.call('claim-task', { taskId: 2 });
    await tutti.settle();
    await tutti.call('update-task-status', { taskId: 2, status: 'done' });
    const [automatic] = await drafts(tutti);
    await tutti.call('start-timer', { taskId: 3 });

    for (const [tool, args] of [
      ['update-time-entry', { entryId: theirs, durationMinutes: 600 }],
      ['update-time-entry', { entryId: theirs, workedBy: 'agent' }],
      ['update-time-entry', { entryId: own, workedBy: 'person' }],
      ['delete-time-entry', { entryId: theirs }],
      ['delete-time-entry', { entryId: automatic.id }],
      ['restore-time-entry', { entryId: deleted }],
      ['confirm-time-entry', { entryId: structuredContent.id }],
      ['set-day-total', { taskId: 1, date: '2026-03-02', durationMinutes: 600, workedBy: 'person' }],
      ['start-timer', { taskId: 1, userId: 'ada' }],
      ['stop-timer', {}],
    ])
      expect(await agent.refusal(tool, args), tool).toMatch(/agent/);

    await tutti.call('confirm-time-entry', { entryId: structuredContent.id });
    expect((await agent.call('revert', { traceIds: [_meta['tutti/traceId']] })).reverted).toEqual([]);
    expect((await tutti.call('get-timesheet')).totalMinutes).toBe(65);
  });

  it("no move on the board starts a person's timer", async () => {
    await using tutti = await open();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1, userId: 'bo' });
    await tutti.call('update-task', { taskId: 1, assignee: 'ada' });
    await tutti.call('claim-task', { taskId: 2 });
    await agent.call('update-task', { taskId: 2, assignee: 'bo' });
    await tutti.settle();
    expect((await tutti.call('list-timers')).timers).toEqual([]);
  });
});

describe("a run's working time", () => {
  it("is its agent's time, and leaves no draft", async () => {
    await using tutti = await open();
    await work(tutti, await tutti.hire(), 1, 25);
    expect(await entries(tutti)).toMatchObject([
      { userId: 'ada', taskId: 'TASK-1', workedBy: 'agent', durationMinutes: 25, runId: 'AGENT-RUN-1' },
    ]);
    expect(await drafts(tutti)).toEqual([]);
  });

  it('leaves no draft either when a person ends it', async () => {
    await using tutti = await open();
    await (await tutti.hire()).call('claim-task', { taskId: 1 });
    await tutti.bo.call('update-task-status', { taskId: 1, status: 'done' });
    expect(await tutti.events('time:{timer,draft}-*')).toEqual([]);
  });

  it('gives way to what the agent logs itself, before or after it finishes', async () => {
    await using tutti = await open();
    const [early, late] = [await tutti.hire(), await tutti.hire('Other')];
    await early.call('log-time', { taskId: 1, durationMinutes: 5 });
    await work(tutti, early, 1, 25);
    await work(tutti, late, 2, 25);
    await tutti.settle();
    await late.call('log-time', { taskId: 2, durationMinutes: 7 });
    expect((await entries(tutti)).map(({ durationMinutes }) => durationMinutes)).toEqual([7, 5]);
  });

  it('blocks no taking back of a task that the run made, and stays', async () => {
    await using tutti = await open();
    const agent = await tutti.hire();
    const { id } = await agent.call('create-task', { title: 'Own idea', projectName: 'Apollo' });
    await work(tutti, agent, id, 25);
    await tutti.settle();
    expect((await tutti.ada.call('review-run', { runId: 1, decision: 'take-back' })).conflicts).toEqual([]);
    expect(await tutti.refusal('get-task', { taskId: id })).toContain(id);
    expect(await entries(tutti)).toMatchObject([{ durationMinutes: 25 }]);
  });
});
