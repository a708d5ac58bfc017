import { createTestDatabase } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { openTeam } from './test/open-team.ts';

const table = (heading, count, row) =>
  [heading, ...Array.from({ length: count }, (_, index) => row(index))].join('\n');
const dayOf = (index) => `2026-03-${10 + (index % 20)}`;

const FILES = {
  time: (count = 300) => table('Date,Person,Project,Hours', count, (index) => `${dayOf(index)},Ada,Shop,1`),
  costs: (count = 300) => table('Date,Project,Amount', count, (index) => `${dayOf(index)},Shop,1`),
  issues: (count = 300) => table('Title,Project,Assignee', count, (index) => `Issue ${index},Shop,Ada`),
};

const rowsIn = async ({ suite }, ...tables) => {
  const counts = tables.map((name) =>
    sql`select count(*) as count from ${sql.table(name)}`.execute(suite.store.db),
  );
  return (await Promise.all(counts)).reduce((sum, { rows }) => sum + rows[0].count, 0);
};
const staged = (tutti) => rowsIn(tutti, 'time_entries', 'time_imports', 'time_hidden', 'bulk_steps');

/** Runs `act` after an import's first slice, and holds its next commit back until that is done. */
function afterFirstSlice(tutti, act) {
  const { store } = tutti.suite;
  const write = store.writeInBackground.bind(store);
  let acting: Promise<unknown> | undefined;
  store.writeInBackground = async (work, caller) => {
    if (caller.startsWith('import owner')) await acting;
    return write(work, caller);
  };
  return { onProgress: () => void (acting ??= act()) };
}

describe.each(Object.keys(FILES))('an import of %s', (kind) => {
  it('shows nothing while it is saved, and leaves nothing when it is cancelled', async () => {
    await using tutti = await openTeam();
    const stop = new AbortController();
    let meanwhile: unknown;
    const hold = afterFirstSlice(tutti, async () => {
      meanwhile = [await staged(tutti), (await tutti.call('list-projects')).projects];
      stop.abort();
    });

    await expect(tutti.bring(FILES[kind](), { ...hold, signal: stop.signal })).rejects.toThrow(/cancelled/);

    expect(meanwhile).toEqual([expect.toSatisfy((count) => count > 0), []]);
    expect(await staged(tutti)).toBe(0);
    expect(await tutti.events()).toEqual([]);
  });

  it('counts once when two people bring the same file at once', async () => {
    await using tutti = await openTeam();

    const reports = await Promise.all([tutti.bring(FILES[kind](120)), tutti.bring(FILES[kind](120))]);

    expect(reports.map(({ created }) => created).sort((a, b) => a - b)).toEqual([0, 120]);
    expect(await rowsIn(tutti, 'time_entries', 'economics_costs', 'scrum_tasks')).toBe(120);
    expect(await rowsIn(tutti, 'bulk_work', 'bulk_steps', 'time_hidden')).toBe(0);
  });
});

it('hides staged time from every read and edit, and takes other writes meanwhile', async () => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Shop' });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada', role: 'admin' });
  const seen = {};
  const hold = afterFirstSlice(tutti, async () => {
    await tutti.call('log-time', { activity: 'Meanwhile', durationMinutes: 5 });
    seen.listed = (await tutti.call('list-time-entries')).entries.length;
    seen.byTask = (await tutti.call('summarize-time', { groupBy: 'task' })).groups.length;
    seen.edit = await tutti.call('delete-time-entry', { entryId: 'ENTRY-1' }).catch(({ message }) => message);
    seen.preview = (await tutti.bring(FILES.time(), { by: 'ada', dryRun: true })).created;
  });

  await tutti.bring(FILES.time(), hold);

  expect(seen).toEqual({
    listed: 1,
    byTask: 1,
    edit: expect.stringContaining('no time entry ENTRY-1'),
    preview: 300,
  });
  expect(await tutti.call('get-timesheet')).toMatchObject({ entryCount: 301, totalMinutes: 18_005 });
});

it.each(['time', 'costs'])('imports no %s if its days are locked while it is saved', async (kind) => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Shop' });
  const hold = afterFirstSlice(tutti, () => tutti.call('lock-project', { until: '2026-03-10' }));

  await expect(tutti.bring(FILES[kind](), hold)).rejects.toThrow('Shop was locked');

  expect(await staged(tutti)).toBe(0);
  expect((await tutti.bring(FILES[kind]())).created).toBe(285);
});

