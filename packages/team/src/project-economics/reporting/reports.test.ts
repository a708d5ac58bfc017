import { expect, it } from 'vitest';
import { openAgency } from '../test/agency.ts';

async function open() {
  const tutti = await openAgency();
  await tutti.call('create-project', { name: 'Tokyo', client: 'Acme', currency: 'JPY' });
  await tutti.call('add-person', { userId: 'mia', name: 'Mia' });
  await tutti.work(1, '2026-02-22');
  await tutti.work(2, '2026-02-23', { userId: 'mia' });
  await tutti.work(4, '2026-02-28', { projectName: 'Tokyo' });
  await tutti.work(8, '2026-03-01');
  return { ...tutti, mia: await tutti.as('mia') };
}

const QUERY = { period: 'last-month', groupBy: 'client', thenBy: 'week' };

it('groups two ways, with a group for each currency', async () => {
  await using tutti = await open();
  expect(await tutti.call('get-report', QUERY)).toMatchObject({
    startDate: '2026-02-01',
    endDate: '2026-02-28',
    groups: [
      {
        name: 'Acme',
        currency: 'EUR',
        billableValue: 300,
        rows: [
          { name: '2026-02-16', hours: 1 },
          { name: '2026-02-23', hours: 2 },
        ],
      },
      { name: 'Acme', currency: 'JPY', hours: 4 },
    ],
    totals: [
      { currency: 'EUR', hours: 3 },
      { currency: 'JPY', hours: 4 },
    ],
  });
});

it('gives the same total however it is grouped', async () => {
  await using tutti = await open();
  for (const groupBy of ['project', 'person', 'task', 'story', 'sprint', 'billable', 'day', 'month']) {
    const { groups } = await tutti.call('get-report', { period: 'this-quarter', groupBy, client: 'acme' });
    expect(groups.reduce((sum, { hours }) => sum + hours, 0)).toBe(15);
  }
});

it('gives a member hours alone', async () => {
  await using tutti = await open();
  const report = await tutti.mia.call('get-report', QUERY);
  expect(report.totals).toEqual([{ hours: 7, billableHours: 7, agentHours: 0 }]);
  expect(JSON.stringify(report)).not.toMatch(/Cost|Value|worth|amount"/);
  await expect(tutti.mia.call('get-report', { measure: 'peopleCost' })).rejects.toThrow('for admins');
});

it('saves a report for its person, through a rename, and takes its deletion back', async () => {
  await using tutti = await open();
  const { id } = await tutti.mia.call('save-report', { name: 'Monthly', ...QUERY, projectName: 'Apollo' });
  await tutti.call('update-project', { projectName: 'Apollo', name: 'Artemis' });
  expect((await tutti.call('list-reports')).reports).toEqual([]);
  await tutti.mia.call('delete-report', { reportId: id });
  await tutti.mia.call('revert', { traceIds: [await tutti.lastTrace('economics:report-deleted')] });

  const [{ definition }] = (await tutti.mia.call('list-reports')).reports;
  expect((await tutti.mia.call('get-report', definition)).totals).toMatchObject([{ hours: 3 }]);
});
