import { describe, expect, it } from 'vitest';
import { NEXT_SPRINT, openBoard, openEmpty, THIS_SPRINT, titles } from './test/board.ts';

async function addStories(tutti, sprintId, ...points) {
  for (const storyPoints of points) {
    await tutti.call('create-story', { title: `${storyPoints} points`, storyPoints, sprintId });
  }
}

const finish = (tutti, storyId, status = 'done') => tutti.call('update-story', { storyId, status });

describe('a new sprint', () => {
  it('starts at once, unless it is planned, lies ahead or has an active one before it', async () => {
    await using tutti = await openEmpty();
    const create = async (args) =>
      (await tutti.call('create-sprint', { name: 'S', ...THIS_SPRINT, ...args })).status;

    expect(await create({ planned: true })).toBe('planned');
    expect(await create(NEXT_SPRINT)).toBe('planned');
    expect(await create({})).toBe('active');
    expect(await create({})).toBe('planned');
    expect(await tutti.events('scrum:sprint-started')).toMatchObject([
      { payload: { sprintId: 'SPRINT-3', name: 'S', ...THIS_SPRINT, atCreation: true } },
    ]);
  });

  it("goes by the project's day, not UTC's", async () => {
    await using tutti = await openEmpty();
    await tutti.call('create-project', { name: 'Kiwi', timeZone: 'Pacific/Auckland' });
    tutti.clock.set('2026-03-15T19:00:00Z');

    expect(await tutti.call('create-sprint', { name: 'S', ...NEXT_SPRINT })).toMatchObject({
      status: 'active',
    });
  });

  it('makes a project in an empty workspace, where a read finds nothing', async () => {
    await using tutti = await openEmpty();
    expect(await tutti.call('sprint-board')).toMatchObject({ sprint: null, columns: { todo: [] } });
    expect(await tutti.call('get-backlog')).toMatchObject({ stories: [], tasks: [] });
    expect(await tutti.call('list-sprints')).toMatchObject({ sprints: [] });

    const sprint = await tutti.call('create-sprint', {
      name: 'S',
      ...THIS_SPRINT,
      goals: '- Ship\r\n\r\n2. Rest',
    });

    expect(sprint).toMatchObject({ projectId: 'PROJECT-1', goals: ['Ship', 'Rest'] });
  });
});

describe('the commitment', () => {
  it('is fixed when work begins in a sprint that started at creation', async () => {
    await using tutti = await openBoard();
    await addStories(tutti, 1, 5, 15);
    await finish(tutti, 1);
    await addStories(tutti, 1, 8);

    expect((await tutti.call('sprint-board')).sprint).toMatchObject({
      committedPoints: 20,
      totalPoints: 28,
      completedPoints: 5,
    });
  });

  it('is fixed by start-sprint', async () => {
    await using tutti = await openBoard();
    await tutti.call('close-sprint', { sprintId: 1 });
    await addStories(tutti, 2, 0.1, 0.2);
    await tutti.call('start-sprint', { sprintId: 'sprint-2' });
    await addStories(tutti, 2, 8);

    expect((await tutti.call('sprint-board')).sprint).toMatchObject({
      committedPoints: 0.3,
      totalPoints: 8.3,
    });
  });
});

