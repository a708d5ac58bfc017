import { createTestDatabase } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { timeTracking } from '../time-tracking/index.ts';
import { openTeam } from './test/team.ts';

describe('velocity', () => {
  it('is 13 of 14 with a 13-point story done and a 1-point story open', async () => {
    await using team = await openTeam();
    await team.runSprint(13, 1);

    expect(await team.call('calculate-velocity')).toMatchObject({
      averageVelocity: 13,
      sprints: [{ committedPoints: 14, completedPoints: 13, totalPoints: 14, completedStories: 1 }],
      note: expect.stringContaining('Fewer than three'),
    });
  });

  it('counts carried-over points once, in the sprint that finished them', async () => {
    await using team = await openTeam();
    const first = await team.runSprint(18, 12);
    const chart = await team.remaining(first);
    const second = await team.startSprint();
    await team.call('update-story', { storyId: 2, sprintId: second.id, status: 'done' });
    await team.call('update-story', { storyId: 1, storyPoints: 1 });
    await team.call('close-sprint', { sprintId: second.id });

    for (const args of [{}, { sprintIds: [1, 2] }]) {
      expect(await team.call('calculate-velocity', args)).toMatchObject({
        averageVelocity: 15,
        sprints: [
          { completedPoints: 18, totalPoints: 30 },
          { completedPoints: 12, totalPoints: 12 },
        ],
      });
    }
    expect(await team.remaining(first)).toEqual(chart);
  });

  it('catches up after being off, and answers from its own history while the board is off', async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using team = await openTeam({ database, without: ['agile-metrics'] });
      await team.runSprint(8, 2);
    }
    await using team = await openTeam({ database, without: ['scrum-board'], now: '2026-06-01T00:00:00Z' });

    expect(await team.call('calculate-velocity', { sprintIds: ['sprint-1'] })).toMatchObject({
      averageVelocity: 8,
      degraded: [expect.stringContaining('scrum-board')],
    });
    expect(await team.remaining('SPRINT-1')).toEqual(Array(12).fill(2));
  });

  it('takes figures from the caller, and refuses impossible ones', async () => {
    await using team = await openTeam();
    const sprint = (completedPoints) => ({ name: 'S', completedPoints, totalPoints: 30 });

    expect(await team.call('calculate-velocity', { sprints: [sprint(20), sprint(25)] })).toMatchObject({
      averageVelocity: 22.5,
      completionRate: 75,
    });
    expect(await team.call('calculate-velocity')).toMatchObject({
      averageVelocity: null,
      note: expect.any(String),
    });
    expect(await team.refusal('calculate-velocity', { sprints: [sprint(-5)] })).toContain(
      'sprints[0].completedPoints',
    );
    expect(await team.refusal('calculate-velocity', { sprints: [sprint(31)] })).toContain(
      'at most its totalPoints',
    );
    expect(await team.refusal('calculate-velocity', { sprintIds: [9] })).toContain('SPRINT-9');
  });
});

describe('cycle time', () => {
  it('runs from the first start to the last finish, and leaves out tasks that were never started', async () => {
    await using team = await openTeam();
    for (const title of ['Reopened', 'Quick', 'Ticked off']) await team.call('create-task', { title });
    const move = (taskId, status) => team.call('update-task-status', { taskId, status });

    await move(1, 'in_progress');
    await move(2, 'in_progress');
    team.clock.advance({ hours: 12 });
    for (const taskId of [1, 2, 3]) await move(taskId, 'done');
    await move(1, 'in_progress');
    team.clock.advance({ days: 3 });
    await move(1, 'done');
    team.nextDay();
    await team.call('update-task', { taskId: 1, title: 'Renamed later' });

    expect(await team.call('calculate-cycle-time')).toMatchObject({
      taskCount: 2,
      neverStarted: 1,
      averageDays: 2,
      tasks: [
        { id: 'TASK-1', days: 3.5 },
        { id: 'TASK-2', days: 0.5 },
      ],
    });
    expect(await team.call('calculate-cycle-time', { dateRange: { end: '2026-03-02' } })).toMatchObject({
      taskCount: 1,
    });
  });

  it('leaves out a task that ended before it began, when the clock stepped back', async () => {
    await using team = await openTeam();
    await team.call('create-task', { title: 'Form' });
    await team.call('update-task-status', { taskId: 1, status: 'in_progress' });
    team.clock.advance({ hours: -1 });
    await team.call('update-task-status', { taskId: 1, status: 'done' });

    expect(await team.call('calculate-cycle-time')).toMatchObject({
      taskCount: 0,
      neverStarted: 1,
      tasks: [],
    });
  });

  it('gives percentiles by nearest rank', async () => {
    await using team = await openTeam();
    const tasks = Array.from({ length: 20 }, (_, n) => ({
      startedAt: '2026-01-01',
      completedAt: `2026-01-${String(n + 2).padStart(2, '0')}T01:00:00+01:00`,
    }));

    expect(await team.call('calculate-cycle-time', { tasks })).toMatchObject({
      medianDays: 10.5,
      p85Days: 17,
      p95Days: 19,
    });
  });

  it.each([
    [{ tasks: [{ startedAt: '2026-02-30', completedAt: '2026-03-01' }] }, 'tasks[0].startedAt'],
    [{ tasks: [{ startedAt: '2026-03-02', completedAt: '2026-03-01' }] }, 'must not be before its startedAt'],
    [{ dateRange: { start: '2026-03-02', end: '2026-03-01' } }, 'dateRange.end'],
  ])('refuses %j', async (args, message) => {
    await using team = await openTeam();

    expect(await team.refusal('calculate-cycle-time', args)).toContain(message);
  });

  it('adds logged time when asked, or names time-tracking as missing', async () => {
    await using team = await openTeam({ servers: [timeTracking] });
    await using alone = await openTeam({ servers: [timeTracking], without: ['time-tracking'] });
    await team.call('log-time', { activity: 'Planning', durationMinutes: 90 });

    expect(await team.call('calculate-cycle-time', { fetchTimeData: true })).toMatchObject({
      timeData: { totalMinutes: 90 },
    });
    expect(await alone.call('calculate-cycle-time', { fetchTimeData: true })).toMatchObject({
      taskCount: 0,
      degraded: [expect.stringContaining('time-tracking')],
    });
  });
});

