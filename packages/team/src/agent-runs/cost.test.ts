import { describe, expect, it } from 'vitest';
import { connect, openCrew } from './test/crew.ts';

const runOf = (tutti, number = 1) => tutti.settle().then(() => tutti.call('get-run', { runId: number }));
const bookings = async (tutti) => (await tutti.events('agent:usage-booked')).map(({ payload }) => payload);

describe('usage', () => {
  it.each([
    ['gpt-5', 0.008_75],
    ['gemini-2.5-pro', 0.008_75],
    ['claude-sonnet-4-5', 0.016_5],
  ])('of %s is priced from the list', async (model, costUsd) => {
    await using tutti = await openCrew();
    await (await tutti.hire()).telemetry({ model });
    expect(await runOf(tutti)).toMatchObject({
      costUsd,
      tokens: { input: 1_000, cachedInput: 20_000, cacheWrite: 0, output: 500 },
    });
  });

  it("takes the client's own figure, counts a repeat once, and rounds no part", async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    const batch = Array.from({ length: 1_000 }, (_, index) => ({ id: `r${index}`, costUsd: 0.004 }));
    await Promise.all([agent.telemetry(...batch.slice(0, 600)), agent.telemetry(...batch, batch[0])]);
    expect(await runOf(tutti)).toMatchObject({ costUsd: 4, requests: 1_000 });
  });

  it('of an unknown model is unpriced, until an admin gives it a price', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.call('claim-task', { taskId: 1 });
    await agent.telemetry({ model: 'Home-Grown', costUsd: 0 });
    expect(await runOf(tutti)).toMatchObject({ costUsd: null, unpricedRequests: 1 });
    expect((await tutti.call('list-model-prices')).unpriced).toEqual([{ model: 'Home-Grown', requests: 1 }]);

    await tutti.call('set-model-price', { model: 'home-grown', price: { input: 1, output: 10 } });
    expect(await runOf(tutti)).toMatchObject({ costUsd: 0.026, unpricedRequests: 0 });
    expect((await bookings(tutti)).at(-1)).toMatchObject({ spendMicros: 26_000, unpricedRequests: 0 });
  });

  it('is booked to the task, with what came before the claim and after the finish', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.spend(0.034_2);
    await agent.call('claim-task', { taskId: 1 });
    await agent.spend(1);
    await agent.call('finish-run', { summary: 'Done.' });
    await agent.spend(0.5);
    expect((await bookings(tutti)).at(-1)).toMatchObject({
      taskId: 'TASK-1',
      date: '2026-03-02',
      listMicros: 1_534_200,
      spendMicros: 1_534_200,
    });
  });

  it('under a flat subscription counts toward limits, but is no spend', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await tutti.ada.call('update-agent', { keyId: agent.keyId, flatSubscription: true });
    await tutti.ada.call('set-agent-limit', { keyId: agent.keyId, period: 'run', maxUsd: 2 });
    await agent.call('claim-task', { taskId: 1 });
    await agent.spend(2);
    expect(await runOf(tutti)).toMatchObject({ status: 'stopped', costUsd: 2, spendUsd: 0 });
    expect((await bookings(tutti)).at(-1)).toMatchObject({ listMicros: 2_000_000, spendMicros: 0 });
  });
});

