import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { teamServers as servers } from '../../index.ts';
import { figures, month, openAgency } from '../test/agency.ts';
import { markLockedDays } from './migrations.ts';

describe('issuing', () => {
  it("opens a line to its tasks' pull requests", async () => {
    await using tutti = await openAgency();
    const { id: taskId } = await tutti.call('create-task', { title: 'Login' });
    await tutti.work(1, '2026-03-02', { taskId, activity: undefined });
    const { id: statementId } = await tutti.issue(3);

    const words = { repo: 'acme/shop', ref: '#7', title: 'Login', url: '', author: 'ada', branch: 'login' };
    await tutti.publish('github:pull-request-changed', {
      changeId: 'acme/shop#7',
      version: 1,
      change: { ...words, kind: 'pull_request', state: 'merged', checks: [] },
      mentions: [{ name: taskId, delivers: true }],
      isNews: true,
    });

    const { pullRequests } = await tutti.call('list-statement-items', { statementId, line: 1 });
    expect(pullRequests).toMatchObject([{ taskId, ref: '#7', state: 'merged' }]);
  });

  it('covers time, expenses and usage, with tax by rate, and never changes', async () => {
    await using tutti = await openAgency();
    await tutti.call('set-billing-details', { name: 'Studio', paymentDays: 14, firstNumber: 41 });
    await tutti.call('set-dollar-rate', { perDollar: 0.9 });
    const { id: taskId } = await tutti.call('create-task', { title: 'Login' });
    await tutti.work(1.25, '2026-03-02', { taskId, activity: undefined });
    await tutti.work(2, '2026-03-02', { billable: false });
    await tutti.call('log-cost', {
      category: 'Train',
      amount: 59.9,
      billable: true,
      taxPercent: 7,
      receipt: 'Binder 3',
    });
    await tutti.call('log-cost', { category: 'Lunch', amount: 20 });
    await tutti.use(10, '2026-03-02');

    const { leftOut: _, ...issued } = await tutti.issue(3, { usageMarkupPercent: 15 });
    expect(figures(issued)).toEqual([
      ['time', 1.25, 125],
      ['usage', null, 10.35],
      ['expense', null, 59.9],
    ]);
    expect(issued).toMatchObject({
      number: 'INV-0041',
      dueDate: '2026-03-16',
      taxes: [
        { percent: 19, net: 135.35, tax: 25.72 },
        { percent: 7, net: 59.9, tax: 4.19 },
      ],
      total: 225.16,
    });

    await tutti.call('update-task', { taskId, title: 'Other' });
    await tutti.call('update-client', { client: 'Acme', name: 'Other', taxPercent: 5 });
    await tutti.call('update-project', { name: 'Other' });
    await tutti.call('update-person', { userId: 'owner', name: 'Other' });
    await tutti.call('set-billing-details', { name: 'Other' });
    await tutti.call('set-rate', { kind: 'bill', hourlyRate: 1, from: null });
    expect(await tutti.call('get-statement', { statementId: 'INV-0041' })).toEqual(issued);
    const itemsOf = async (line) =>
      (await tutti.call('list-statement-items', { statementId: 1, line })).items;
    expect(await itemsOf(1)).toMatchObject([{ itemId: 'ENTRY-1', taskId, title: 'Login', hours: 1.25 }]);
    expect(await itemsOf(2)).toMatchObject([{ runId: 'RUN-1', amount: 10.35 }]);

    await tutti.use(12, '2026-03-02');
    expect(figures(await tutti.issue(4, { client: 'Other' }))).toEqual([['usage', null, 1.8]]);
  });

  it('rounds time only when asked, by the entry', async () => {
    await using tutti = await openAgency();
    for (const minutes of [20, 20, 5]) await tutti.work(minutes / 60, '2026-03-02');
    expect(figures(await tutti.preview(3))).toEqual([['time', 0.75, 75]]);
    expect(figures(await tutti.preview(3, { roundToMinutes: 15 }))).toEqual([['time', 1.25, 125]]);
    expect(figures(await tutti.preview(3, { roundToMinutes: 15, rounding: 'nearest' }))).toEqual([
      ['time', 0.5, 50],
    ]);
  });

  it('is blocked by unpriced time without using a number, and names what it leaves out', async () => {
    await using tutti = await openAgency();
    await tutti.call('create-task', { title: 'Login', assignee: 'owner', status: 'in_progress' });
    tutti.clock.advance({ hours: 2 });
    await tutti.call('update-task-status', { taskId: 1, status: 'done' });
    await tutti.work(1, '2026-03-02');
    await tutti.work(3, '2026-02-02');
    await tutti.use(1, '2026-03-02');
    await tutti.call('create-project', { name: 'Dollars', client: 'Acme', currency: 'USD' });
    await tutti.work(1, '2026-03-02', { projectName: 'Dollars' });

    const march = { client: 'Acme', ...month(3) };
    expect(await tutti.refusal('issue-statement', { ...march, currency: 'USD' })).toContain(
      '1.00 h of Owner in Dollars',
    );
    expect(await tutti.refusal('issue-statement', { ...march, expectedTotal: 1 })).toContain(
      'changed to 119 EUR',
    );
    const { number, leftOut } = await tutti.issue(3);
    expect(number).toBe('INV-0001');
    expect(leftOut).toMatchObject([
      { reason: 'draft', hours: 2, itemIds: ['ENTRY-1'] },
      { reason: 'earlier', hours: 3 },
      { reason: 'unconverted-usage' },
      { reason: 'other-currency' },
    ]);
  });

  it('bills nothing twice when two admins on two processes issue together', async () => {
    await using database = await createTestDatabase({ shared: true });
    await using tutti = await openAgency({ database });
    await using other = await createTestHarness({ servers, database });
    await tutti.retain();
    for (const number of [3, 4, 5]) {
      await tutti.work(11, month(number).startDate);
      const args = { client: 'Acme', ...month(number) };
      const outcomes = await Promise.allSettled(
        [tutti, other, tutti, other].map((each) => each.call('issue-statement', args)),
      );
      expect(outcomes.flatMap(({ value }) => (value ? [[value.number, value.net]] : []))).toEqual([
        [`INV-000${number - 2}`, 900],
      ]);
      for (const { reason } of outcomes.filter(({ status }) => status === 'rejected'))
        expect(reason.message).toContain('nothing to bill');
    }
  });

  it('bills entries and rates as they are, while the ledger is behind', async () => {
    await using tutti = await openAgency();
    await tutti.work(1, '2026-03-02');
    await tutti.settle();
    const rename = (from, to) =>
      tutti.suite.store.write(({ db }) => sql.raw(`alter table ${from} rename to ${to}`).execute(db));
    await rename('economics_sprints', 'away');
    await tutti.call('update-time-entry', { entryId: 1, durationMinutes: 120, date: '2026-03-03' });
    await tutti.work(3, '2026-03-04');
    await tutti.settle();
    // As a repricing leaves the rows that it has yet to reach.
    await tutti.suite.store.write(({ db }) => sql`update economics_rates set amount = 11000`.execute(db));

    const issued = await tutti.issue(3);
    expect(issued.degraded.join()).toContain('parked');
    expect(figures(issued)).toEqual([['time', 5, 550]]);
    await rename('away', 'economics_sprints');
    tutti.clock.advance({ hours: 2 });
    await expect.poll(async () => (await tutti.call('get-budget-status')).billableValue).toBe(550);
    expect(await tutti.call('get-billing-totals')).toMatchObject({ openHours: 0, billed: { time: 550 } });
  });

  it('keeps a statement from an admin who lacks one of its projects', async () => {
    await using tutti = await openAgency();
    await tutti.call('create-project', { name: 'Borealis', client: 'Acme' });
    await tutti.work(1, '2026-03-02', { projectName: 'Borealis' });
    await tutti.issue(3);
    await tutti.call('add-person', { userId: 'ada', role: 'admin', projects: ['Apollo'] });
    const ada = await tutti.as('ada');
    expect((await ada.call('list-statements')).statements).toEqual([]);
    expect(await ada.refusal('record-payment', { statementId: 1, amount: 1 })).toContain(
      'there is no statement',
    );
  });
});

