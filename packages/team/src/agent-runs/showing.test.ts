import { visibleEvents } from '@tutti/identity';
import { describe, expect, it } from 'vitest';
import { openCrew } from './test/crew.ts';

const runsOf = async (person, filter = {}) => (await person.call('list-runs', filter)).runs;

describe('a listed run', () => {
  it('says how it stands against its limits and what of it is spend, to those who may see costs', async () => {
    await using tutti = await openCrew();
    const agent = await tutti.hire();
    await tutti.ada.call('set-agent-limit', { keyId: agent.keyId, period: 'run', maxUsd: 2 });
    await agent.call('claim-task', { taskId: 1 });
    await agent.spend(0.5);
    await tutti.ada.call('update-agent', { keyId: agent.keyId, flatSubscription: true });
    await agent.spend(1.75);

    const limits = [{ of: 'key', period: 'run', spentUsd: 2.25, maxUsd: 2 }];
    expect(await runsOf(tutti.ada)).toMatchObject([
      { costUsd: 2.25, spendUsd: 0.5, limits, stop: { userId: null } },
    ]);
    expect(await runsOf(tutti.bo)).toMatchObject([{ costUsd: null, spendUsd: null, limits: [] }]);

    expect(await tutti.ada.call('resume-run', { runId: 1 })).toMatchObject({
      stop: null,
      limits: [{ spentUsd: 0 }],
    });
    expect(await tutti.bo.call('stop-run', { runId: 1 })).toMatchObject({ stop: { userId: 'bo' } });
  });

  it('is live, awaits review, or is past', async () => {
    await using tutti = await openCrew();
    const stages = () =>
      Promise.all(
        [{ stage: 'live' }, { needsReview: true }, { stage: 'past' }].map(
          async (filter) => (await runsOf(tutti, filter)).length,
        ),
      );
    const [first, second] = [await tutti.hire('First'), await tutti.hire('Second')];
    await first.call('claim-task', { taskId: 1 });
    await second.call('claim-task', { taskId: 2 });
    await first.call('finish-run', { summary: 'Done.' });
    await tutti.call('stop-run', { runId: 2 });
    expect(await stages()).toEqual([1, 1, 0]);

    await tutti.call('review-run', { runId: 1, decision: 'accept' });
    const { reverted } = await tutti.call('review-run', { runId: 2, decision: 'take-back' });
    expect(await stages()).toEqual([0, 0, 2]);
    expect(reverted[0].description).toMatch(/^Second /);
  });
});

it("says when an agent's totals leave out usage with no price", async () => {
  await using tutti = await openCrew();
  const [, agent] = [await tutti.hire('Idle'), await tutti.hire()];
  await agent.telemetry({ model: 'home-grown' });
  expect((await tutti.ada.call('list-agents')).agents).toMatchObject([
    { hasUnpriced: { today: false, month: false } },
    { todayUsd: 0, hasUnpriced: { today: true, month: true } },
  ]);
});

it('tells whoever is asked of a question at once, even by a run that is not theirs to see', async () => {
  await using tutti = await openCrew();
  await (await tutti.hire()).call('ask-person', { question: 'Which port?', userId: 'bo' });
  const bo = await tutti.suite.callerFor({ id: 'bo', via: 'web' });
  expect(visibleEvents(bo, await tutti.events('agent:*')).map(({ name }) => name)).toEqual([
    'agent:question-asked',
  ]);
});
