import { createTestDatabase } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { openTeam, sample } from './test/open-team.ts';

const hours = (...rows) => ['Date,Person,Project,Hours', ...rows].join('\n');

describe("Jira's issues", () => {
  it('become stories, tasks, sprints and priced time, and start nothing', async () => {
    await using tutti = await openTeam();
    await tutti.call('set-rate', { projectName: 'Shop', hourlyRate: 100 });
    const steps = [{ server: 'workspace', tool: 'list-projects' }];
    await tutti.call('create-workflow', { name: 'Any', triggerEvent: '{scrum,time}:*', steps });

    const report = await tutti.bring(sample('jira.csv'));

    expect(report).toMatchObject({
      format: 'jira',
      rows: 6,
      storyPoints: 8.5,
      seconds: 12_600,
      created: 6,
      skipped: [],
    });
    expect(await tutti.events('{workflow:triggered,time:timer-started,retro:*}')).toEqual([]);
    expect(await tutti.call('get-task', { taskId: 'shop-3' })).toMatchObject({
      title: 'Check the card number',
      status: 'done',
      assignee: 'dev2',
      labels: [],
      story: { title: 'Pay by card', storyPoints: 5, epicId: 'EPIC-1' },
    });
    expect((await tutti.call('list-epics')).epics).toMatchObject([
      { key: 'SHOP-1', title: 'Checkout', storyCount: 2, taskCount: 4 },
    ]);
    const { entries } = await tutti.call('get-timesheet', { taskId: 'SHOP-2' });
    expect(entries.map(({ date, userId }) => [date, userId])).toEqual([
      ['2026-02-16', 'dev2'],
      ['2026-02-15', 'dev1'],
    ]);
    expect((await tutti.call('get-budget-status')).totalSpent).toBe(350);

    const { sprints } = await tutti.call('list-sprints');
    const closed = sprints.find(({ status }) => status === 'closed');
    expect(sprints.map(({ status }) => status).sort()).toEqual(['closed', 'planned']);
    expect((await tutti.call('generate-burndown', { sprintId: closed.id })).actualBurndown).toEqual([]);
  });

  it('bring only their new worklogs the second time', async () => {
    await using tutti = await openTeam();
    await tutti.bring(sample('jira.csv'));

    const again = await tutti.bring(
      sample('jira.csv').replace('id-2;7200,,', 'id-2;7200,;18/Feb/26 9:00 AM;id-2;600,'),
    );

    expect(again).toMatchObject({ created: 0, overlaps: [], added: { tasks: 0, sprints: [], entries: 1 } });
    expect(await tutti.call('get-timesheet')).toMatchObject({ entryCount: 4, totalMinutes: 220 });
  });

  it('join an epic that came earlier, and keep it through an export', async () => {
    await using home = await openTeam();
    await using away = await openTeam();
    await home.bring(sample('jira.csv'));

    const later = await home.bring(
      'Summary,Issue key,Issue Type,Project name,Epic Link\nWallets,SHOP-9,Story,Shop,SHOP-1',
    );
    await away.bring(await home.take('backlog'));

    expect(later.added).toMatchObject({ epics: 0, stories: 1 });
    for (const tutti of [home, away])
      expect((await tutti.call('list-epics')).epics).toMatchObject([
        { title: 'Checkout', storyCount: 3, taskCount: 5 },
      ]);
  });

  it('keep their worklogs for a time-tracking that was off', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using tutti = await openTeam({ database, without: ['time-tracking'] });
      expect((await tutti.bring(sample('jira.csv'))).warnings.at(-1)).toMatch(/time-tracking is off/);
    }
    await using tutti = await openTeam({ database });

    expect((await tutti.call('get-timesheet')).totalMinutes).toBe(210);
  });
});

it('leaves a workspace that every report can read', async () => {
  await using tutti = await openTeam();
  await tutti.bring(sample('jira.csv'));
  await tutti.bring(sample('github.json'));
  await tutti.bring('Title,Status\nStuck,Blocked');
  await tutti.call('start-sprint', { sprintId: 'SPRINT-2' });
  const { tools } = await tutti.client.listTools();
  const reads = tools.filter(
    ({ annotations, inputSchema }) => annotations?.readOnlyHint && !inputSchema.required?.length,
  );

  for (const { name, inputSchema } of reads) {
    await tutti.client.callTool({ name, arguments: {} });
    if (inputSchema.properties.sprintId)
      await tutti.client.callTool({ name, arguments: { sprintId: 'SPRINT-1' } });
  }

  expect(reads.length).toBeGreaterThan(20);
  expect(tutti.logLines).toEqual([]);
  expect((await tutti.call('generate-status-report')).counts).toMatchObject({ done: 0, blockers: 1 });
});

