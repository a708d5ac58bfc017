import { describe, expect, it } from 'vitest';
import { teamServers as servers } from '../../index.ts';
import { projectEconomics } from '../index.ts';
import { openApollo } from '../test/apollo.ts';

/** At 60 an hour, a minute costs 1. TASK-1 is in a story of 4 points, and TASK-2 in one of 2. */
async function openSprint(options = {}) {
  const tutti = await openApollo(options);
  await tutti.call('set-rate', { hourlyRate: 60 });
  await tutti.call('create-sprint', { name: 'One', startDate: '2026-03-02', endDate: '2026-03-13' });
  await tutti.call('create-sprint', { name: 'Two', startDate: '2026-03-16', endDate: '2026-03-27' });
  for (const storyPoints of [4, 2]) {
    const story = await tutti.call('create-story', {
      title: `${storyPoints} points`,
      storyPoints,
      sprintId: 1,
    });
    await tutti.call('create-task', { title: 'Build it', storyId: story.id });
  }
  const totals = async () =>
    (await tutti.call('cost-per-sprint')).sprints.map(({ total }) => total).toReversed();
  return { ...tutti, totals };
}

describe('a sprint', () => {
  it('keeps its cost at close, while late timesheets move its total', async () => {
    await using tutti = await openSprint();
    await tutti.work(100, { taskId: 1 });
    await tutti.call('log-time', { activity: 'Planning', durationMinutes: 20 });
    await tutti.buy(500);
    await tutti.call('update-task-status', { taskId: 1, status: 'done' });
    await tutti.call('close-sprint', { sprintId: 1 });

    await tutti.work(40, { taskId: 1 });

    expect((await tutti.status()).sprintCosts).toMatchObject([
      { sprintId: 'SPRINT-1', atClose: 120, total: 160, velocity: 4, costPerPoint: 40 },
    ]);
  });

  it("keeps a carried-over task's earlier time, however late it is logged", async () => {
    await using tutti = await openSprint();
    tutti.clock.set('2026-03-13T17:00:00Z');
    await tutti.work(100, { taskId: 2 });
    await tutti.call('close-sprint', { sprintId: 1, moveTo: 2 });
    tutti.clock.set('2026-03-16T09:00:00Z');
    await tutti.call('start-sprint', { sprintId: 2 });

    await tutti.work(7, { taskId: 2, date: '2026-03-13' });
    await tutti.work(30, { taskId: 2 });

    expect(await tutti.totals()).toEqual([107, 30]);
  });

  it('gets its snapshot right when the close is retried after the carry-over', async () => {
    let broken = true;
    const reactions = projectEconomics.reactions.map((reaction) => ({
      ...reaction,
      prepare: (event, asker) =>
        broken && event.name === 'scrum:sprint-completed'
          ? Promise.reject(new Error('Not now'))
          : reaction.prepare(event, asker),
    }));
    const flaky = servers.map((server) => (server === projectEconomics ? { ...server, reactions } : server));
    await using tutti = await openSprint({ servers: flaky });
    await tutti.work(100, { taskId: 2 });
    await tutti.call('close-sprint', { sprintId: 1, moveTo: 2 });
    const [{ payload: parked }] = await tutti.events('workspace:event-parked');

    broken = false;
    await tutti.call('retry-parked-event', { server: parked.server, seq: parked.eventSeq });

    await expect
      .poll(async () => (await tutti.status()).sprintCosts)
      .toMatchObject([{ atClose: 100, total: 100 }]);
  });

  it('that is deleted hands its meetings to the one made in its place', async () => {
    await using tutti = await openSprint();
    await tutti.call('log-time', { activity: 'Planning', durationMinutes: 20 });

    await tutti.call('delete-sprint', { sprintId: 1 });
    await tutti.call('create-sprint', { name: 'Anew', startDate: '2026-03-02', endDate: '2026-03-13' });

    expect(await tutti.totals()).toEqual([20]);
  });

  it('splits the day of a handover at the close', async () => {
    await using tutti = await openSprint();
    await tutti.work(100, { taskId: 2 });
    await tutti.call('close-sprint', { sprintId: 1, moveTo: 2 });
    await tutti.call('start-sprint', { sprintId: 2 });
    await tutti.work(30, { taskId: 2 });
    await tutti.call('update-time-entry', { entryId: 1, description: 'A note' });
    await tutti.call('close-sprint', { sprintId: 2 });

    expect(await tutti.totals()).toEqual([100, 30]);
  });

  it("takes a backlog task's time only once the task joins it", async () => {
    await using tutti = await openSprint();
    await tutti.call('create-task', { title: 'Chore' });
    await tutti.work(15, { taskId: 3 });
    expect(await tutti.totals()).toEqual([0]);

    await tutti.call('update-task', { taskId: 3, storyId: 1 });

    expect(await tutti.totals()).toEqual([15]);
    expect(await tutti.call('cost-per-feature', { featureId: 1 })).toMatchObject({ totalCost: 15 });
  });
});

describe('cost per feature', () => {
  it('lists stories, dearest first, and follows a corrected rate', async () => {
    await using tutti = await openSprint();
    await tutti.work(10, { taskId: 1 });
    await tutti.work(50, { taskId: 'task-2' });
    await tutti.call('update-rate', { rateId: 1, hourlyRate: 120 });

    const first = await tutti.call('cost-per-feature', { limit: 1 });
    const rest = await tutti.call('cost-per-feature', { cursor: first.nextCursor });

    expect(first).toMatchObject({
      totalCost: 120,
      features: [{ featureId: 'STORY-2', total: 100, costPerPoint: 50 }],
    });
    expect(rest).toMatchObject({
      features: [{ title: '4 points', minutes: 10, costPerPoint: 5 }],
      nextCursor: null,
    });
  });

  it('knows tasks and outside tickets, and nothing else', async () => {
    await using tutti = await openSprint();
    await tutti.work(10, { taskId: 1 });
    await tutti.work(25);

    expect(await tutti.call('cost-per-feature', { featureId: 'task-1' })).toMatchObject({ totalCost: 10 });
    expect(await tutti.call('cost-per-feature', { featureId: 'JIRA-7' })).toMatchObject({ totalCost: 25 });
    expect(await tutti.refusal('cost-per-feature', { featureId: 9 })).toContain('no story or task STORY-9');
    expect(await tutti.refusal('log-time', { taskId: 9, durationMinutes: 5 })).toContain('no task TASK-9');
  });
});
