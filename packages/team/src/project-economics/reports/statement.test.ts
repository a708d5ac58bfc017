import { createTestDatabase, createTestHarness } from '@tutti/testing';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { scrumBoard } from '../../scrum-board/index.ts';
import { timeTracking } from '../../time-tracking/index.ts';
import { migrations as timeMigrations } from '../../time-tracking/migrations.ts';
import { workspace } from '../../workspace/index.ts';
import { migrations } from '../migrations.ts';
import { openApollo } from '../test/apollo.ts';

const ALL_TIME = { startDate: '2000-01-01', endDate: '2099-12-31' };

describe('the billable total', () => {
  it('is rounded by line, on the budget as on the statement', async () => {
    await using tutti = await openApollo();
    await tutti.call('set-rate', { kind: 'bill', hourlyRate: 100 });
    for (let count = 0; count < 3; count++) await tutti.work(20);

    expect(await tutti.call('get-client-statement', ALL_TIME)).toMatchObject({ total: 100 });
    expect(await tutti.status()).toMatchObject({ billableValue: 100 });
  });

  it("stays the statement's through any changes of time and rates, and through the upgrade", async () => {
    await using tutti = await openApollo();
    await tutti.call('add-person', { userId: 'mia' });
    const day = fc.integer({ min: 1, max: 9 }).map((date) => `2026-02-0${date}`);
    const userId = fc.constantFrom(undefined, 'mia');
    const hourlyRate = fc.constantFrom(100, 45.25, 77.77);
    const id = fc.integer({ min: 1, max: 8 });
    const call = (tool, args) => fc.tuple(fc.constant(tool), fc.record(args));
    const log = call('log-time', {
      activity: fc.constant('Support'),
      durationMinutes: fc.integer({ min: 1, max: 59 }),
      date: day,
      userId,
      billable: fc.constantFrom(true, true, false),
      workedBy: fc.constantFrom('person', 'person', 'agent'),
    });
    const step = fc.oneof(
      { arbitrary: log, weight: 4 },
      call('set-rate', { kind: fc.constant('bill'), hourlyRate, from: day, userId }),
      call('update-rate', { rateId: id, hourlyRate, from: day }),
      call('delete-rate', { rateId: id }),
      call('update-time-entry', { entryId: id, date: day, billable: fc.boolean() }),
      call('delete-time-entry', { entryId: id }),
    );
    const total = async () => (await tutti.call('get-client-statement', ALL_TIME)).total;

    for (const [tool, args] of fc.sample(step, { numRuns: 80, seed: 1 })) {
      await tutti
        .call(tool, args)
        .catch((error) => expect(error.message).toMatch(/there is no|deleted|already/));
      expect((await tutti.status()).billableValue, tool).toBe(await total());
    }
    expect(await total()).toBeGreaterThan(100);

    await tutti.suite.store.write(async ({ db }) => {
      await sql`delete from economics_totals where dimension = 'bill'`.execute(db);
      await sql`alter table economics_totals add column value bigint`.execute(db);
      await migrations[4](db);
    });
    expect((await tutti.status()).billableValue).toBe(await total());
  });
});

it('makes moved time billable or not as its new project is, unless told otherwise', async () => {
  await using tutti = await openApollo();
  await tutti.work(60);
  await tutti.work(60, { billable: false });
  await tutti.call('create-project', { name: 'Internal', billable: false });
  await tutti.call('create-project', { name: 'Borealis' });
  const move = async (entryId, projectName, more = {}) =>
    (await tutti.call('update-time-entry', { entryId, projectName, ...more })).billable;

  expect(await move(1, 'Internal')).toBe(false);
  expect(await move(1, 'Apollo')).toBe(true);
  expect(await move(1, 'Internal', { billable: true })).toBe(true);
  expect(await move(2, 'Borealis')).toBe(false);
});

