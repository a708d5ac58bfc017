import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openAgency } from '../test/agency.ts';
import { budgetByPeriod } from './migration.ts';

async function openMonthly(budget = {}, options = {}) {
  const tutti = await openAgency(options);
  await tutti.call('set-budget', { period: 'month', unit: 'hours', totalBudget: 10, ...budget });
  const alerts = async () =>
    (await tutti.events('economics:budget-alert')).map(
      ({ payload }) => `${payload.periodStart} ${payload.threshold}`,
    );
  return { ...tutti, alerts, on: (date?: string) => tutti.call('get-budget-status', { date }) };
}

it('counts late and corrected time in its own period, and alerts once in each', async () => {
  await using tutti = await openMonthly();
  await tutti.work(8, '2026-03-02');
  await tutti.work(10, '2026-02-27');
  expect(await tutti.on()).toMatchObject({
    periodStart: '2026-03-01',
    periodEnd: '2026-03-31',
    totalSpent: 8,
    remaining: 2,
  });
  expect(await tutti.on('2026-02-01')).toMatchObject({ totalSpent: 10, status: 'reached' });

  await tutti.call('update-time-entry', { entryId: 1, date: '2026-04-01' });
  expect((await tutti.on()).totalSpent).toBe(0);
  expect((await tutti.on()).alerts.map(({ holds }) => holds)).toEqual([true, true, true, false]);
  await tutti.work(9, '2026-03-03');
  expect(await tutti.alerts()).toEqual(['2026-03-01 80', '2026-02-01 80', '2026-02-01 100', '2026-04-01 80']);
});

it("takes the current period from the project's time zone", async () => {
  await using tutti = await openMonthly({ period: 'week' }, { now: '2026-03-08T12:00:00Z' });
  expect(await tutti.on()).toMatchObject({ periodStart: '2026-03-02', periodEnd: '2026-03-08' });
  await tutti.call('update-project', { timeZone: 'Pacific/Auckland' });
  expect(await tutti.on()).toMatchObject({ periodStart: '2026-03-09' });
});

it('carries what is unused forward, but no overspend, and alerts when late time shrinks it', async () => {
  await using tutti = await openMonthly({ rollOver: true, from: '2026-01-15', thresholds: [100] });
  await tutti.work(12, '2026-01-05');
  await tutti.work(4, '2026-02-05');
  await tutti.work(13, '2026-03-02');
  expect(await tutti.on()).toMatchObject({ totalBudget: 16, carriedOver: 6, remaining: 3 });
  await tutti.work(4, '2026-02-06');
  expect(await tutti.on()).toMatchObject({ totalBudget: 12, status: 'exceeded' });
  expect(await tutti.alerts()).toEqual(['2026-01-01 100', '2026-03-01 100']);
});

it.each([
  ['money', 'cost', 85],
  ['money', 'bill', 100],
  ['hours', 'cost', 2],
  ['hours', 'bill', 1],
])('measures %s by %s', async (unit, basis, totalSpent) => {
  await using tutti = await openMonthly({ unit, basis, totalBudget: 200 });
  await tutti.call('set-rate', { hourlyRate: 30 });
  for (let count = 0; count < 3; count++) await tutti.work(1 / 3, '2026-03-02');
  await tutti.work(1, '2026-03-02', { billable: false });
  await tutti.call('log-cost', { category: 'hosting', amount: 25 });
  const breakdown = [
    { category: 'labour', total: 60 },
    { category: 'hosting', total: 25 },
  ];
  expect(await tutti.on()).toMatchObject({ totalSpent, breakdown });
  expect(await tutti.call('forecast-budget')).toMatchObject({ history: [{ totalSpent }] });
  expect(await tutti.on('2026-04-01')).toMatchObject({ totalSpent: 0, breakdown: [], people: [] });
  expect(await tutti.call('set-budget', { period: 'total', totalBudget: 200 })).toMatchObject({
    totalSpent,
    periodStart: null,
  });
});

it('leaves earlier periods their terms, and undoes a change whole', async () => {
  await using tutti = await openMonthly({ from: '2026-01-01' });
  await tutti.call('set-budget', { totalBudget: 30 });
  expect([(await tutti.on('2026-02-10')).totalBudget, (await tutti.on()).totalBudget]).toEqual([10, 30]);
  await tutti.call('revert', { traceIds: [await tutti.lastTrace('economics:budget-set')] });
  expect(await tutti.on()).toMatchObject({ totalBudget: 10, from: '2026-01-01' });
});

it('keeps fees from those who are no admins, and refuses terms that make no sense', async () => {
  await using tutti = await openMonthly({ fee: 800 });
  await tutti.call('add-person', { userId: 'mia' });
  expect(JSON.stringify(await (await tutti.as('mia')).call('get-budget-status'))).not.toContain('800');
  expect(await tutti.refusal('set-budget', { totalBudget: 10, unit: 'money' })).toContain('billable hours');
  expect(await tutti.refusal('set-budget', { totalBudget: 10, period: 'total' })).toContain('another period');
  expect(
    await tutti.refusal('set-budget', { totalBudget: 10, period: 'total', fee: null, rollOver: true }),
  ).toContain('rollOver');
});

it('reads the budget of an earlier release as before, and knows its billable time by the day', async () => {
  await using tutti = await openAgency();
  await tutti.call('set-budget', { totalBudget: 1_000 });
  await tutti.work(1.5, '2026-03-02');
  await tutti.work(1, '2026-03-02', { billable: false });
  const status = await tutti.call('get-budget-status');
  const added = {
    rates: ['inherited'],
    budgets: ['history'],
    alerts: ['unit', 'periodStart', 'periodEnd'],
    labour: ['billRate'],
    totals: ['billableSeconds', 'worth'],
  };
  await tutti.suite.store.write(async ({ db }) => {
    for (const [table, columns] of Object.entries(added))
      for (const column of columns)
        await db.schema.alterTable(`economics_${table}`).dropColumn(column).execute();
    await sql`drop table economics_periods`.execute(db);
    await sql`alter table economics_budgets add column total bigint default 100000`.execute(db);
    await budgetByPeriod(db);
  });

  expect(await tutti.call('get-budget-status')).toEqual(status);
  expect(
    await tutti.call('set-budget', { totalBudget: 1_000, period: 'month', basis: 'bill' }),
  ).toMatchObject({ totalSpent: 150 });
  await tutti.call('delete-time-entry', { entryId: 1 });
  expect((await tutti.call('get-budget-status')).totalSpent).toBe(0);
});
