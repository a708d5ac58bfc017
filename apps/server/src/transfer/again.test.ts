import { fingerprints } from '@tutti/transfer/fingerprints';
import { describe, expect, it } from 'vitest';
import { openTeam, sample } from './test/open-team.ts';

const HOURS =
  'Date,Person,Project,Hours,Area\n2026-03-02,Ada Byron,Shop,2,Till\n2026-03-03,Ada Byron,Shop,1,Cards\n';
const NOTHING = {
  created: 0,
  updated: 0,
  importId: null,
  added: { projects: [], people: [], sprints: [], entries: 0 },
};

const issues = (...rows) =>
  ['Issue key,Summary,Project name,Status,Assignee,Story Points,Sprint,Updated,Time Spent', ...rows].join(
    '\n',
  );
const minutesOf = async (tutti) => (await tutti.call('summarize-time', { groupBy: 'project' })).totalMinutes;

describe('the same rows again', () => {
  it('are nothing new after a rename, and later rows follow the new names', async () => {
    await using tutti = await openTeam();
    for (const file of [HOURS, sample('jira.csv')])
      await tutti.bring(file, { project: file === HOURS ? undefined : 'Shop' });
    await tutti.call('update-person', { userId: 'ada-byron', name: 'Ada Lovelace' });
    await tutti.call('update-project', { projectName: 'Shop', name: 'Store' });

    for (const file of [HOURS, HOURS.replaceAll(',', ';').toLowerCase(), sample('jira.csv')])
      expect(await tutti.bring(file)).toMatchObject(NOTHING);
    expect(await tutti.bring(HOURS.replaceAll('-03-0', '-04-0'))).toMatchObject({
      created: 2,
      projects: ['Store'],
      added: { projects: [], people: [] },
    });
  });

  it('are nothing new with a column more or less', async () => {
    await using tutti = await openTeam();
    const costs = 'Date,Amount,Area\n2026-03-02,5,Till\n';
    const keyless = 'Title,Ref\nOne,7\nTwo,8\n';
    for (const file of [HOURS, costs, keyless]) await tutti.bring(file);

    expect(await tutti.bring(HOURS, { map: { description: 'Area', person: '' } })).toMatchObject(NOTHING);
    expect(await tutti.bring(costs, { map: { category: 'Area' } })).toMatchObject(NOTHING);
    expect(await tutti.bring(keyless, { map: { key: 'Ref' } })).toMatchObject({ created: 0, updated: 2 });
    expect(await tutti.call('get-task', { taskId: '#8' })).toMatchObject({ title: 'Two' });
  });

  it("are new where they name no one, and are a colleague's", async () => {
    await using tutti = await openTeam();
    await tutti.call('add-person', { userId: 'bo', role: 'admin' });
    await tutti.bring('Date,Hours\n2026-03-02,8');

    expect(await tutti.bring('Date,Hours\n2026-03-02,8', { by: 'bo' })).toMatchObject({ created: 1 });
  });

  it('are known by what 0.1.0 kept of them, which read no ticket', async () => {
    await using tutti = await openTeam();
    await tutti.bring(sample('worklog-tickets.csv'), { map: { task: '' } });
    const identify = fingerprints();
    const kept = [
      ['2026-03-02', identify('owner', '2026-03-02', 32_400, 2_700, '', '', 'Planning')],
      ['2026-03-03', identify('owner', '2026-03-03', 48_600, 7_200, '', '', 'Scanner driver')],
    ];
    await tutti.suite.store.write(async ({ db }) => {
      for (const [index, [day, digest]] of kept.entries()) {
        const row = { key: `PROJECT-1 csv ${day} ${digest}`, cells: null };
        await db
          .updateTable('time_imports')
          .set(row)
          .where('number', '=', index + 1)
          .execute();
      }
    });

    expect(await tutti.bring(sample('worklog-tickets.csv'))).toMatchObject(NOTHING);
    const colleagues =
      'Start,Person,Minutes,Notes\n2026-03-02 09:00,Bo,45,Planning\n2026-03-03 10:00,Bo,30,Labels';
    expect(await tutti.bring(colleagues)).toMatchObject({ created: 2 });
  });
});