it("keeps a task's title on locked days when it is renamed, until the lock is lifted", async () => {
  await using tutti = await openApollo();
  const { id: taskId } = await tutti.call('create-task', { title: 'Fix lgoin' });
  for (const date of ['2026-02-27', '2026-03-02']) await tutti.work(60, { taskId, date });
  const titles = async () =>
    (await tutti.call('list-time-entries')).entries.map(({ taskTitle }) => taskTitle);
  await tutti.call('update-task', { taskId, title: 'Fix login' });
  await tutti.call('lock-project', { until: '2026-02-28' });
  await tutti.settle();
  await tutti.suite.store.write(async ({ db }) => {
    await sql`drop index time_entries_titled`.execute(db);
    await sql`alter table time_entries drop column "lockedTitle"`.execute(db);
    for (const step of [3, 11]) await timeMigrations[step](db);
  });

  await tutti.call('update-task', { taskId, title: 'Rewrite sign-in' });
  expect(await titles()).toEqual(['Rewrite sign-in', 'Fix login']);

  await tutti.call('lock-project', { until: '2026-03-02' });
  await tutti.call('update-task', { taskId, title: 'Sign-in' });
  expect(await titles()).toEqual(['Rewrite sign-in', 'Fix login']);

  await tutti.call('lock-project', { until: '2026-02-28' });
  expect(await titles()).toEqual(['Sign-in', 'Fix login']);
});

it('keeps the title of the moment of the lock, however late it hears of the renames around it', async () => {
  await using database = await createTestDatabase({ shared: true });
  const open = (without) =>
    createTestHarness({ database, without, servers: [workspace, scrumBoard, timeTracking] });
  {
    await using tutti = await open();
    await tutti.call('create-task', { title: 'First' });
    await tutti.call('log-time', { taskId: 1, durationMinutes: 60, date: '2026-02-27' });
  }
  {
    await using tutti = await open(['time-tracking']);
    await tutti.call('update-task', { taskId: 1, title: 'When locked' });
    await tutti.call('lock-project', { until: '2026-02-28' });
    for (const title of ['Later', 'Last']) await tutti.call('update-task', { taskId: 1, title });
  }

  await using tutti = await open();
  expect((await tutti.call('list-time-entries')).entries).toMatchObject([{ taskTitle: 'When locked' }]);
});

it('begins a line on the day of a new rate, in the middle of a month too', async () => {
  await using tutti = await openApollo();
  await tutti.call('set-rate', { kind: 'bill', hourlyRate: 100, from: '2025-01-01' });
  await tutti.call('set-rate', { kind: 'bill', hourlyRate: 120, from: '2026-01-15' });
  for (const date of ['2025-12-03', '2025-12-30', '2026-01-14', '2026-01-15', '2026-02-02', '2026-02-20'])
    await tutti.work(60, { date });

  expect((await tutti.call('get-client-statement', ALL_TIME)).people).toMatchObject([
    { from: '2025-12-03', to: '2026-01-14', entryCount: 3, amount: 300 },
    { from: '2026-01-15', to: '2026-02-20', entryCount: 3, amount: 360 },
  ]);
});

it('counts the drafts that a statement leaves out', async () => {
  await using tutti = await openApollo();
  await tutti.call('create-task', { title: 'Login', assignee: 'owner', status: 'in_progress' });
  tutti.clock.advance({ hours: 2 });
  await tutti.call('update-task-status', { taskId: 1, status: 'done' });

  expect(await tutti.call('get-client-statement', ALL_TIME)).toMatchObject({ total: 0, draftCount: 1 });
  const february = { startDate: '2026-02-01', endDate: '2026-02-28' };
  expect(await tutti.call('get-client-statement', february)).toMatchObject({ draftCount: 0 });
});

it('knows under which bill rate the time of an earlier release is summed', async () => {
  await using tutti = await openApollo();
  await tutti.call('set-rate', { kind: 'bill', hourlyRate: 100 });
  await tutti.call('set-rate', { kind: 'bill', hourlyRate: 200, from: '2026-03-01', userId: 'owner' });
  for (const date of ['2026-02-27', '2026-03-02']) await tutti.work(60, { date });
  await tutti.settle();
  await tutti.suite.store.write(async ({ db }) => {
    await sql`alter table economics_labour drop column "billedFrom"`.execute(db);
    await migrations[5](db);
  });

  await tutti.call('delete-time-entry', { entryId: 'ENTRY-2' });
  expect((await tutti.status()).billableValue).toBe(100);
  await tutti.call('delete-time-entry', { entryId: 'ENTRY-1' });
  expect((await tutti.status()).billableValue).toBe(0);
});