describe('closing a sprint', () => {
  it('counts points, not stories', async () => {
    await using tutti = await openBoard();
    await addStories(tutti, 1, 13, 1);
    await finish(tutti, 1);

    const figures = { velocity: 13, totalPoints: 14, completedStories: 1, incompleteStories: 1 };
    expect(await tutti.call('close-sprint', { sprintId: 1 })).toMatchObject(figures);
    expect((await tutti.events()).slice(-3)).toMatchObject([
      {
        name: 'scrum:story-completed',
        payload: { storyId: 'STORY-1', storyPoints: 13, sprintId: 'SPRINT-1' },
      },
      { name: 'scrum:sprint-completed', payload: figures },
      { name: 'scrum:story-updated', payload: { storyId: 'STORY-2', after: { sprintId: null } } },
    ]);
    expect(titles((await tutti.call('get-backlog')).stories)).toEqual(['1 points']);
  });

  it('counts carried-over points once, in the sprint that finished them', async () => {
    await using tutti = await openBoard();
    await addStories(tutti, 1, 18, 12);
    await finish(tutti, 1);
    await tutti.call('close-sprint', { sprintId: 1, moveTo: 2 });
    await tutti.call('start-sprint', { sprintId: 2 });
    await finish(tutti, 2);
    await tutti.call('close-sprint', { sprintId: 2 });

    await tutti.call('update-story', { storyId: 1, storyPoints: 40, status: 'todo' });
    await tutti.call('delete-story', { storyId: 2 });

    expect((await tutti.call('list-sprints')).sprints).toMatchObject([
      { id: 'SPRINT-2', completedPoints: 12, totalPoints: 12 },
      { id: 'SPRINT-1', completedPoints: 18, totalPoints: 30 },
    ]);
  });

  it.each(['story', 'only task'])('leaves out a story when the %s is cancelled', async (what) => {
    await using tutti = await openBoard();
    await addStories(tutti, 1, 5, 3);
    await tutti.call('create-task', { title: 'T', storyId: 2 });
    await finish(tutti, 1);
    if (what === 'story') await finish(tutti, 2, 'cancelled');
    else await tutti.call('update-task-status', { taskId: 1, status: 'cancelled' });

    expect(await tutti.call('close-sprint', { sprintId: 1 })).toMatchObject({
      velocity: 5,
      totalPoints: 5,
      incompleteStories: 0,
    });
    expect(await tutti.call('get-backlog')).toMatchObject({ stories: [], tasks: [] });
  });

  it('carries unfinished tasks over as they are, and keeps finished ones until they reopen', async () => {
    await using tutti = await openBoard();
    await addStories(tutti, 1, 5);
    await tutti.call('create-task', { title: 'Done', storyId: 1, status: 'done' });
    await tutti.call('create-task', { title: 'Begun', storyId: 1, status: 'in_review' });
    await tutti.call('create-task', { title: 'Loose', sprintId: 1 });

    await tutti.call('close-sprint', { sprintId: 1, moveTo: 2 });

    expect((await tutti.call('get-sprint', { sprintId: 1 })).columns).toMatchObject({
      todo: [],
      in_review: [],
      done: [{ title: 'Done' }],
    });
    expect(await tutti.call('get-sprint', { sprintId: 2 })).toMatchObject({
      columns: { todo: [{ title: 'Loose' }], in_review: [{ title: 'Begun' }], done: [] },
      stories: [{ taskCount: 2, doneTaskCount: 1 }],
    });
    expect(await tutti.call('update-task-status', { taskId: 1, status: 'todo' })).toMatchObject({
      sprintId: 'SPRINT-2',
    });
  });

  it('is final', async () => {
    await using tutti = await openBoard();
    await tutti.call('close-sprint', { sprintId: 1 });

    for (const tool of ['close-sprint', 'start-sprint', 'delete-sprint']) {
      expect(await tutti.refusal(tool, { sprintId: 1 })).toContain('SPRINT-1 is closed');
    }
    for (const tool of ['create-story', 'create-task']) {
      expect(await tutti.refusal(tool, { title: 'Late', sprintId: 1 })).toContain('SPRINT-1 is closed');
    }
    expect(await tutti.refusal('update-sprint', { sprintId: 1, endDate: '2026-04-01' })).toContain(
      'keeps its dates',
    );
  });
});

it('the backlog adds finished work, or the work of open sprints, when asked', async () => {
  await using tutti = await openBoard();
  await addStories(tutti, 1, 1);
  await addStories(tutti, 2, 2);
  await addStories(tutti, null, 4, 8);
  await finish(tutti, 1);
  await tutti.call('close-sprint', { sprintId: 1 });
  await finish(tutti, 4);
  const points = async (args) => (await tutti.call('get-backlog', args)).totalPoints;

  expect(await points({})).toBe(4);
  expect(await points({ includeFinished: true })).toBe(12);
  expect(await points({ includeSprints: true })).toBe(6);
});

it('deleting a sprint sends all its work to the backlog', async () => {
  await using tutti = await openBoard();
  await addStories(tutti, 1, 5);
  await tutti.call('create-task', { title: 'T', storyId: 1 });

  await tutti.call('delete-sprint', { sprintId: 1 });
  expect(await tutti.call('get-backlog')).toMatchObject({ storyCount: 1, taskCount: 1, totalPoints: 5 });
  await tutti.call('start-sprint', { sprintId: 2 });
  await tutti.call('restore-board-item', { id: 'sprint-1' });

  expect((await tutti.call('list-sprints')).sprints).toMatchObject([
    { status: 'active' },
    { status: 'planned' },
  ]);
});

it('refuses bad input by naming the field, and publishes nothing', async () => {
  await using tutti = await openBoard();
  const cases = [
    [
      'create-sprint',
      { name: 'S', startDate: '2026-03-13', endDate: '2026-03-02' },
      'endDate: 2026-03-02 is before',
    ],
    [
      'create-sprint',
      { name: 'S', startDate: '2026-02-30', endDate: '2026-03-02' },
      'startDate: must be a real date',
    ],
    ['update-sprint', { sprintId: 2, endDate: '2026-03-15' }, 'endDate: 2026-03-15 is before'],
    ['create-story', { title: 'S', storyPoints: -5 }, 'storyPoints: must be at least 0'],
    ['create-story', { title: 'S', acceptanceCriteria: 5 }, 'acceptanceCriteria: must be a list'],
    ['create-task', { title: 'T', labels: ['x'.repeat(51)] }, 'labels[0]: must have at most 50'],
    [
      'create-task',
      { title: 'T', assignee: 'adda' },
      'assignee: there is no person "adda". Did you mean ada?',
    ],
    ['start-sprint', { sprintId: 2 }, 'One (SPRINT-1) is still active'],
    ['close-sprint', { sprintId: 2 }, 'SPRINT-2 has not started'],
    ['close-sprint', { sprintId: 1, moveTo: 1 }, 'moveTo: SPRINT-1 is the sprint that is closing'],
    [
      'close-sprint',
      { sprintId: 1, moveTo: 9 },
      'moveTo: there is no sprint SPRINT-9. Apollo has SPRINT-1 (active) and SPRINT-2 (planned).',
    ],
  ];

  for (const [tool, args, message] of cases) expect(await tutti.refusal(tool, args)).toContain(message);
});