describe('an issue that has changed', () => {
  it('is updated where no one has changed it here, and its clashes are listed', async () => {
    await using tutti = await openTeam();
    await tutti.bring(issues('AB-1,Pay,Shop,To Do,Ada,3,One,,', 'AB-2,Ship,Shop,To Do,Ada,1,One,,'));
    await tutti.call('update-task', { taskId: 'AB-1', title: 'Pay by card', assignee: 'owner' });
    const later = issues('AB-1,Pay now,Shop,Done,Ada,5,One,,', 'AB-2,Ship,Shop,To Do,Bo,1,Two,,');

    const clashes = [
      {
        row: 2,
        reason: `TASK-1's title is "Pay now" in the file, and stays "Pay by card" as it was changed here.`,
      },
    ];
    expect(await tutti.bring(later, { dryRun: true })).toMatchObject({ created: 0, updated: 2, clashes });
    const { importId } = await tutti.bring(later);
    expect(await tutti.call('get-task', { taskId: 'AB-1' })).toMatchObject({
      title: 'Pay by card',
      status: 'done',
      assignee: 'owner',
    });
    expect(await tutti.call('get-story', { storyId: 'AB-1' })).toMatchObject({
      storyPoints: 5,
      status: 'done',
    });
    expect(await tutti.call('get-task', { taskId: 'AB-2' })).toMatchObject({
      assignee: 'bo',
      sprintId: 'SPRINT-2',
    });
    expect(await tutti.bring(later)).toMatchObject({ ...NOTHING, clashes });
    expect(await tutti.bring('Issue key,Summary,Project name\nAB-2,Ship,Shop')).toMatchObject(NOTHING);

    expect(await tutti.call('revert-import', { importId })).toMatchObject({ conflicts: [] });
    expect(await tutti.call('get-task', { taskId: 'AB-2' })).toMatchObject({
      assignee: 'ada',
      sprintId: 'SPRINT-1',
    });
    expect(await tutti.bring(later)).toMatchObject({ updated: 2, added: { sprints: ['Two'] } });
  });

  it('adds what its time spent has grown by', async () => {
    await using tutti = await openTeam();
    const spent = (seconds) => tutti.bring(issues(`AB-1,Pay,Shop,To Do,Ada,,,2026-03-04,${seconds}`));
    for (const seconds of [3_600, 9_000, 9_000, 10_800]) await spent(seconds);

    expect(await minutesOf(tutti)).toBe(180);
    expect((await spent(7_200)).clashes).toEqual([{ row: 2, reason: expect.stringContaining('1h less') }]);
  });

  it('gains and loses blockers, and keeps those that were set here', async () => {
    await using tutti = await openTeam();
    const file = (...rows) =>
      ['Issue key,Summary,Blocked by', 'AB-2,Two,', 'AB-3,Three,', ...rows].join('\n');
    const blockers = async () => (await tutti.call('get-task', { taskId: 'AB-1' })).blockedBy;
    await tutti.bring(file('AB-1,One,AB-2'));
    await tutti.call('update-task', { taskId: 'AB-1', addBlockedBy: ['TASK-2'] });
    const later = file('AB-1,One,AB-4', 'AB-4,Four,');

    expect(await tutti.bring(later)).toMatchObject({ created: 1, updated: 1 });
    expect(await blockers()).toEqual(['TASK-2', 'TASK-4']);
    for (const same of [later, 'Issue key,Summary\nAB-1,One'])
      expect(await tutti.bring(same)).toMatchObject(NOTHING);
    expect((await tutti.bring('Issue key,Summary,Blocked by\nAB-3,Three,AB-1')).clashes).toMatchObject([
      { reason: expect.stringContaining('here waits for it') },
    ]);
    await tutti.call('update-task', { taskId: 'AB-1', removeBlockedBy: ['TASK-4'] });
    expect(await tutti.bring(later)).toMatchObject(NOTHING);
  });

  it('closes a sprint that has ended, though not by a file that holds only part of it', async () => {
    await using tutti = await openTeam();
    const sprints = async () => (await tutti.call('list-sprints')).sprints;
    await tutti.bring(issues('AB-1,Pay,Shop,To Do,,3,One,,', 'AB-2,Ship,Shop,To Do,,1,One,,'));
    await tutti.bring(issues('AB-1,Pay,Shop,Done,,3,One,,'));
    const open = await sprints();
    const later = issues('AB-1,Pay,Shop,Done,,3,One,,', 'AB-2,Ship,Shop,Done,,1,One,,');

    const { importId } = await tutti.bring(later);

    expect(open).toMatchObject([{ status: 'planned' }]);
    expect(await sprints()).toMatchObject([{ status: 'closed', completedPoints: 4, endDate: '2026-05-04' }]);
    expect(await tutti.bring(later)).toMatchObject(NOTHING);
    expect(await tutti.call('revert-import', { importId })).toMatchObject({ conflicts: [] });
    expect(await sprints()).toMatchObject([{ status: 'planned', endDate: open[0].endDate }]);
  });

  it('brings its new comments', async () => {
    await using tutti = await openTeam();
    const file = (second) =>
      `Issue key,Summary,Comment,Comment\nAB-1,Pay,03/Mar/26 9:00 AM;ada;First,${second}`;
    await tutti.bring(file(''));

    expect(await tutti.bring(file('04/Mar/26 9:00 AM;ada;Second'))).toMatchObject({
      updated: 1,
      added: { comments: 1 },
    });
    expect(await tutti.bring(file('04/Mar/26 9:00 AM;ada;Second'))).toMatchObject(NOTHING);
  });
});

