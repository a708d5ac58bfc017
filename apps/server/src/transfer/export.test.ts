import { describe, expect, it } from 'vitest';
import { openTeam, sample } from './test/open-team.ts';

const NOTES = ['=1+1', "'=2", '-', '@ada; "so",\nthen', '007', '2026-03-02'];

/** A file without the tag by which its workspace knows its own rows. */
const untagged = (file) => String(file).replaceAll(/@[\da-f]{8}/g, '');
const linesOf = (file) => String(file).trim().split('\r\n').slice(1);

describe.each(['csv', 'xlsx'])('an export as %s', (type) => {
  it('imports to the same data elsewhere, and to nothing new at home', async () => {
    await using home = await openTeam();
    await home.call('create-project', { name: 'Shop', client: 'Acme', currency: 'USD' });
    await home.call('add-person', { userId: 'ada', name: '+Ada', email: 'ada@example.com' });
    const sprint = await home.call('create-sprint', {
      name: 'Next',
      startDate: '2026-06-01',
      endDate: '2026-06-12',
    });
    const story = await home.call('create-story', {
      title: '=Pay',
      storyPoints: 0.5,
      priority: 'high',
      acceptanceCriteria: ['Visa', 'No fee'],
      sprintId: sprint.id,
    });
    const first = await home.call('create-task', {
      title: 'Form',
      storyId: story.id,
      assignee: 'ada',
      labels: ['ui, web', 'api'],
      estimateMinutes: 90,
      dueDate: '2026-06-03',
    });
    await home.call('create-task', { title: 'Loose', description: NOTES[3], blockedBy: [first.id] });
    await home.bring('Date,Start time,Person,Hours\n2026-03-01,23:30,ada,1.125');
    for (const description of NOTES) {
      await home.call('log-time', {
        taskId: first.id,
        userId: 'ada',
        durationMinutes: 761 / 60,
        description,
      });
    }
    await home.call('log-time', { taskId: 'JIRA-7', durationMinutes: 1, billable: false, workedBy: 'agent' });
    await home.call('log-cost', { category: 'hosting', amount: -12.5, description: '=1+1' });
    await using away = await openTeam();

    for (const what of ['costs', 'backlog', 'timesheet']) {
      const file = await home.take(what, { type });
      expect(await away.bring(file)).toMatchObject({ format: `tutti-${what}` });
      expect((await away.bring(file)).created).toBe(0);
      expect((await home.bring(file)).created).toBe(0);
    }

    await away.call('update-project', { projectName: 'Shop', client: 'Acme' });
    for (const what of ['costs', 'backlog', 'timesheet']) {
      expect(untagged(await away.take(what))).toBe(untagged(await home.take(what)));
    }
    const { entries } = await away.call('get-timesheet', { taskId: first.id });
    expect(entries.toReversed()).toMatchObject(NOTES.map((description) => ({ description, seconds: 761 })));
    expect((await away.call('list-costs')).costs).toMatchObject([
      { amount: -12.5, description: '=1+1', currency: 'USD' },
    ]);
  });
});

it('holds only what its filter and its caller allow', async () => {
  await using tutti = await openTeam();
  await tutti.call('set-rate', { projectName: 'Shop', hourlyRate: 90 });
  await tutti.bring(sample('toggl.csv'));
  await tutti.bring(sample('harvest.csv'), { project: 'Secret' });
  await tutti.call('add-person', { userId: 'client', role: 'viewer', projects: ['Shop'] });
  await tutti.call('add-person', { userId: 'lim', role: 'admin', projects: ['Shop'] });

  expect(linesOf(await tutti.take('timesheet'))).toHaveLength(5);
  expect(linesOf(await tutti.take('timesheet', { by: 'client' }))).toHaveLength(3);
  expect(linesOf(await tutti.take('timesheet', { userId: 'dev1', startDate: '2026-03-03' }))).toEqual([
    expect.stringMatching(
      /^2026-03-03,14:00:00,Shop,,dev1,dev1@example.com,,,General,Review,0.2111,No,person,/,
    ),
  ]);
  expect(linesOf(await tutti.take('costs', { by: 'lim' }))).toEqual([
    '2026-03-02,Shop,Time,labour,,dev1,1.5,135.00,EUR,',
    '2026-03-02,Shop,Time,labour,,dev2,1.5,135.00,EUR,',
    '2026-03-03,Shop,Time,labour,,dev1,0.2111,19.00,EUR,',
  ]);
  const period = { startDate: '2026-03-03', endDate: '2026-03-04' };
  expect(linesOf(await tutti.take('costs', period))).toHaveLength(1);
  await expect(tutti.take('costs', { ...period, endDate: '2026-03-02' })).rejects.toThrow(/Swap them/);
  await expect(tutti.take('costs', { by: 'client' })).rejects.toThrow(/needs the role admin/);
  await expect(tutti.take('backlog', { by: 'client', projectName: 'Secret' })).rejects.toThrow(/no project/);
});

