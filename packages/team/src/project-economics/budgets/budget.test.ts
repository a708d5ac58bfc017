import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { projectEconomics } from '../index.ts';
import { openApollo } from '../test/apollo.ts';

describe('costs', () => {
  it('add up exactly, under one spelling of their category', async () => {
    await using tutti = await openApollo();
    await tutti.buy(0.1);
    await tutti.buy(0.2, { category: 'Hosting' });
    expect(await tutti.status()).toMatchObject({
      totalSpent: 0.3,
      remaining: 999.7,
      breakdown: [{ category: 'hosting', total: 0.3 }],
    });
  });

  it('can be edited, deleted and restored', async () => {
    await using tutti = await openApollo();
    await tutti.buy(100);
    await tutti.call('update-cost', { costId: 1, amount: 70, category: 'licences' });
    await tutti.call('delete-cost', { costId: 1 });
    expect(await tutti.call('list-costs')).toMatchObject({ costs: [] });
    await tutti.call('restore-cost', { costId: 1 });

    expect(await tutti.status()).toMatchObject({ breakdown: [{ category: 'licences', total: 70 }] });
    const moves = (await tutti.events('economics:cost-updated')).map(({ payload }) => payload.amount);
    expect(moves).toEqual([100, 70, -100, -70, 70]);
  });

  it.each([
    ['log-cost', { category: 'a', amount: 0 }, 'amount: must not be 0'],
    ['log-cost', { category: 'a', amount: 1.234 }, 'amount: EUR has 2 decimals'],
    ['log-cost', { category: 'a', amount: 1, projectName: 'Apolo' }, 'Did you mean Apollo?'],
    ['set-budget', { projectName: 'Zeus', totalBudget: 0.5, currency: 'JPY' }, 'totalBudget: JPY has no'],
    ['set-budget', { totalBudget: -1 }, 'totalBudget:'],
    ['set-budget', { totalBudget: 5, thresholds: [0.8] }, 'such as 80'],
    ['set-rate', { hourlyRate: -1 }, 'hourlyRate:'],
    ['delete-cost', { costId: 9 }, 'there is no cost COST-9'],
  ])('%s refuses %o', async (tool, args, message) => {
    await using tutti = await openApollo();
    expect(await tutti.refusal(tool, args)).toContain(message);
  });
});

describe('an alert', () => {
  it('fires once, and again only after spend fell below its threshold', async () => {
    await using tutti = await openApollo();
    for (const amount of [790, 20, 40, -150, 120]) {
      await tutti.buy(amount);
      await tutti.status();
    }
    expect(await tutti.alerts()).toEqual([
      [80, 81],
      [80, 82],
    ]);
  });

  it.each([
    ['log-cost', { category: 'hosting', amount: 700 }, 110],
    ['set-budget', { totalBudget: 320 }, 125],
  ])('fires for each threshold that %s passes', async (tool, args, percent) => {
    await using tutti = await openApollo();
    await tutti.buy(400);
    await tutti.call(tool, args);
    expect(await tutti.alerts()).toEqual([
      [80, percent],
      [100, percent],
    ]);
  });

  it('is not repeated by an edit that stays above the threshold', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 100 });
    await tutti.work(500);
    await tutti.call('update-time-entry', { entryId: 1, durationMinutes: 510 });
    await tutti.call('update-rate', { rateId: 1, hourlyRate: 101 });
    await tutti.call('set-budget', { totalBudget: 990 });
    expect(await tutti.alerts()).toHaveLength(1);
  });

  it('leads back to its cause, and stays listed for everyone until acknowledged', async () => {
    await using tutti = await openApollo();
    await tutti.call('add-person', { userId: 'ann' });
    const ann = await tutti.as('ann');
    await tutti.call('set-rate', { hourlyRate: 805.5 });
    await ann.call('log-time', { activity: 'Support', durationMinutes: 60 });

    const [logged] = await tutti.events('time:entry-logged');
    const [seen] = (await ann.call('list-budget-alerts')).alerts;
    expect(seen).toMatchObject({ traceId: logged.traceId, percentUsed: 80 });
    expect(seen).not.toHaveProperty('remaining');
    expect(await ann.refusal('forecast-budget')).toContain('admin');
    const status = await ann.call('get-budget-status');
    expect(status).toMatchObject({ percentageUsed: 80, alerts: [{ percentUsed: 80 }] });
    expect(JSON.stringify(status)).not.toMatch(/total\w|remaining/i);

    await tutti.call('acknowledge-budget-alert', { alertId: seen.id });
    expect(await ann.call('list-budget-alerts')).toMatchObject({ alerts: [] });
  });
});

describe('a budget', () => {
  it('is reached on the cent, and exceeded by the next', async () => {
    await using tutti = await openApollo();
    await tutti.buy(1_000);
    expect(await tutti.status()).toMatchObject({ status: 'reached', remaining: 0, percentageUsed: 100 });
    await tutti.buy(0.01);
    expect(await tutti.status()).toMatchObject({ status: 'exceeded', remaining: -0.01 });
  });

  it('changes currency until something is spent, and its rates keep their figures', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 9_001 });
    await tutti.call('set-budget', { totalBudget: 500_000, currency: 'JPY' });
    await tutti.work(30);

    expect(await tutti.status()).toMatchObject({ currency: 'JPY', totalSpent: 4_501 });
    expect(await tutti.refusal('set-budget', { totalBudget: 9, currency: 'EUR' })).toContain(
      'already spent in JPY',
    );
    expect(await tutti.refusal('update-project', { currency: 'EUR' })).toContain('already has amounts');
  });

  it('works alone, and in an empty workspace', async () => {
    await using tutti = await createTestHarness({ servers: [projectEconomics] });
    expect(await tutti.call('get-budget-status')).toMatchObject({ totalBudget: null, totalSpent: 0 });
    expect(await tutti.call('forecast-budget')).toMatchObject({
      dailyBurnRate: 0,
      estimatedRunOutDate: null,
    });

    await tutti.call('log-cost', { category: 'hosting', amount: 5 });
    await tutti.call('set-budget', { projectName: 'Apollo', totalBudget: 50 });

    expect(await tutti.call('forecast-budget', { includeTimeData: true })).toMatchObject({
      projectName: 'Apollo',
      remaining: 45,
      degraded: [expect.stringContaining('time-tracking is off')],
    });
  });
});

describe('the forecast', () => {
  it('spreads one large cost over the days since', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-budget', { totalBudget: 34_000 });
    await tutti.buy(17_000);
    tutti.clock.advance({ days: 13 });

    expect(await tutti.call('forecast-budget')).toMatchObject({
      dailyBurnRate: 1_214.29,
      estimatedRunOutDate: '2026-03-29',
      history: [{ date: '2026-03-02', totalSpent: 17_000 }],
    });
  });

  it('assumes a rate only for time that has none', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 100, from: '2026-03-02' });
    await tutti.work(60, { date: '2026-03-01' });
    await tutti.work(60);

    expect(await tutti.call('forecast-budget', { includeTimeData: true, hourlyRate: 50 })).toMatchObject({
      totalSpent: 100,
      assumedCost: 50,
      dailyBurnRate: 75,
      laborAnalysis: { trackedHours: 2, unpricedHours: 1 },
    });
  });
});
