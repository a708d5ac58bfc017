import { createTestHarness } from '@tutti/testing';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { scrumBoard } from '../scrum-board/index.ts';
import { workspace } from '../workspace/index.ts';
import { saysNothing } from './blocker-lines.ts';
import { startOfYesterday } from './draft.ts';
import { standupNotes } from './index.ts';

const run = (branch) => ({ pipelineId: '7', branch });
const failed = (branch) => ({ ...run(branch), stage: 'test', error: '2 tests failed' });
const ended = (branch, status) => ({ ...run(branch), status, duration: 60 });

async function openTeam(options = {}) {
  const tutti = await createTestHarness({ servers: [workspace, scrumBoard, standupNotes], ...options });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada' });
  const move = (taskId, status, note?: string) => tutti.call('update-task-status', { taskId, status, note });
  const blockers = async () => (await tutti.call('list-blockers')).blockers.map(({ text }) => text);
  return { ...tutti, move, blockers };
}

describe('a draft', () => {
  it("tells of the person's own tasks since their last standup", async () => {
    await using team = await openTeam();
    for (const title of ['Old', 'Login', 'Search', 'Export', 'Payments'])
      await team.call('create-task', { title, assignee: 'ada' });
    await team.call('create-task', { title: 'Unassigned', status: 'in_progress' });
    await team.move(1, 'done');
    team.clock.advance({ hours: 1 });
    await team.call('log-standup', { userId: 'ada', yesterday: 'Old', today: 'Login' });
    team.clock.advance({ hours: 1 });
    await team.move(2, 'done');
    await team.move(3, 'in_review');
    await team.move(4, 'in_progress');
    await team.move(5, 'blocked', 'No API key yet');
    team.clock.advance({ days: 2 });

    expect(await team.call('draft-standup', { userId: 'ada' })).toEqual({
      userId: 'ada',
      date: '2026-03-04',
      yesterday: 'Finished TASK-2 Login\nSent for review TASK-3 Search\nWorked on TASK-4 Export',
      today: 'Continue TASK-4 Export',
      blockers: 'TASK-5 Payments: No API key yet',
      logged: null,
    });
    expect(await team.call('draft-standup')).toMatchObject({
      today: 'Continue TASK-6 Unassigned',
      blockers: '',
    });
  });

  it('leaves out what was reopened or deleted', async () => {
    await using team = await openTeam();
    for (const title of ['Reopened', 'Deleted']) await team.call('create-task', { title, status: 'done' });
    await team.move(1, 'todo');
    await team.call('delete-task', { taskId: 2 });

    expect(await team.call('draft-standup')).toMatchObject({ yesterday: '', today: '' });
  });

  it.each([
    ['2026-03-02', '2026-02-26T23:00:00.000Z'],
    ['2026-03-03', '2026-03-01T23:00:00.000Z'],
    ['2026-03-08', '2026-03-05T23:00:00.000Z'],
  ])('on %s looks back to the last working day in Berlin', (today, since) => {
    expect(startOfYesterday(today, 'Europe/Berlin')).toBe(since);
  });
});

describe('a standup', () => {
  it("falls on the person's own day, and is replaced if given again", async () => {
    await using team = await openTeam({ now: '2026-03-02T20:00:00Z' });
    await team.call('update-person', { userId: 'ada', timeZone: 'Pacific/Auckland' });
    const ada = await team.as('ada');

    await ada.call('log-standup', { yesterday: '- Login\r\n- Search', today: ['Export'], blockers: 'None.' });
    await ada.call('log-standup', { yesterday: 'Login\nSearch', today: 'Payments' });

    expect((await team.call('get-standup-history', { days: 1 })).standups).toMatchObject([
      { userId: 'ada', date: '2026-03-03', yesterday: 'Login\nSearch', today: 'Payments', version: 2 },
    ]);
    expect((await team.events('standup:*'))[0].payload).toMatchObject({
      tasksDone: ['Login', 'Search'],
      blockers: [],
    });
    expect(await ada.refusal('log-standup', { userId: 'owner', yesterday: 'X', today: 'Y' })).toContain(
      'admin',
    );
  });

  it.each([
    ['log-standup', { yesterday: '', today: ' ' }, 'both are empty'],
    ['log-standup', { yesterday: 'X', today: 'Y', userId: 'bob' }, 'no person "bob"'],
    ['get-standup-history', { days: -1 }, 'days'],
    ['generate-status-report', { sprintId: 9 }, 'SPRINT-9'],
    ['resolve-blocker', { blockerId: 9 }, 'BLOCKER-9'],
  ])('refuses %s with %j', async (tool, args, message) => {
    await using team = await openTeam();

    expect(await team.refusal(tool, args)).toContain(message);
  });
});

describe('a blocker', () => {
  it('from a failed build lasts until that branch passes', async () => {
    await using team = await openTeam();
    await team.publish('cicd:build-failed', failed('main'));
    await team.publish('cicd:build-failed', failed('main'));
    await team.publish('cicd:pipeline-completed', ended('main', 'cancelled'));
    await team.publish('cicd:pipeline-completed', ended('other', 'success'));
    const text = 'The build is failing on main, at test: 2 tests failed';
    expect(await team.blockers()).toEqual([text]);

    const draft = await team.call('draft-standup');
    await team.call('log-standup', { yesterday: 'X', today: 'Y', blockers: draft.blockers });
    await team.publish('cicd:pipeline-completed', ended('main', 'success'));

    expect(draft.blockers).toBe(text);
    expect(await team.blockers()).toEqual([]);
  });

  it('that a person reported lasts until they leave it out, or it is resolved', async () => {
    await using team = await openTeam();
    const give = (blockers) => team.call('log-standup', { yesterday: 'X', today: 'Y', blockers });
    await give(['No VPN', 'No designs', 'No coffee']);
    team.clock.advance({ days: 1 });

    await give(['no vpn', 'No coffee']);
    await team.call('resolve-blocker', { blockerId: 3 });

    expect((await team.call('list-blockers')).blockers).toMatchObject([
      { text: 'No VPN', since: '2026-03-02T09:00:00.000Z' },
    ]);
  });
});