it('matches people across accents, and by hand for good', async () => {
  await using tutti = await openTeam();
  const file = (day) => `Date,Person,Hours\n${day},José,1\n${day},Jose,2\n${day},Pepe,3\n`;

  expect((await tutti.bring(file('2026-03-02'), { dryRun: true })).added.people).toEqual(['José', 'Pepe']);
  expect(
    (await tutti.bring(file('2026-03-02'), { dryRun: true, people: { Jose: '' } })).added.people,
  ).toHaveLength(3);
  expect((await tutti.bring(file('2026-03-02'), { people: { Pepe: 'José' } })).added.people).toEqual([
    'José',
  ]);
  expect(await tutti.bring(file('2026-03-03'))).toMatchObject({ created: 3, added: { people: [] } });
});

it("gives no work to a client's person, by name, by address or by hand", async () => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Shop', client: 'Acme' });
  await tutti.call('add-person', {
    userId: 'cleo',
    name: 'Cleo',
    email: 'cleo@acme.example',
    role: 'client',
    client: 'Acme',
  });
  const file = (day) => `Date,Person,Email,Hours\n${day},Cleo,cleo@acme.example,1`;

  await expect(tutti.bring(file('2026-03-02'), { people: { Cleo: 'cleo' } })).rejects.toThrow('role client');
  for (const day of ['2026-03-02', '2026-03-03'])
    expect((await tutti.bring(file(day))).people).toMatchObject([{ userId: 'cleo-2' }]);
});

it("fills a project's empty client, and leaves another", async () => {
  await using tutti = await openTeam();
  await tutti.call('create-project', { name: 'Tienda' });
  await tutti.bring(sample('clockify-es.csv'));
  const { warnings } = await tutti.bring(sample('clockify-es.csv').replaceAll('Sur', 'Norte'));

  expect((await tutti.call('list-projects')).projects).toMatchObject([{ client: 'Almacenes Sur' }]);
  expect(warnings).toEqual([expect.stringContaining('stays with Almacenes Sur')]);
});

it("keeps a tracker's TASK-1 apart from the board's own", async () => {
  await using tutti = await openTeam();
  await tutti.call('create-task', { title: 'Ours', projectName: 'Shop' });
  await tutti.bring(issues('TASK-1,Theirs,Shop,To Do,,,,,'));
  await tutti.bring('Date,Ticket,Hours\n2026-03-02,TASK-1,1');

  expect(await tutti.call('get-task', { taskId: 'EXT-TASK-1' })).toMatchObject({
    id: 'TASK-2',
    title: 'Theirs',
  });
  expect((await tutti.call('list-time-entries')).entries).toMatchObject([{ taskId: 'TASK-2' }]);
});