it("brings GitHub's issues into the project that is named, once", async () => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Apollo' });
  await tutti.call('create-project', { name: 'Blog' });

  await expect(tutti.bring(sample('github.json'))).rejects.toThrow(
    'project: the file names none. Choose Apollo, Blog',
  );
  expect(await tutti.bring(sample('github.json'), { project: 'Shop' })).toMatchObject({
    created: 3,
    projects: ['Shop'],
  });
  expect((await tutti.bring(sample('github.json'), { project: 'shop' })).created).toBe(0);
  expect(await tutti.call('get-task', { taskId: '#12' })).toMatchObject({
    status: 'done',
    links: ['https://github.com/acme/shop/issues/12'],
    comments: [{ text: 'visitor wrote:\n\nVisa too?', at: '2026-02-03T10:00:00.000Z' }],
  });
});

describe('time', () => {
  it('is previewed exactly, with nothing saved', async () => {
    await using tutti = await openTeam();

    const preview = await tutti.bring(sample('toggl.csv'), { dryRun: true });

    expect(await tutti.events()).toEqual([]);
    expect(preview).toMatchObject({
      created: 3,
      seconds: 11_560,
      added: { projects: ['Shop'], people: ['dev1', 'dev2'] },
    });
    expect(await tutti.bring(sample('toggl.csv'))).toEqual({
      ...preview,
      dryRun: false,
      importId: 'IMPORT-1',
    });
  });

  it('counts two rows that are alike, and nothing twice, even after an entry was deleted', async () => {
    await using tutti = await openTeam();
    const row = '2026-03-02,Ada,Shop,1';

    expect((await tutti.bring(hours(row, row))).created).toBe(2);
    await tutti.call('delete-time-entry', { entryId: 'ENTRY-1' });
    const again = await tutti.bring(hours(row, row, row));

    expect(again).toMatchObject({
      created: 1,
      overlaps: [],
      skipped: [{ row: 2 }, { row: 3, reason: 'It is here already, as ENTRY-2.' }],
    });
    expect((await tutti.call('get-timesheet')).totalMinutes).toBe(120);
  });

  it('goes to people by e-mail, then by name, and else to someone new, in their own time zone', async () => {
    await using tutti = await openTeam();
    await tutti.call('add-person', {
      userId: 'ada',
      name: 'Ada L.',
      email: 'ada@example.com',
      timeZone: 'Pacific/Auckland',
    });
    await tutti.call('add-person', { userId: 'gh', name: 'Grace Hopper' });
    const people = ['Grace Hopper,ADA@example.com', 'grace hopper,', 'Alan Turing,alan@example.com'];

    await tutti.bring(
      ['User,Email,Date,Start time,Hours', ...people.map((who) => `${who},2026-03-09,08:00,1`)].join('\n'),
    );

    const { entries } = await tutti.call('get-timesheet');
    expect(entries.toReversed()).toMatchObject([
      { userId: 'ada', date: '2026-03-09', startedAt: '2026-03-08T19:00:00.000Z' },
      { userId: 'gh' },
      { userId: 'alan-turing' },
    ]);
    await tutti.bring('User,Start,Hours\nada,2026-03-15T19:00:00Z,1');
    expect((await tutti.call('get-timesheet')).entries[0].date).toBe('2026-03-16');
    expect((await tutti.call('list-people')).people[1]).toMatchObject({
      name: 'Alan Turing',
      signIn: 'none',
    });
  });

  it('is flagged where another source has the same hours', async () => {
    await using tutti = await openTeam();
    await tutti.bring(sample('jira.csv'));

    const { overlaps } = await tutti.bring(hours('2026-02-17,dev2,Shop,2', '2026-02-17,dev1,Shop,2'), {
      dryRun: true,
    });

    expect(overlaps).toEqual([
      { row: 2, reason: expect.stringMatching(/same hours as ENTRY-3, imported from jira/) },
    ]);
  });

  it('gets one cost for each entry, at the rate of its day, and alerts on the final total', async () => {
    await using tutti = await openTeam();
    await tutti.call('set-budget', { projectName: 'Shop', totalBudget: 200_000 });
    await tutti.call('set-rate', { hourlyRate: 45.25 });
    await tutti.call('set-rate', { hourlyRate: 120, from: '2026-04-01' });
    // More than pricing takes at once.
    const rows = Array.from(
      { length: 5_002 },
      (_, index) => `${index % 2 ? '2026-03-31' : '2026-04-01'},Ada,Shop,0.5`,
    );

    await tutti.bring(hours(...rows));

    expect(await tutti.call('get-budget-status')).toMatchObject({
      totalSpent: 206_657.63,
      unpricedMinutes: 0,
    });
    expect((await tutti.events('economics:budget-alert')).map(({ payload }) => payload.threshold)).toEqual([
      80, 100,
    ]);
    await tutti.call('delete-time-entry', { entryId: 'ENTRY-2' });
    expect((await tutti.call('get-budget-status')).totalSpent).toBe(206_635);
  });

  it('is priced once by a project-economics that was off while it was imported and edited', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using tutti = await openTeam({ database, without: ['project-economics'] });
      await tutti.bring(hours('2026-03-02,Ada,Shop,1', '2026-03-03,Ada,Shop,2', '2026-03-04,Ada,Shop,4'));
      await tutti.call('update-time-entry', { entryId: 'ENTRY-1', durationMinutes: 30 });
      await tutti.call('delete-time-entry', { entryId: 'ENTRY-2' });
    }
    await using tutti = await openTeam({ database });
    await tutti.call('set-rate', { hourlyRate: 100 });

    expect((await tutti.call('get-budget-status')).totalSpent).toBe(450);
  });

  it('leaves nothing behind when it is cancelled halfway', async () => {
    await using tutti = await openTeam();
    const stop = new AbortController();

    const outcome = tutti.bring(hours(...Array(1_001).fill('2026-03-02,Ada,Shop,1')), {
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });

    await expect(outcome).rejects.toThrow(/cancelled/);
    expect(await tutti.events()).toEqual([]);
    expect((await tutti.call('get-timesheet')).entryCount).toBe(0);
  });
});