describe('a limit', () => {
  async function capped(tutti, period, maxUsd) {
    const agent = await tutti.hire();
    await tutti.ada.call('set-agent-limit', { keyId: agent.keyId, period, maxUsd });
    return agent;
  }

  it('warns once at 80%, and then stops the run until a person lets it go on', async () => {
    await using tutti = await openCrew();
    const agent = await capped(tutti, 'run', 1);
    await agent.runBy({ sessionId: 'talk' });
    await agent.call('claim-task', { taskId: 1 });
    for (const usd of [0.7, 0.1, 0.1]) expect((await agent.spend(usd)).status).toBe('working');
    expect(await tutti.events('agent:limit-warned')).toHaveLength(1);
    expect((await agent.call('who-am-i')).limits).toEqual([{ of: 'key', period: 'run', leftUsd: 0.1 }]);

    expect((await agent.spend(0.1)).status).toBe('stopped');
    expect(await agent.refusal('add-comment', { taskId: 1, text: 'More' })).toContain('limit for a run');
    expect(await agent.refusal('claim-task', { taskId: 2 })).toContain('is stopped');
    for (const event of ['before-tool', 'prompt'])
      expect((await agent.hook(event, 'talk')).stopReason).toContain('limit for a run');
    await agent.spend(0.25);
    await agent.call('finish-run', { summary: 'Half way.' });
    expect(await runOf(tutti)).toMatchObject({ status: 'stopped', costUsd: 1.25, summary: 'Half way.' });

    expect(await tutti.bo.refusal('resume-run', { runId: 1 })).toContain('person or an admin');
    await tutti.ada.call('resume-run', { runId: 1 });
    expect((await agent.spend(0.5)).status).toBe('working');
    expect((await agent.hook('before-tool', 'talk')).stopReason).toBeNull();
  });

  it('for a run counts the whole conversation, through finish-run', async () => {
    await using tutti = await openCrew();
    const agent = await capped(tutti, 'run', 1);
    await agent.call('claim-task', { taskId: 1 });
    await agent.spend(0.6);
    await agent.call('finish-run', { summary: 'One.' });
    await agent.call('claim-task', { taskId: 2 });
    expect(await agent.spend(0.6)).toMatchObject({ runId: 'AGENT-RUN-2', status: 'stopped' });
  });

  it("for a day stops all of the key's runs, and refuses new ones until the next", async () => {
    await using tutti = await openCrew();
    const one = await capped(tutti, 'day', 1);
    const [two, three] = [await connect(tutti, one.keyId), await connect(tutti, one.keyId)];
    await two.spend(0.5);
    await one.spend(0.5);

    expect((await tutti.call('list-runs', { status: 'stopped' })).runs).toHaveLength(2);
    expect(await three.refusal('claim-task', { taskId: 1 })).toContain('limit for a day');
    expect((await three.hook('prompt', 'new')).stopReason).toContain('limit for a day');
    expect(await tutti.ada.refusal('resume-run', { runId: 1 })).toContain('Raise it first');
    tutti.clock.advance({ days: 1 });
    expect((await three.call('claim-task', { taskId: 1 })).status).toBe('in_progress');
  });

  it("of a project counts every agent's work in it, and refuses claims there", async () => {
    await using tutti = await openCrew();
    const [one, two] = [await tutti.hire(), await tutti.hire('Other', { userId: 'bo' })];
    const limit = { projectName: 'Apollo', period: 'month', maxUsd: 3 };
    expect(await tutti.ada.refusal('set-agent-limit', limit)).toContain('Only an admin');
    await tutti.call('set-agent-limit', limit);
    await one.call('claim-task', { taskId: 1 });
    expect((await one.spend(3)).status).toBe('stopped');

    await two.runBy();
    expect(await two.refusal('claim-task', { taskId: 2 })).toContain("project's cost limit for a month");
  });

  it("of a project holds back no run that has let go of its task, and keeps others' cost to admins", async () => {
    await using tutti = await openCrew();
    await tutti.call('set-agent-limit', { projectName: 'Apollo', period: 'day', maxUsd: 3 });
    await tutti.call('create-project', { name: 'Gemini' });
    for (const title of ['Fourth', 'Fifth'])
      await tutti.call('create-task', { title, projectName: 'Gemini' });
    const [thrifty, lavish] = [await tutti.hire(), await tutti.hire('Other', { userId: 'bo' })];
    await thrifty.call('claim-task', { taskId: 1 });
    await thrifty.call('update-task-status', { taskId: 1, status: 'in_review' });
    await lavish.call('claim-task', { taskId: 2 });
    await lavish.spend(3);
    expect((await runOf(tutti)).limits).toMatchObject([{ spentUsd: 3 }]);
    expect((await tutti.ada.call('get-run', { runId: 1 })).limits).toEqual([]);
    await thrifty.call('claim-task', { taskId: 4 });

    await tutti.bo.call('update-task-status', { taskId: 2, status: 'todo' });
    await tutti.bo.call('resume-run', { runId: 2 });
    expect((await lavish.call('claim-task', { taskId: 5 })).runId).toBe('AGENT-RUN-2');
  });

  it('stops no run that had ended when its usage gets a price', async () => {
    await using tutti = await openCrew();
    const agent = await capped(tutti, 'run', 0.01);
    await agent.runBy();
    await agent.telemetry({ model: 'home-grown' });
    await agent.call('finish-run', { summary: 'Done.' });
    await tutti.call('set-model-price', { model: 'home-grown', price: { input: 1, output: 10 } });
    expect(await runOf(tutti)).toMatchObject({ status: 'finished', costUsd: 0.026 });
  });

  it.each([
    ['day', '2026-03-02T14:59:00Z'],
    ['month', '2026-03-31T14:59:00Z'],
  ])("for a %s begins anew at its person's midnight", async (period, now) => {
    await using tutti = await openCrew({ now });
    await tutti.call('update-person', { userId: 'ada', timeZone: 'Asia/Tokyo' });
    const agent = await capped(tutti, period, 1);
    await agent.spend(0.9);
    tutti.clock.advance({ minutes: 2 });
    expect((await agent.spend(0.9)).status).toBe('working');
    expect((await agent.spend(0.1)).status).toBe('stopped');
  });

  it('stops at once what is over it when it is set, and can be taken back', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.spend(5);
    const limit = { keyId: agent.keyId, period: 'day', maxUsd: 4 };
    expect(await tutti.bo.refusal('set-agent-limit', limit)).toContain("no agent's key of yours");
    const { _meta } = await tutti.ada.client.callTool({ name: 'set-agent-limit', arguments: limit });
    expect((await runOf(tutti)).status).toBe('stopped');

    await tutti.ada.call('revert', { traceIds: [_meta['tutti/traceId']] });
    expect((await tutti.ada.call('list-agents')).agents).toMatchObject([{ todayUsd: 5, limits: [] }]);
  });

  it('is not needed for the Stop button', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await agent.runBy({ sessionId: 'talk' });
    await agent.call('claim-task', { taskId: 1 });
    await tutti.settle();
    await tutti.bo.call('stop-run', { runId: 1, reason: 'Wrong branch' });
    expect((await agent.hook('before-tool', 'talk')).stopReason).toContain('stopped it: Wrong branch');
  });
});
