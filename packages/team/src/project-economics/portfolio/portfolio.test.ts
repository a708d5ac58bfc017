import { expect, it } from 'vitest';
import { month, openAgency } from '../test/agency.ts';

const first = async (tutti) => {
  await tutti.settle();
  return (await tutti.call('get-portfolio')).projects[0];
};

it('gives a retainer its fee and its excess, with people and agents apart', async () => {
  await using tutti = await openAgency();
  await tutti.retain();
  await tutti.call('set-rate', { hourlyRate: 40 });
  await tutti.call('set-dollar-rate', { perDollar: 0.9 });
  await tutti.call('update-client', { client: 'Acme', usageMarkupPercent: 50 });
  await tutti.work(12, '2026-03-02');
  await tutti.use(10, '2026-03-02');
  await tutti.call('log-cost', { category: 'labour', amount: 30, billable: true });

  const earned = { people: 1_000, agents: 13.5, expenses: 30, total: 1_043.5 };
  const margin = { people: 520, agents: 4.5, expenses: 0, total: 524.5 };
  expect(await first(tutti)).toMatchObject({
    unbilled: earned,
    cost: { people: 480, agents: 9, expenses: 30 },
    margin,
    marginPercent: 50.3,
    budget: { totalBudget: 10, totalSpent: 12 },
  });
  await tutti.issue(3);
  expect(await first(tutti)).toMatchObject({ unbilled: { total: 0 }, billed: earned, margin });
});

it('keeps currencies apart, and a limited admin to their projects', async () => {
  await using tutti = await openAgency();
  await tutti.call('create-project', { name: 'Tokyo', client: 'Acme', currency: 'JPY' });
  await tutti.call('set-budget', { projectName: 'Tokyo', totalBudget: 9_000, fee: 50_000 });
  await tutti.work(1, '2026-03-02');
  await tutti.work(3, '2026-03-02', { projectName: 'Tokyo' });
  await tutti.call('add-person', { userId: 'lee', role: 'admin', projects: ['Tokyo'] });

  const { totals, clients, capacity } = await tutti.call('get-portfolio');
  for (const rows of [totals, clients])
    expect(rows.map(({ currency, unbilled }) => [currency, unbilled.total])).toEqual([
      ['EUR', 100],
      ['JPY', 50_000],
    ]);
  expect(capacity.people.find(({ userId }) => userId === 'owner')).toMatchObject({
    loggedHours: 4,
    capacityHours: 40,
  });
  expect((await (await tutti.as('lee')).call('get-portfolio')).totals).toMatchObject([{ currency: 'JPY' }]);
});

it('counts what is billed elsewhere towards the margin, also once its reopening is taken back', async () => {
  await using tutti = await openAgency();
  await tutti.work(2, '2026-02-02');
  await tutti.call('log-cost', { category: 'Train', amount: 30, billable: true, date: '2026-02-02' });
  await tutti.call('mark-work', { ...month(2), as: 'billed-elsewhere', kinds: ['time', 'expense'] });
  const marked = { unbilled: { total: 0 }, billedElsewhere: { total: 230 }, margin: { total: 200 } };
  const undo = async () =>
    tutti.call('revert', { traceIds: [await tutti.lastTrace('economics:work-reopened')] });
  expect(await first(tutti)).toMatchObject(marked);

  await tutti.call('reopen-work', { markId: 1 });
  expect(await first(tutti)).toMatchObject({ unbilled: { total: 230 }, billedElsewhere: { total: 0 } });
  await undo();
  expect(await first(tutti)).toMatchObject(marked);
  expect((await tutti.call('list-work-marks')).marks).toMatchObject([{ id: 'MARK-1', itemCount: 2 }]);

  await tutti.call('reopen-work', { markId: 1, itemIds: ['ENTRY-1'] });
  await tutti.call('update-time-entry', { entryId: 1, durationMinutes: 60 });
  expect(JSON.stringify(await undo().catch(({ message }) => message))).toContain(
    'ENTRY-1 has been changed or billed',
  );
  expect((await first(tutti)).unbilled.total).toBe(100);
});
