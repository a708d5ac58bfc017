import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openApollo } from '../test/apollo.ts';

describe('time', () => {
  it.each([
    [20, 90, 30],
    [30, 45.25, 22.63],
  ])('costs, for %d minutes at %d, %d on the line and in the total', async (minutes, hourlyRate, cost) => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate });
    await tutti.work(minutes);

    expect(await tutti.status()).toMatchObject({
      totalSpent: cost,
      breakdown: [{ category: 'labour', total: cost }],
    });
    expect(await tutti.events('economics:cost-updated')).toMatchObject([{ payload: { amount: cost } }]);
  });

  it('takes its cost along to another project', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 80 });
    await tutti.work(120);
    await tutti.call('set-budget', { projectName: 'Zeus', totalBudget: 1_000 });
    await tutti.call('set-rate', { hourlyRate: 120, projectName: 'Zeus' });

    await tutti.call('update-time-entry', { entryId: 1, projectName: 'zeus' });

    expect([await tutti.spent('Apollo'), await tutti.spent('Zeus')]).toEqual([0, 240]);
  });

  it("of an agent is never priced at a person's rate, and a bill rate consumes nothing", async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 100 });
    await tutti.call('set-rate', { hourlyRate: 150, kind: 'bill' });
    await tutti.work(60);
    await tutti.work(60, { billable: false });
    await tutti.work(120, { workedBy: 'agent' });
    expect(await tutti.status()).toMatchObject({ totalSpent: 200, billableValue: 150, unpricedMinutes: 120 });

    await tutti.call('set-rate', { hourlyRate: 3, kind: 'agent' });

    expect(await tutti.status()).toMatchObject({ totalSpent: 206, billableValue: 150, unpricedMinutes: 0 });
  });

  it('is not brought back, or changed back, by a late retry', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 60 });
    await tutti.work(60);
    const [{ payload }] = await tutti.events('time:entry-logged');
    await tutti.call('update-time-entry', { entryId: 1, durationMinutes: 10 });
    const other = { ...payload, entryId: 'ENTRY-2' };
    await tutti.publish('time:entry-deleted', { ...other, version: 2, before: payload.after, after: null });

    await tutti.publish('time:entry-logged', payload);
    await tutti.publish('time:entry-logged', other);

    expect(await tutti.spent()).toBe(10);
  });
});

describe('a rate', () => {
  it('applies from its day', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 100 });
    await tutti.call('set-rate', { hourlyRate: 120, from: '2026-04-01' });
    await tutti.work(120, { date: '2026-03-31' });
    await tutti.work(120, { date: '2026-04-01' });

    expect(await tutti.spent()).toBe(440);
    expect(await tutti.call('list-rates')).toMatchObject({
      rates: [
        { from: null, until: '2026-03-31' },
        { from: '2026-04-01', until: null },
      ],
    });
  });

  it('covers all time while none is priced, and after that starts today', async () => {
    await using tutti = await openApollo();
    await tutti.work(60, { date: '2026-01-05' });
    await tutti.work(60);
    expect(await tutti.status()).toMatchObject({ totalSpent: 0, unpricedMinutes: 120 });

    const first = await tutti.call('set-rate', { hourlyRate: 100 });
    const raise = await tutti.call('set-rate', { hourlyRate: 120, userId: 'owner' });

    expect(first).toMatchObject({ from: null, repricedEntries: 2 });
    expect(raise).toMatchObject({ from: '2026-03-02', repricedEntries: 1 });
    expect(await tutti.spent()).toBe(220);
  });

  it("of the project covers all time if only people's own rates have priced any", async () => {
    await using tutti = await openApollo();
    await tutti.call('add-person', { userId: 'ann' });
    await tutti.call('set-rate', { hourlyRate: 100, userId: 'ann' });
    for (const userId of ['ann', 'owner']) await tutti.work(60, { userId, date: '2026-01-05' });

    expect(await tutti.call('set-rate', { hourlyRate: 50 })).toMatchObject({
      from: null,
      repricedEntries: 1,
    });
    expect(await tutti.spent()).toBe(150);
  });

  it('reaches back on request, without touching a later one', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 100, from: '2026-03-01' });
    for (const date of ['2026-02-28', '2026-03-01']) await tutti.work(60, { date });

    await tutti.call('set-rate', { hourlyRate: 80, from: null });

    expect(await tutti.status()).toMatchObject({ totalSpent: 180, unpricedMinutes: 0 });
  });

  it('cannot be moved onto the day of another', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { hourlyRate: 100 });
    await tutti.call('set-rate', { hourlyRate: 120, from: '2026-04-01' });
    expect(await tutti.refusal('update-rate', { rateId: 2, from: null })).toContain(
      'RATE-1 already starts then',
    );
  });
});

it('always totals what each entry costs by itself, whatever was changed in whatever order', async () => {
  const date = fc.constantFrom('2026-01-31', '2026-02-01', '2026-02-15', '2026-03-01');
  const seconds = fc.integer({ min: 1, max: 86_400 });
  const step = fc.oneof(
    fc.record({ do: fc.constant('log'), date, seconds, userId: fc.constantFrom('ann', 'owner') }),
    fc.record({ do: fc.constantFrom('edit', 'delete', 'unrate', 'move'), date, seconds, pick: fc.nat() }),
    fc.record({
      do: fc.constant('rate'),
      date,
      cents: fc.integer({ min: 0, max: 1e10 }),
      userId: fc.constantFrom('ann', undefined),
    }),
  );

  const check = async (steps) => {
    await using tutti = await openApollo();
    await tutti.call('add-person', { userId: 'ann' });
    const read = async () => ({
      ...(await tutti.call('get-timesheet')),
      ...(await tutti.call('list-rates')),
    });
    for (const { do: action, date, seconds, userId, cents, pick } of steps) {
      const { entries, rates } = await read();
      const [entryId, rateId] = [entries, rates].map((list) => list[pick % list.length]?.id);
      const durationMinutes = seconds / 60;
      if (action === 'log') await tutti.work(durationMinutes, { date, userId });
      if (action === 'rate') await tutti.call('set-rate', { hourlyRate: cents / 100, from: date, userId });
      if (action === 'edit' && entryId)
        await tutti.call('update-time-entry', { entryId, date, durationMinutes });
      if (action === 'delete' && entryId) await tutti.call('delete-time-entry', { entryId });
      if (action === 'unrate' && rateId) await tutti.call('delete-rate', { rateId });
      if (action === 'move' && rateId && rates.every(({ from }) => from !== date)) {
        await tutti.call('update-rate', { rateId, from: date });
      }
    }

    const { entries, rates } = await read();
    let [cents, unpriced] = [0n, 0];
    for (const entry of entries) {
      const of = (userId) => rates.findLast((rate) => rate.userId === userId && rate.from <= entry.date);
      const rate = of(entry.userId) ?? of(null);
      if (rate)
        cents += (2n * BigInt(entry.seconds) * BigInt(Math.round(rate.hourlyRate * 100)) + 3_600n) / 7_200n;
      else unpriced += entry.seconds;
    }
    const status = await tutti.status();
    expect(status.totalSpent).toBe(Number(cents) / 100);
    expect(Math.round(status.unpricedMinutes * 60)).toBe(unpriced);
    expect((await tutti.call('forecast-budget')).totalSpent).toBe(status.totalSpent);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 25 }), check), {
    numRuns: 8,
    seed: 1,
  });
}, 60_000);
