import { describe, expect, it } from 'vitest';
import { connect, openCrew } from '../../agent-runs/test/crew.ts';
import { timeTracking } from '../../time-tracking/index.ts';
import { projectEconomics } from '../index.ts';

/** A sprint under way, whose one story of two points has the task TASK-4. */
async function open(currency) {
  const tutti = await openCrew({ also: [timeTracking, projectEconomics] });
  await tutti.call('set-budget', { totalBudget: 100, currency });
  await tutti.call('create-sprint', { name: 'One', startDate: '2026-03-02', endDate: '2026-03-13' });
  await tutti.call('create-story', { title: 'Login', storyPoints: 2, sprintId: 1 });
  await tutti.call('create-task', { title: 'Form', storyId: 1 });
  const agent = await tutti.hire();
  const read = (tool, args) => tutti.settle().then(() => tutti.call(tool, args));
  return { ...tutti, agent, read, status: () => read('get-budget-status') };
}

describe("agents' usage", () => {
  it("joins the task, story, sprint and budget, beside people's cost", async () => {
    await using tutti = await open('USD');
    await tutti.call('set-rate', { hourlyRate: 60 });
    await tutti.bo.call('log-time', { taskId: 4, durationMinutes: 30 });
    await tutti.agent.spend(1.234_2);
    await tutti.agent.call('claim-task', { taskId: 4 });
    await tutti.agent.spend(2.77);

    const costs = { total: 34, peopleCost: 30, agentCost: 4 };
    expect((await tutti.read('cost-per-task')).tasks).toMatchObject([{ title: 'Form', ...costs }]);
    expect((await tutti.read('cost-per-feature')).features).toMatchObject([
      { ...costs, costPerPoint: 17, peopleCostPerPoint: 15, agentCostPerPoint: 2 },
    ]);
    expect((await tutti.read('cost-per-sprint')).sprints).toMatchObject([costs]);
    expect(await tutti.status()).toMatchObject({
      totalSpent: 34,
      breakdown: [
        { category: 'labour', total: 30 },
        { category: 'agents', total: 4 },
      ],
    });
  });

  it('is rounded once, over all runs and days', async () => {
    await using tutti = await open('USD');
    for (let day = 0; day < 10; day++) {
      const agent = await connect(tutti, tutti.agent.keyId);
      await agent.call('claim-task', { taskId: 4 });
      await agent.spend(0.004);
      await agent.call('update-task-status', { taskId: 4, status: 'todo' });
      tutti.clock.advance({ days: 1 });
    }
    expect((await tutti.status()).totalSpent).toBe(0.04);
    expect((await tutti.read('cost-per-feature')).totalCost).toBe(0.04);
    expect((await tutti.read('cost-per-task')).tasks).toMatchObject([{ total: 0.04 }]);
    expect((await tutti.read('forecast-budget')).history.at(-1).totalSpent).toBe(0.04);
  });

  it('is unconverted until the project has a dollar rate, which is dated and can be taken back', async () => {
    await using tutti = await open('EUR');
    await tutti.agent.call('claim-task', { taskId: 4 });
    await tutti.agent.spend(10);
    expect(await tutti.status()).toMatchObject({ totalSpent: 0, unconvertedUsd: 10, needsDollarRate: true });
    expect(await tutti.bo.call('get-budget-status')).not.toHaveProperty('unconvertedUsd');
    expect((await tutti.call('list-dollar-rates')).missing).toMatchObject([{ projectName: 'Apollo' }]);

    tutti.clock.advance({ days: 1 });
    await tutti.call('set-dollar-rate', { perDollar: 0.9 });
    const { _meta } = await tutti.client.callTool({ name: 'set-dollar-rate', arguments: { perDollar: 0.8 } });
    await tutti.agent.spend(10);
    expect(await tutti.status()).toMatchObject({ totalSpent: 17, unconvertedUsd: 0, needsDollarRate: false });

    await tutti.call('revert', { traceIds: [_meta['tutti/traceId']] });
    expect((await tutti.status()).totalSpent).toBe(18);
    expect(await tutti.call('list-dollar-rates')).toMatchObject({
      rates: [{ from: null, perDollar: 0.9 }],
      missing: [],
    });
  });

  it('is converted when the project turns to dollars', async () => {
    await using tutti = await open('JPY');
    await tutti.agent.call('claim-task', { taskId: 4 });
    await tutti.agent.spend(10.5);
    await tutti.settle();
    await tutti.call('set-budget', { totalBudget: 100, currency: 'USD' });
    expect(await tutti.status()).toMatchObject({ totalSpent: 10.5, unconvertedUsd: 0 });
  });

  it('takes the place of the price by the hour, even if it comes late or is flat', async () => {
    await using tutti = await open('USD');
    await tutti.call('set-rate', { hourlyRate: 12, kind: 'agent' });
    await tutti.ada.call('update-agent', { keyId: tutti.agent.keyId, flatSubscription: true });
    await tutti.agent.call('claim-task', { taskId: 4 });
    await tutti.settle();
    tutti.clock.advance({ minutes: 20 });
    await tutti.agent.call('finish-run', { summary: 'Done.' });
    expect((await tutti.status()).totalSpent).toBe(4);

    await tutti.agent.spend(3);
    await tutti.agent.spend(undefined, { model: 'home-grown', inputTokens: 5 });
    expect(await tutti.status()).toMatchObject({
      totalSpent: 0,
      flatUsd: 3,
      unpricedRequests: 1,
      unpricedMinutes: 0,
    });
  });

  it('changes no locked day', async () => {
    await using tutti = await open('USD');
    await tutti.agent.call('claim-task', { taskId: 4 });
    await tutti.agent.spend(1);
    await tutti.settle();
    await tutti.call('lock-project', { until: '2026-03-02' });
    await tutti.agent.spend(2);
    expect((await tutti.read('forecast-budget')).history).toEqual([
      { date: '2026-03-02', totalSpent: 1 },
      { date: '2026-03-03', totalSpent: 3 },
    ]);
  });
});

it('gives an agent no claim once the budget is spent, unless an admin allows that', async () => {
  await using tutti = await open('USD');
  await tutti.agent.call('claim-task', { taskId: 4 });
  await tutti.agent.spend(102);
  await tutti.agent.call('finish-run', { summary: 'Dear.' });
  expect((await tutti.events('economics:budget-alert')).map(({ payload }) => payload.threshold)).toEqual([
    80, 100,
  ]);

  await expect(tutti.agent.call('claim-task', { taskId: 1 })).rejects.toThrow('budget is spent');
  const move = { taskId: 1, status: 'in_progress' };
  expect(await tutti.agent.refusal('update-task-status', move)).toContain('budget is spent');
  await tutti.bo.call('claim-task', { taskId: 2 });

  await tutti.call('set-budget', { totalBudget: 100, agentsMayOverspend: true });
  await tutti.agent.call('claim-task', { taskId: 1 });
  await tutti.call('review-run', { runId: 1, decision: 'accept' });
  expect(await tutti.read('count-runs')).toMatchObject({
    runs: 2,
    accepted: 1,
    agents: [{ agent: 'Coder', runs: 2 }],
  });
});