it('imports no time if one of its weeks is approved while it is saved', async () => {
  await using tutti = await openTeam();
  const week = { date: '2026-03-24' };
  await tutti.call('create-project', { name: 'Shop' });
  await tutti.call('log-time', { activity: 'Planning', durationMinutes: 60, ...week });
  await tutti.call('set-timesheet-approval', { enabled: true });
  await tutti.call('submit-timesheet', week);
  const hold = afterFirstSlice(tutti, () =>
    tutti.call('review-timesheet', { userId: 'owner', decision: 'approve', ...week }),
  );
  const file = table('Date,Project,Hours', 300, (index) => `${dayOf(index)},Shop,1`);

  await expect(tutti.bring(file, hold)).rejects.toThrow('week of 2026-03-23 is approved');

  expect(await rowsIn(tutti, 'time_entries')).toBe(1);
});

it('judges imported costs on their final total', async () => {
  await using tutti = await openTeam();
  await tutti.call('set-budget', { projectName: 'Shop', totalBudget: 100 });

  await tutti.bring(`${FILES.costs()}\n2026-03-10,Shop,-215`);

  expect((await tutti.events('economics:budget-alert')).map(({ payload }) => payload.percentUsed)).toEqual([
    85,
  ]);
});

describe('repricing more than one transaction takes', () => {
  async function openPriced(options = {}) {
    const tutti = await openTeam(options);
    await tutti.call('set-budget', { projectName: 'Shop', totalBudget: 100_000 });
    await tutti.bring(FILES.time(1_000));
    return tutti;
  }

  it('says degraded meanwhile, ends at the right total, and is taken back the same way', async () => {
    await using tutti = await openPriced();

    const answer = await tutti.call('set-rate', { hourlyRate: 90 });
    const meanwhile = await tutti.call('get-budget-status');
    const events = (await tutti.events('economics:*')).slice(1);

    expect(answer).toMatchObject({
      repricing: true,
      repricedEntries: 500,
      degraded: [expect.stringContaining('being repriced')],
    });
    expect(meanwhile.totalSpent === 90_000 || meanwhile.degraded.length === 1).toBe(true);
    expect(await tutti.call('get-budget-status')).not.toHaveProperty('degraded');
    expect(events).toMatchObject([
      { name: 'economics:rate-set' },
      { name: 'economics:repriced', payload: { repricedEntries: 1_000 } },
      { name: 'economics:cost-updated', payload: { amount: 90_000, totalSpent: 90_000 } },
      { name: 'economics:budget-alert', payload: { percentUsed: 90 } },
    ]);
    expect(new Set(events.map(({ traceId }) => traceId)).size).toBe(1);

    await tutti.call('revert', { traceIds: [events[0].traceId] });
    await tutti.settle();
    expect(await tutti.call('get-budget-status')).toMatchObject({ totalSpent: 0, unpricedMinutes: 60_000 });
  });

  it('survives a stop, and raises no alert for a total on the way', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using tutti = await openPriced({ database });
      await tutti.call('create-sprint', { name: 'March', startDate: '2026-03-01', endDate: '2026-05-30' });
      await tutti.settle();
      await tutti.suite.store.write(({ db }) =>
        sql`insert into leases values ('bulk-work', 'elsewhere', ${Date.now() + 60_000})`.execute(db),
      );

      await tutti.call('set-rate', { hourlyRate: 500 });
      await tutti.call('update-rate', { rateId: 1, hourlyRate: 400 });
      await tutti.call('set-rate', { hourlyRate: 100, kind: 'bill' });
      await tutti.call('set-rate', { hourlyRate: 200, kind: 'bill', from: '2026-03-25' });
      await tutti.call('log-cost', { category: 'hosting', amount: 1 });
      await tutti.call('close-sprint', { sprintId: 1 });
      await tutti.call('delete-time-entry', { entryId: 'ENTRY-20' });
      expect(await tutti.call('get-budget-status')).toMatchObject({
        totalSpent: expect.toSatisfy((spent) => spent > 100_000),
        degraded: expect.arrayContaining([expect.stringContaining('being repriced')]),
      });
      await tutti.call('update-rate', { rateId: 1, hourlyRate: 50 });
      await tutti.suite.store.write(({ db }) =>
        sql`update leases set until = ${Date.now() + 300}`.execute(db),
      );
    }
    await using tutti = await openTeam({ database });

    expect(await tutti.events('economics:budget-alert')).toEqual([]);
    const period = { startDate: '2026-03-01', endDate: '2026-03-31' };
    expect((await tutti.call('get-client-statement', period)).total).toBe(124_800);
    expect(await tutti.call('get-budget-status')).toMatchObject({
      totalSpent: 49_951,
      billableValue: 124_800,
      sprintCosts: [{ atClose: 49_950 }],
    });
  });
});
