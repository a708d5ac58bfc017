import { expect, it } from 'vitest';
import { figures, month, openAgency } from '../test/agency.ts';

it('bills nothing for a budget alone, and no time under a fixed fee', async () => {
  await using tutti = await openAgency();
  await tutti.call('set-budget', { totalBudget: 5_000 });
  await tutti.work(3, '2026-03-02');
  expect(figures(await tutti.preview(3))).toEqual([['time', 3, 300]]);

  await tutti.call('set-budget', { totalBudget: 5_000, fee: 9_000 });
  await tutti.call('delete-rate', { rateId: 1 });
  expect(figures(await tutti.issue(3))).toEqual([
    ['fee', null, 9_000],
    ['included', 3, 0],
  ]);
  expect(await tutti.refusal('set-budget', { totalBudget: 5_000, fee: 8_000 })).toContain(
    'billed on INV-0001',
  );
  await tutti.call('set-budget', { totalBudget: 5_000, fee: 9_500 });
  await tutti.work(2, '2026-04-02');
  expect(figures(await tutti.issue(4))).toEqual([
    ['fee', null, 500],
    ['included', 2, 0],
  ]);
});

it("bills a retainer's fee once and only the excess, also in parts and late", async () => {
  await using tutti = await openAgency();
  await tutti.retain();
  await tutti.work(6, '2026-03-03');
  await tutti.work(3, '2026-03-20');
  expect(figures(await tutti.issue(3, { endDate: '2026-03-15' }))).toEqual([
    ['fee', null, 800],
    ['included', 6, 0],
  ]);
  expect(figures(await tutti.issue(3, { startDate: '2026-03-16' }))).toEqual([['included', 3, 0]]);

  await tutti.work(2.5, '2026-03-04');
  await tutti.work(4, '2026-04-01');
  const april = await tutti.issue(4);
  expect(figures(april)).toEqual([
    ['fee', null, 800],
    ['included', 1, 0],
    ['included', 4, 0],
    ['time', 1.5, 150],
  ]);
  expect(april.lines.map(({ late }) => late)).toEqual([false, true, false, true]);
});

it('gives carried hours away once, in whatever order the months are billed', async () => {
  await using tutti = await openAgency();
  await tutti.retain({ rollOver: true });
  await tutti.work(6, '2026-03-03');
  await tutti.work(15, '2026-04-03');
  const april = await tutti.issue(4);
  expect(figures(april)).toEqual([
    ['fee', null, 800],
    ['included', 14, 0],
    ['time', 1, 100],
  ]);
  expect(april.leftOut.map(({ reason }) => reason)).toEqual(['earlier', 'earlier-fee']);

  await tutti.work(2, '2026-03-04');
  expect(figures(await tutti.issue(3))).toEqual([
    ['fee', null, 800],
    ['included', 6, 0],
    ['time', 2, 200],
  ]);
});

it('counts time that was billed elsewhere against the included hours, and time that is written off not', async () => {
  await using tutti = await openAgency();
  await tutti.retain();
  for (const day of [3, 4, 5]) await tutti.work(6, `2026-03-0${day}`);
  await tutti.call('mark-work', { ...month(3), as: 'billed-elsewhere', itemIds: ['ENTRY-1'] });
  await tutti.call('mark-work', { ...month(3), as: 'written-off', itemIds: ['ENTRY-2'] });
  expect(figures(await tutti.preview(3))).toEqual([
    ['fee', null, 800],
    ['included', 4, 0],
    ['time', 2, 200],
  ]);
});

it('keeps the terms of a billed month, until its fee is freed with the time that it covered', async () => {
  await using tutti = await openAgency();
  await tutti.retain();
  await tutti.work(12, '2026-03-03');
  await tutti.issue(3);
  expect(await tutti.retain({ totalBudget: 20, fee: 1_500 })).toMatchObject({ from: '2026-04-01' });
  expect(await tutti.refusal('set-budget', { totalBudget: 20, from: '2026-03-01' })).toContain(
    'billed on INV-0001',
  );

  expect((await tutti.call('issue-credit-note', { statementId: 1, lines: [1] })).total).toBe(-1_190);
  await tutti.call('set-budget', { totalBudget: 20, from: '2026-03-01' });
  expect(figures(await tutti.issue(3))).toEqual([
    ['fee', null, 1_500],
    ['included', 12, 0],
  ]);
  await tutti.call('set-budget', { totalBudget: null });
  await tutti.work(1, '2026-04-03');
  expect(figures(await tutti.preview(4))).toEqual([['time', 1, 100]]);
});

it('puts no retainer over time that was charged, and takes none from under time that it covered', async () => {
  await using tutti = await openAgency();
  await tutti.work(1, '2026-02-03');
  await tutti.issue(2);
  const terms = { period: 'month', unit: 'hours', totalBudget: 10, fee: 800 };
  expect(await tutti.refusal('set-budget', { ...terms, from: '2026-02-01' })).toContain(
    '2026-02-03 is billed on INV-0001',
  );

  await tutti.retain();
  await tutti.issue(3);
  await tutti.work(1, '2026-03-03');
  await tutti.issue(3);
  await tutti.call('issue-credit-note', { statementId: 'INV-0002' });
  expect(await tutti.refusal('set-budget', { totalBudget: null })).toContain('under a fee on INV-0003');
});