describe('taking an import back', () => {
  const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join('\n');
  const FILES = {
    'issues with all their kin': sample('jira.csv'),
    'issues in slices': issues(
      rows(60, (index) => `AB-${index + 1},Pay ${index},Shop,Done,Ada,1,One,2026-03-04,60`),
    ),
    'time in slices': `Date,Hours,Notes\n${rows(700, (index) => `2026-03-02,1,Part ${index}`)}`,
    costs: `Date,Amount\n${rows(60, (index) => `2026-03-02,${index + 1}`)}`,
  };

  it.each(Object.entries(FILES))(
    'removes %s whole, after a preview, and the file can come again',
    async (_, file) => {
      await using tutti = await openTeam();
      await tutti.call('set-rate', { projectName: 'Shop', hourlyRate: 60 });
      async function figures() {
        await tutti.settle();
        return {
          minutes: await minutesOf(tutti),
          spent: (await tutti.call('get-budget-status')).totalSpent,
          tasks: (await tutti.call('search-tasks', { limit: 100 })).tasks.length,
          sprints: (await tutti.call('list-sprints')).sprints.length,
          epics: (await tutti.call('list-epics')).epics.length,
        };
      }
      const empty = await figures();
      const { importId, added } = await tutti.bring(file, { project: 'Shop', fileName: 'march.csv' });
      const full = await figures();

      const preview = await tutti.call('revert-import', { importId, dryRun: true });
      expect(await figures()).toEqual(full);
      expect(await tutti.call('revert-import', { importId })).toEqual({
        ...preview,
        dryRun: false,
        conflicts: [],
      });
      expect(preview.irreversible).toEqual([]);
      expect(await figures()).toEqual(empty);
      expect((await tutti.call('list-imports')).imports).toMatchObject([
        { importId, fileName: 'march.csv', takenBack: true },
      ]);

      expect((await tutti.bring(file, { project: 'Shop' })).added).toEqual(added);
      expect(await figures()).toEqual(full);
      expect(await tutti.bring(file, { project: 'Shop' })).toMatchObject(NOTHING);
    },
  );

  const directory = async (tutti) => ({
    projects: (await tutti.call('list-projects')).projects.map(({ name }) => name),
    clients: (await tutti.call('list-clients')).clients.map(({ name }) => name),
    people: (await tutti.call('list-people')).people.map(({ id }) => id).sort(),
  });
  const AGENCY = `Date,Person,Project,Client,Hours,Notes\n2026-03-02,Bo,Blog,Bee,1,\n${rows(300, (index) => `2026-03-02,Ada,Shop,Acme,1,${index}`)}`;

  it.each([AGENCY, sample('jira.csv')])(
    'archives the projects, clients and people that it added, until it comes again',
    async (file) => {
      await using tutti = await openTeam();
      const empty = await directory(tutti);
      let first;

      for (let round = 0; round < 2; round++) {
        const { importId, added } = await tutti.bring(file);
        const brought = { added, ...(await directory(tutti)), minutes: await minutesOf(tutti) };
        expect(brought).toEqual((first ??= brought));
        const preview = await tutti.call('revert-import', { importId, dryRun: true });
        expect(await tutti.call('revert-import', { importId })).toEqual({
          ...preview,
          dryRun: false,
          conflicts: [],
          irreversible: [],
        });
        await tutti.settle();
        expect(await directory(tutti)).toEqual(empty);
        expect((await tutti.call('list-parked-events')).parked).toEqual([]);
        for (const projectName of added.projects)
          expect((await tutti.call('summarize-time', { projectName, groupBy: 'project' })).totalMinutes).toBe(
            0,
          );
      }
    },
  );

  it('keeps the projects and people that have been used since', async () => {
    await using tutti = await openTeam();
    const { importId } = await tutti.bring(AGENCY);
    await tutti.call('create-task', { title: 'Ours', projectName: 'Blog', assignee: 'bo' });

    await tutti.call('revert-import', { importId });

    expect(await directory(tutti)).toEqual({ projects: ['Blog'], clients: ['Bee'], people: ['bo', 'owner'] });
  });

  it('leaves an entry that was edited, which is then not doubled', async () => {
    await using tutti = await openTeam();
    const { importId } = await tutti.bring(HOURS);
    await tutti.call('update-time-entry', { entryId: 1, durationMinutes: 90 });

    expect((await tutti.call('revert-import', { importId })).conflicts).toMatchObject([{ thing: 'ENTRY-1' }]);
    expect(await minutesOf(tutti)).toBe(90);
    expect(await tutti.bring(HOURS)).toMatchObject({ created: 1 });
  });

  it.each([
    ['lock-project', { until: '2026-03-02' }, 'locked'],
    ['issue-statement', { projectName: 'Shop', startDate: '2026-03-01', endDate: '2026-03-02' }, 'billed'],
  ])('is refused after %s', async (tool, args, reason) => {
    await using tutti = await openTeam();
    const { importId } = await tutti.bring(HOURS);
    await tutti.call('set-rate', { kind: 'bill', hourlyRate: 100, from: '2026-01-01' });
    await tutti.call(tool, args);

    expect(await tutti.call('revert-import', { importId })).toMatchObject({
      reverted: [],
      conflicts: [{ reason: expect.stringContaining(reason) }],
    });
    expect(await minutesOf(tutti)).toBe(180);
  });
});
