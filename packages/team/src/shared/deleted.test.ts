import { expect, it } from 'vitest';
import { openApollo } from '../project-economics/test/apollo.ts';

const idsOf = (rows) => rows.map(({ id }) => id);

it('lists the deleted time that the caller may restore, the latest deletion first', async () => {
  await using tutti = await openApollo();
  await tutti.call('add-person', { userId: 'mia' });
  await tutti.call('add-person', { userId: 'vic', role: 'viewer' });
  for (const more of [{}, { userId: 'mia' }, { date: '2026-01-05' }, {}]) await tutti.work(60, more);
  for (const entryId of ['ENTRY-2', 'ENTRY-3', 'ENTRY-1']) {
    tutti.clock.advance({ minutes: 1 });
    await tutti.call('delete-time-entry', { entryId });
  }
  const deleted = (who, more = {}) => who.call('list-time-entries', { deleted: true, ...more });

  const first = await deleted(tutti, { limit: 1 });
  expect(first.entries).toMatchObject([{ id: 'ENTRY-1', deletedAt: '2026-03-02T09:03:00.000Z' }]);
  expect(idsOf((await deleted(tutti, { cursor: first.nextCursor })).entries)).toEqual(['ENTRY-3', 'ENTRY-2']);
  expect(idsOf((await deleted(await tutti.as('mia'))).entries)).toEqual(['ENTRY-2']);
  expect((await deleted(await tutti.as('vic'))).entries).toEqual([]);

  await tutti.call('lock-project', { until: '2026-01-31' });
  expect(await tutti.call('restore-time-entry', { entryId: 'ENTRY-1' })).toMatchObject({ id: 'ENTRY-1' });
  expect(idsOf((await deleted(tutti)).entries)).toEqual(['ENTRY-2']);
});

it('lists the deleted costs and rates that can come back, across projects', async () => {
  await using tutti = await openApollo();
  for (const more of [{}, { date: '2026-01-05' }, {}, {}]) await tutti.buy(10, more);
  for (const from of ['2026-02-01', '2026-02-02']) await tutti.call('set-rate', { hourlyRate: 50, from });
  for (const costId of ['COST-3', 'COST-2', 'COST-1']) {
    tutti.clock.advance({ minutes: 1 });
    await tutti.call('delete-cost', { costId });
  }
  for (const rateId of ['RATE-1', 'RATE-2']) await tutti.call('delete-rate', { rateId });
  await tutti.call('set-rate', { hourlyRate: 60, from: '2026-02-02' });
  await tutti.call('lock-project', { until: '2026-01-31' });
  await tutti.call('create-project', { name: 'Borealis' });

  expect(idsOf((await tutti.call('list-costs', { deleted: true })).costs)).toEqual(['COST-1', 'COST-3']);
  expect((await tutti.call('list-rates', { deleted: true })).rates).toMatchObject([
    { id: 'RATE-1', deletedAt: '2026-03-02T09:03:00.000Z' },
  ]);
});