it('states billable time at bill rates, with each line rounded once and agents apart', async () => {
  await using tutti = await openTeam();
  await tutti.call('set-rate', { projectName: 'Shop', hourlyRate: 45.25, kind: 'bill' });
  await tutti.call('set-rate', { hourlyRate: 120, kind: 'bill', from: '2026-04-01' });
  const work = (date, more) =>
    tutti.call('log-time', { activity: 'Build', durationMinutes: 30, date, ...more });
  for (const date of ['2026-02-28', '2026-03-02', '2026-03-31', '2026-04-01']) await work(date);
  await work('2026-03-03', { billable: false });
  await work('2026-03-03', { workedBy: 'agent' });
  const period = { startDate: '2026-03-01', endDate: '2026-04-30' };

  expect(await tutti.call('get-client-statement', period)).toEqual({
    currency: 'EUR',
    draftCount: 0,
    people: [
      // Two halves of 22.63 would make 45.26.
      {
        userId: 'owner',
        from: '2026-03-02',
        to: '2026-03-31',
        seconds: 3_600,
        entryCount: 2,
        hourlyRate: 45.25,
        amount: 45.25,
      },
      {
        userId: 'owner',
        from: '2026-04-01',
        to: '2026-04-01',
        seconds: 1_800,
        entryCount: 1,
        hourlyRate: 120,
        amount: 60,
      },
    ],
    agents: [{ userId: 'owner', from: '2026-03-03', to: '2026-03-03', seconds: 1_800, entryCount: 1 }],
    total: 105.25,
  });
  const { entries } = await tutti.call('list-time-entries', {
    ...period,
    billable: true,
    workedBy: 'person',
  });
  expect(entries.map(({ date }) => date)).toEqual(['2026-04-01', '2026-03-31', '2026-03-02']);
});

it('gives each entry of a timesheet of several pages once, oldest first', async () => {
  await using tutti = await openTeam();
  const rows = Array.from({ length: 1_100 }, (_, n) => [`2026-03-0${9 - (n % 9)}`, `n${n}`]);
  await tutti.bring(`Date,Description,Hours\n${rows.map((row) => `${row.join()},0.1`).join('\n')}`, {
    project: 'Shop',
  });

  const cells = linesOf(await tutti.take('timesheet')).map((line) => line.split(','));
  expect(cells.map((row) => [row[0], row[9]])).toEqual(rows.toSorted(([a], [b]) => a.localeCompare(b)));
});

it('gives each cost once, in order, over gaps of years and the edges of its pages', async () => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Shop' });
  expect(linesOf(await tutti.take('costs'))).toEqual([]);
  const days = ['2019-01-01', '2026-03-01', '2026-03-14', '2026-03-15', '2026-03-15', '2026-04-30'];
  for (const date of days.toReversed())
    await tutti.call('log-cost', { category: 'hosting', amount: 1, date });

  const daysIn = async (period) =>
    linesOf(await tutti.take('costs', period)).map((line) => line.slice(0, 10));
  expect(await daysIn({})).toEqual(days);
  expect(await daysIn({ startDate: '2026-03-01', endDate: '2026-03-15' })).toEqual(days.slice(1, 5));
});

it('writes a backlog of several pages whole, and in order', async () => {
  await using tutti = await openTeam();
  const titles = Array.from({ length: 251 }, (_, index) => `Step ${index}`);
  await tutti.bring(['Title', ...titles].join('\n'));

  expect(String(await tutti.take('backlog')).match(/Step \d+/g)).toEqual(titles);
});
