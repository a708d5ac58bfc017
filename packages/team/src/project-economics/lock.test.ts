import { describe, expect, it } from 'vitest';
import { openApollo } from './test/apollo.ts';

/** An hour at 100 and a cost of 50 in February, which is locked. Today is 2 March. */
async function openLocked() {
  const tutti = await openApollo();
  await tutti.call('set-rate', { hourlyRate: 100, from: '2026-01-01' });
  await tutti.work(60, { date: '2026-02-27' });
  await tutti.buy(50, { date: '2026-02-28' });
  await tutti.call('lock-project', { until: '2026-02-28' });
  return tutti;
}

describe('a locked period', () => {
  it('refuses every change to its time, costs and prices, from admins too', async () => {
    await using tutti = await openLocked();
    const open = await tutti.work(60);
    const [{ id: costId }] = (await tutti.call('list-costs')).costs.filter(({ amount }) => amount === 50);

    for (const [tool, args] of [
      ['log-time', { taskId: 'JIRA-7', durationMinutes: 5, date: '2026-02-28' }],
      ['set-day-total', { taskId: 'JIRA-7', durationMinutes: 5, date: '2026-02-27' }],
      ['update-time-entry', { entryId: 1, durationMinutes: 5 }],
      ['update-time-entry', { entryId: 1, date: '2026-03-01' }],
      ['update-time-entry', { entryId: open.id, date: '2026-02-28' }],
      ['delete-time-entry', { entryId: 1 }],
      ['log-cost', { category: 'hosting', amount: 5, date: '2026-02-01' }],
      ['update-cost', { costId, amount: 5 }],
      ['update-cost', { costId, date: '2026-03-01' }],
      ['delete-cost', { costId }],
      ['set-rate', { hourlyRate: 5, from: '2026-02-15' }],
      ['update-rate', { rateId: 1, hourlyRate: 5 }],
      ['delete-rate', { rateId: 1 }],
    ])
      expect(await tutti.refusal(tool, args), tool).toContain('Apollo is locked up to 2026-02-28');
    expect(await tutti.spent()).toBe(250);
  });

  it('keeps its prices when a new rate is set', async () => {
    await using tutti = await openLocked();
    await tutti.work(60);

    await tutti.call('set-rate', { hourlyRate: 200, from: '2026-03-01' });

    expect(await tutti.spent()).toBe(350);
  });

  it('is not undone', async () => {
    await using tutti = await openLocked();
    const [{ traceId }] = await tutti.events('time:entry-logged');

    expect(await tutti.call('revert', { traceIds: [traceId] })).toMatchObject({ reverted: [] });
    expect(await tutti.spent()).toBe(150);
  });

  it('opens again when the lock is lifted', async () => {
    await using tutti = await openLocked();

    await tutti.call('lock-project', { until: null });
    await tutti.call('update-rate', { rateId: 1, hourlyRate: 80 });

    expect(await tutti.spent()).toBe(130);
  });
});