describe('a forecast', () => {
  it('matches the odds worked out by hand', async () => {
    await using team = await openTeam();

    // Two sprints suffice unless both draw a 10 (1 in 4), and three always do.
    const { forecast, outcomes } = await team.call('forecast-completion', {
      remainingPoints: 30,
      velocityHistory: [10, 20],
    });

    expect(forecast).toMatchObject({
      p50SprintsToCompletion: 2,
      p85SprintsToCompletion: 3,
      p50Date: '2026-03-30',
    });
    expect(outcomes.map(({ percent }) => percent / 100)).toEqual([
      expect.closeTo(0.75, 1),
      expect.closeTo(0.25, 1),
    ]);
  });

  it("draws on the project's own backlog, velocity and cadence, once there are two sprints", async () => {
    await using team = await openTeam();
    await team.runSprint(10, 5);
    expect(await team.call('forecast-completion')).toMatchObject({
      forecast: null,
      note: expect.stringContaining('too little'),
    });
    await team.runSprint(10, 20);
    await team.addStory(null, null);

    expect(await team.call('forecast-completion')).toMatchObject({
      remainingPoints: 25,
      unestimatedStories: 1,
      sprintDays: 14,
      forecast: { p95SprintsToCompletion: 3, p95Date: '2026-05-11' },
    });
  });

  it('gives no date while no unfinished story has points', async () => {
    await using team = await openTeam();
    await team.runSprint(10);
    await team.runSprint(10);
    await team.addStory(null, null);

    expect(await team.call('forecast-completion')).toMatchObject({
      forecast: null,
      note: expect.stringContaining('have no points'),
    });
  });

  it('begins with what the sprint under way can still do', async () => {
    await using team = await openTeam();
    await team.runSprint(10);
    await team.runSprint(10);
    const { stories } = await team.startSprint(6, 4);
    const doneBy = async () => (await team.call('forecast-completion')).forecast.p95Date;
    expect(await doneBy()).toBe('2026-04-10');

    team.clock.advance({ days: 10 });
    await team.setStory(stories[0], 'done');
    expect(await doneBy()).toBe('2026-04-24');

    await team.setStory(stories[1], 'in_progress');
    expect(await doneBy()).toBe('2026-04-10');

    await team.addStory(null, 1);
    expect(await doneBy()).toBe('2026-04-24');
  });

  it('says so when the work would never finish', async () => {
    await using team = await openTeam();

    expect(
      await team.call('forecast-completion', { remainingPoints: 5, velocityHistory: [0, 0] }),
    ).toMatchObject({
      forecast: null,
      note: expect.stringContaining('never finish'),
    });
  });
});

describe('risk', () => {
  it('is low for a sprint on track, and rises with each reason', async () => {
    await using team = await openTeam();
    await team.runSprint(10);
    const { id: sprintId } = await team.startSprint(5, 5);
    const factors = async () => {
      const { riskLevel, reasons } = await team.call('predict-risk', { sprintId });
      return [riskLevel, ...reasons.map(({ factor }) => factor)];
    };
    expect(await factors()).toEqual(['low']);

    await team.call('create-task', { title: 'Stuck', sprintId, status: 'blocked' });
    await team.call('create-task', { title: 'Slow', sprintId, status: 'in_progress' });
    expect(await factors()).toEqual(['medium', 'blocked']);

    team.clock.advance({ days: 8 });
    await team.addStory(sprintId, 3);
    expect(await factors()).toEqual(['high', 'pace', 'commitment', 'scope', 'blocked', 'stalled']);

    team.clock.advance({ days: 8 });
    expect(await factors()).toContain('overdue');
  });
});

it('correlates two factors over past sprints, and says when it cannot', async () => {
  await using team = await openTeam();
  const correlate = (factorB) => team.call('correlate-factors', { factorA: 'velocity', factorB });
  await team.runSprint(1, 1);
  await team.runSprint(2, 2);
  expect(await correlate('committedPoints')).toMatchObject({ correlation: null, sampleSize: 2 });
  await team.runSprint(3, 0);

  // Velocities 1, 2, 3 against commitments 2, 4, 3.
  expect(await correlate('committedPoints')).toMatchObject({ correlation: 0.5, sampleSize: 3 });
  expect(await correlate('sprintLength')).toMatchObject({
    correlation: null,
    note: expect.stringContaining('the same'),
  });
});