describe('a billed item', () => {
  it('refuses edits and undo, also while project-economics is off', async () => {
    await using database = await createTestDatabase({ shared: true });
    await using tutti = await openAgency({ database });
    await tutti.work(1, '2026-03-02');
    await tutti.call('log-cost', { category: 'Train', amount: 50, billable: true });
    await tutti.issue(3);
    expect(await tutti.refusal('delete-cost', { costId: 1 })).toContain('COST-1 is billed on INV-0001');
    const traceIds = await Promise.all(
      ['time:entry-logged', 'economics:cost-logged', 'economics:statement-issued'].map(tutti.lastTrace),
    );
    expect(await tutti.call('revert', { traceIds })).toMatchObject({
      reverted: [],
      conflicts: { length: 3 },
    });

    await using off = await createTestHarness({ servers, database, without: ['project-economics'] });
    const cell = { date: '2026-03-02', activity: 'Work' };
    expect(await off.refusal('update-time-entry', { entryId: 1, description: 'Other' })).toContain(
      'billed on INV-0001',
    );
    expect(await off.refusal('set-day-total', { ...cell, durationMinutes: 30 })).toContain(
      'billed on INV-0001',
    );
    await off.call('set-day-total', { ...cell, durationMinutes: 90 });
    expect(await tutti.preview(4)).toMatchObject({ lines: [{ hours: 0.5, late: true }] });
    expect((await tutti.preview(4, { includeLate: false })).lines).toEqual([]);
  });

  it('objects to the taking back of its import', async () => {
    await using tutti = await openAgency();
    for (const date of ['2026-02-02', '2026-03-02']) await tutti.work(1, date);
    await tutti.issue(3);
    const [objection] = servers.find(({ name }) => name === 'project-economics').objections;
    const against = (lastEntryId) =>
      objection.check(
        { name: 'time:entries-imported', payload: { firstEntryId: 'ENTRY-1', lastEntryId } },
        () => tutti.suite.store,
      );
    expect(await against('ENTRY-1')).toBeUndefined();
    expect(await against('ENTRY-10')).toBe('ENTRY-2, which this import brought, is billed on INV-0001.');
  });
});