describe('the status report', () => {
  it("is Markdown in which people's text stays text", async () => {
    await using team = await openTeam();
    await team.call('create-sprint', {
      name: 'Sprint 1',
      startDate: '2026-03-02',
      endDate: '2026-03-13',
      projectName: 'Apollo',
    });
    await team.call('create-story', { title: 'Login', storyPoints: 5, sprintId: 1 });
    await team.call('create-task', {
      title: '<img src=x> [a](b)',
      storyId: 1,
      assignee: 'ada',
      status: 'done',
    });
    await team.call('log-standup', {
      userId: 'ada',
      yesterday: 'Login',
      today: 'Search',
      blockers: ['# No VPN'],
    });

    const { report } = await team.call('generate-status-report', { includeSprintData: true });

    expect(report.split('\n\n')).toEqual([
      '# Apollo: status from 2026-02-24 to 2026-03-02',
      '## Sprint 1',
      '5 of 5 points done. Its last day is 2026-03-13.',
      '## Done (1)',
      String.raw`- TASK-1 \<img src=x\> \[a\](b) (Ada)`,
      '## In progress',
      'Nothing is in progress.',
      '## Blockers (1)',
      String.raw`- \# No VPN (Ada)`,
      '## Latest standups',
      '### Ada, 2026-03-02',
      '- Did: Login\n- Next: Search\n',
    ]);
  });

  it('gives its own part and names the board when that is off', async () => {
    await using team = await openTeam({ without: ['scrum-board'] });
    await team.call('log-standup', { yesterday: 'Login', today: 'Search' });

    expect(await team.call('generate-status-report', { includeSprintData: true })).toMatchObject({
      report: expect.stringContaining('Did: Login'),
      degraded: [expect.stringContaining('scrum-board')],
    });
  });
});

describe('editing a standup', () => {
  it('brings back no blocker that was resolved, or whose task has moved on', async () => {
    await using team = await openTeam();
    await team.call('create-task', { title: 'Login', assignee: 'owner' });
    await team.move(1, 'blocked', 'No key');
    const blockers = ['TASK-1 Login: No key', 'Waiting for legal'];
    await team.call('log-standup', { today: 'Docs', blockers });
    await team.call('resolve-blocker', { blockerId: 1 });
    await team.move(1, 'in_progress');

    await team.call('log-standup', { today: 'Docs and tests', blockers });
    await team.call('log-standup', { today: 'Docs', blockers: ['Still waiting for legal', 'No laptop'] });
    expect(await team.blockers()).toEqual(['No laptop']);
  });

  it('adds no second blocker for a line that is reworded', async () => {
    await using team = await openTeam();
    await team.call('create-task', { title: 'Login', assignee: 'owner' });
    await team.move(1, 'blocked', 'No key');
    await team.publish('cicd:build-failed', failed('main'));
    const before = await team.blockers();
    await team.call('log-standup', { blockers: [...before, 'Waiting for legal'] });

    await team.call('log-standup', {
      blockers: [
        'task-1 needs a key from Ada',
        'The build is failing on main again',
        'Waiting for legal to sign',
      ],
    });
    expect(await team.blockers()).toEqual([before[0], 'Waiting for legal to sign', before[1]]);
    expect(await team.events('standup:blocker-cleared')).toEqual([]);
  });
});

it('takes a standup that has only a blocker, but not one that only says that there is none', async () => {
  await using team = await openTeam();
  expect(await team.refusal('log-standup', { blockers: 'None at the moment' })).toContain('both are empty');
  await team.call('log-standup', { yesterday: '', today: '', blockers: 'No laptop' });
  expect(await team.blockers()).toEqual(['No laptop']);
});

it('tells a line that says "none" from a blocker that begins like one', () => {
  const none = [
    'None at the moment.',
    'No blockers today!',
    'Nothing right now',
    'N/A',
    '–',
    'Nope, all good',
  ];
  const real = [
    'No access to staging',
    'None of the tests pass',
    'Nothing deploys',
    'Today',
    'No good',
    '鍵がない',
  ];
  expect([...none, ...real].filter(saysNothing)).toEqual(none);
});

it('proposes no task that waits for another, also one that was stored before the upgrade', async () => {
  await using team = await openTeam();
  await team.call('create-sprint', { name: 'One', startDate: '2026-03-02', endDate: '2026-03-13' });
  await team.call('create-task', { title: 'Schema', assignee: 'ada', sprintId: 1 });
  await team.call('create-task', { title: 'Login', assignee: 'owner', sprintId: 1, blockedBy: [1] });
  await team.call('create-task', { title: 'Docs', assignee: 'owner', sprintId: 1 });
  const proposal = async () => (await team.call('draft-standup')).today;
  expect(await proposal()).toBe('Start TASK-3 Docs');

  await team.suite.store.write(async ({ db }) => {
    await sql`alter table standup_tasks drop column "blockedBy"`.execute(db);
    await standupNotes.migrations[1](db);
  });
  expect(await proposal()).toBe('Start TASK-3 Docs');
  await team.move(1, 'done');
  expect(await proposal()).toBe('Start TASK-2 Login');
});