it('leaves out time, worklogs and costs on locked days, until the lock is lifted', async () => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Shop' });
  await tutti.call('lock-project', { until: '2026-02-15' });
  const locked = expect.stringContaining('Shop is locked up to 2026-02-15');
  const files = [
    hours('2026-02-16,Ada,Shop,1', '2026-02-15,Ada,Shop,1'),
    'Date,Amount\n2026-02-16,1\n2026-02-15,10',
    sample('jira.csv'),
  ];

  for (const file of files) expect((await tutti.bring(file)).skipped).toEqual([{ row: 3, reason: locked }]);
  expect((await tutti.call('get-timesheet')).totalMinutes).toBe(210);

  await tutti.call('lock-project', { until: null });
  for (const file of files) await tutti.bring(file);
  expect((await tutti.call('get-timesheet')).totalMinutes).toBe(330);
  expect((await tutti.call('get-budget-status')).totalSpent).toBe(11);
});

it('is for admins, and keeps a limited one to their projects and people', async () => {
  await using tutti = await openTeam();
  await tutti.call('set-rate', { projectName: 'Shop', hourlyRate: 100 });
  await tutti.call('create-project', { name: 'Secret' });
  await tutti.call('add-person', { userId: 'ada' });
  await tutti.call('add-person', { userId: 'lim', role: 'admin', projects: ['Shop'] });
  const refusal = (row, choices) =>
    tutti.bring(hours(row), { by: 'lim', ...choices }).catch(({ message }) => message);

  expect(await refusal('2026-03-02,ada,Shop,1', { by: 'ada' })).toMatch(/needs the role admin/);
  expect(await refusal('2026-03-02,Zed,Shop,1', { dryRun: true })).toMatch(/cannot add Zed/);
  const unknown = await refusal('2026-03-02,ada,Nothing,1', { dryRun: true });
  expect(unknown).toMatch(/"Nothing" is not among them/);
  expect(await refusal('2026-03-02,ada,Secret,1')).toBe(unknown.replace('Nothing', 'Secret'));

  await tutti.bring(hours('2026-03-02,ada,Shop,1'), { by: 'lim' });
  expect((await tutti.call('get-budget-status', { projectName: 'Shop' })).totalSpent).toBe(100);
});

it("shows a client no one whom another client's file brought, and widens no one's rights", async () => {
  await using tutti = await openTeam();
  await tutti.bring(hours('2026-03-02,Ada,Shop,1', '2026-03-02,Zoe,Secret,1', '2026-03-03,Ada,Blog,1'));
  await tutti.bring('Title,Assignee\nForm,Zed', { project: 'Secret' });
  const limits = async () =>
    Object.fromEntries((await tutti.call('list-people')).people.map(({ id, projects }) => [id, projects]));
  const expected = { ada: ['PROJECT-1', 'PROJECT-3'], owner: null, zed: ['PROJECT-2'], zoe: ['PROJECT-2'] };
  expect(await limits()).toEqual(expected);

  const { warnings } = await tutti.bring(hours('2026-03-04,Zoe,Shop,1', '2026-03-04,Ada,Shop,1'));

  expect(warnings).toEqual([expect.stringContaining('Some work of Zoe is in projects that they cannot see')]);
  expect(await limits()).toEqual(expected);
});

it('flags the same hours in another project only to those who see it', async () => {
  await using tutti = await openTeam();
  await tutti.call('add-person', { userId: 'ada' });
  await tutti.bring(hours('2026-03-02,ada,Secret,1', '2026-03-09,ada,Shop,1'));
  await tutti.call('add-person', { userId: 'lim', role: 'admin', projects: ['Shop'] });
  const overlaps = async (by) =>
    (await tutti.bring(hours('2026-03-02,ada,Shop,1'), { by, dryRun: true })).overlaps;

  expect(await overlaps('owner')).toHaveLength(1);
  expect(await overlaps('lim')).toEqual([]);
});