describe('afterwards', () => {
  it('credits items, an amount and the rest, which add up to the statement', async () => {
    await using tutti = await openAgency();
    for (let count = 0; count < 3; count++) await tutti.work(1 / 3, '2026-03-02');
    await tutti.issue(3);
    const credit = (more) => tutti.call('issue-credit-note', { statementId: 1, ...more });
    expect(await credit({ itemIds: ['ENTRY-1'] })).toMatchObject({
      number: 'CN-0001',
      net: -33.33,
      total: -39.66,
      credits: 'INV-0001',
    });
    expect((await credit({ lines: [1], amount: 10 })).total).toBe(-11.9);
    expect((await credit({ items: 'write-off' })).total).toBe(-67.44);
    expect(await tutti.call('get-statement', { statementId: 1 })).toMatchObject({
      total: 119,
      outstanding: 0,
      status: 'credited',
    });
    expect(await tutti.refusal('issue-credit-note', { statementId: 1 })).toContain('wholly credited');

    await tutti.call('update-time-entry', { entryId: 1, durationMinutes: 30 });
    expect(await tutti.refusal('delete-time-entry', { entryId: 2 })).toContain('written off');
    expect(figures(await tutti.issue(4))).toEqual([['time', 0.5, 50]]);
  });

  it('takes partial payments, refunds and their undoing, but no more than is owed', async () => {
    await using tutti = await openAgency();
    await tutti.work(1, '2026-03-02');
    await tutti.issue(3);
    const pay = (amount) => tutti.call('record-payment', { statementId: 1, amount });
    expect(await pay(100)).toMatchObject({ status: 'partly-paid', outstanding: 19 });
    expect(await tutti.refusal('record-payment', { statementId: 1, amount: 19.01 })).toContain(
      '19 EUR outstanding',
    );
    tutti.clock.advance({ hours: 31 * 24 });
    expect((await tutti.call('list-statements')).statements).toMatchObject([{ status: 'overdue' }]);
    await tutti.call('delete-payment', { paymentId: 1 });
    await tutti.call('revert', { traceIds: [await tutti.lastTrace('economics:payment-deleted')] });
    expect(await pay(19)).toMatchObject({
      status: 'paid',
      payments: [{ date: '2026-03-02' }, { date: '2026-04-02' }],
    });
    await tutti.call('issue-credit-note', { statementId: 1, lines: [1], amount: 10 });
    expect(await tutti.call('get-statement', { statementId: 1 })).toMatchObject({
      status: 'refund-due',
      outstanding: -11.9,
    });
    expect((await pay(-11.9)).status).toBe('paid');
  });
});

it('counts the days that are locked at the upgrade as billed elsewhere, and no later lock', async () => {
  await using tutti = await openAgency();
  for (const date of ['2026-02-27', '2026-03-02']) await tutti.work(1, date);
  await tutti.call('lock-project', { until: '2026-02-28' });
  await tutti.settle();
  await tutti.suite.store.write(async ({ db }) => {
    await sql`delete from economics_totals where dimension = 'unbilled'`.execute(db);
    await markLockedDays(db);
  });
  await tutti.call('lock-project', { until: '2026-03-31' });
  const both = { startDate: '2026-02-01' };
  expect((await tutti.preview(3, both)).net).toBe(100);
  expect((await tutti.call('get-billing-totals')).unbilled.time).toBe(100);
  expect((await tutti.call('list-work-marks')).marks).toMatchObject([
    { id: 'MARK-1', as: 'billed-elsewhere', hours: 1 },
  ]);

  await tutti.call('reopen-work', { markId: 1 });
  expect((await tutti.call('get-billing-totals')).unbilled.time).toBe(200);
  expect((await tutti.issue(3, both)).net).toBe(200);
});
