import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openTeam } from './test/team.ts';
import { daysLived } from './timeline.ts';

describe('a burndown', () => {
  it('goes 20, 15, 23 when 5 are done on day 2 and 8 added on day 3', async () => {
    await using team = await openTeam();
    const { id, stories } = await team.startSprint(5, 15);
    team.nextDay();
    await team.setStory(stories[0], 'done');
    team.nextDay();
    await team.addStory(id, 8);

    const { actualBurndown, idealBurndown } = await team.call('generate-burndown');

    expect(actualBurndown).toEqual([
      { date: '2026-03-02', remaining: 20, completed: 0, scope: 20 },
      { date: '2026-03-03', remaining: 15, completed: 5, scope: 20 },
      { date: '2026-03-04', remaining: 23, completed: 5, scope: 28 },
    ]);
    expect([idealBurndown[0], idealBurndown.at(-1)]).toEqual([
      { date: '2026-03-02', remaining: 20 },
      { date: '2026-03-13', remaining: 0 },
    ]);
  });

  it('goes 10, 7, 10, 7 when 3 are done, reopened and done again', async () => {
    await using team = await openTeam();
    const { id, stories } = await team.startSprint(3, 7);

    for (const status of ['done', 'todo', 'done']) {
      team.nextDay();
      await team.setStory(stories[0], status);
    }

    expect(await team.remaining(id)).toEqual([10, 7, 10, 7]);
  });

  it('reaches 0 with a velocity of 5 when 5 are done and 3 cancelled', async () => {
    await using team = await openTeam();
    const { id, stories } = await team.startSprint(5, 3);
    await team.setStory(stories[0], 'done');
    await team.setStory(stories[1], 'cancelled');
    await team.call('close-sprint', { sprintId: id });

    expect(await team.remaining(id)).toEqual([0]);
    expect(await team.call('calculate-velocity')).toMatchObject({ averageVelocity: 5 });
  });

  it("ends each day at midnight in the project's zone", async () => {
    await using team = await openTeam({ timeZone: 'Pacific/Auckland' });
    const { id, stories } = await team.startSprint(1, 2, 4);

    team.clock.set('2026-03-02T23:59:00+13:00');
    await team.setStory(stories[0], 'done');
    team.clock.set('2026-03-03T00:01:00+13:00');
    await team.setStory(stories[1], 'done');

    expect(await team.remaining(id)).toEqual([6, 4]);
  });

  it('fixes the commitment of a sprint that started at creation when work begins', async () => {
    await using team = await openTeam();
    const { id } = await team.call('create-sprint', {
      name: 'S',
      startDate: '2026-03-02',
      endDate: '2026-03-13',
    });
    const first = await team.addStory(id, 5);
    await team.addStory(id, 8);
    await team.setStory(first, 'in_progress');
    await team.addStory(id, 3);

    const { sprint, idealBurndown } = await team.call('generate-burndown');

    expect([sprint.committedPoints, idealBurndown[0].remaining]).toEqual([13, 13]);
  });

  it('keeps every past day, and agrees with the board today, whatever happens', async () => {
    const step = fc.record({
      story: fc.nat(2),
      change: fc.constantFrom(
        { status: 'done' },
        { status: 'todo' },
        { status: 'cancelled' },
        { storyPoints: 0.1 },
        { storyPoints: 13 },
        { sprintId: null },
        { sprintId: 'SPRINT-1' },
      ),
    });
    const property = fc.asyncProperty(
      fc.array(fc.array(step, { maxLength: 3 }), { minLength: 1, maxLength: 5 }),
      async (days) => {
        await using team = await openTeam();
        const { id, stories } = await team.startSprint(0.2, 3, 5);
        const seen = [];
        for (const steps of days) {
          for (const { story, change } of steps)
            await team.call('update-story', { storyId: stories[story], ...change });
          const { sprint } = await team.call('sprint-board');
          seen.push(expect.closeTo(sprint.totalPoints - sprint.completedPoints, 6));
          expect(await team.remaining(id)).toEqual(seen);
          team.nextDay();
        }
      },
    );

    await fc.assert(property, { numRuns: 12, seed: 20260302 });
  });

  it('charts figures that the caller passes', async () => {
    await using team = await openTeam();
    const own = { totalPoints: 20, sprintDays: 5 };

    const chart = await team.call('generate-burndown', { ...own, dailyProgress: [0, 5, { remaining: 23 }] });

    expect(chart.actualBurndown.map(({ remaining, scope }) => [remaining, scope])).toEqual([
      [20, 20],
      [15, 20],
      [23, 28],
    ]);
    expect(chart.idealBurndown.map(({ remaining }) => remaining)).toEqual([20, 15, 10, 5, 0]);
    expect(await team.refusal('generate-burndown', { ...own, dailyProgress: [21] })).toContain(
      'dailyProgress[0]',
    );
    expect(await team.refusal('generate-burndown', { ...own, dailyProgress: [-1] })).toContain(
      'dailyProgress[0]',
    );
    expect(await team.refusal('generate-burndown', { totalPoints: 20 })).toContain('sprintDays');
  });

  it('says when there is nothing to chart, and names an unknown sprint', async () => {
    await using team = await openTeam();
    expect(await team.call('generate-burndown')).toMatchObject({
      actualBurndown: [],
      note: expect.any(String),
    });
    await team.startSprint(1);

    expect(await team.refusal('generate-burndown', { sprintId: 9 })).toBe(
      'sprintId: no sprint SPRINT-9. There are SPRINT-1 (active).',
    );
  });

  it('stays short for a sprint left open for years', () => {
    const days = daysLived(
      { startDate: '2020-01-06', endDate: '2020-01-17', startedOn: '2020-01-06', closedOn: null },
      '2026-03-02',
    );

    expect(days).toHaveLength(12 + 30);
    expect(days.at(-1)).toBe('2026-03-02');
  });
});

it("counts a sprint's tasks by status as each day ended", async () => {
  await using team = await openTeam();
  const { id: sprintId } = await team.startSprint();
  for (const title of ['A', 'B', 'C']) await team.call('create-task', { title, sprintId });
  await team.call('update-task-status', { taskId: 1, status: 'in_progress' });
  team.nextDay();
  await team.call('update-task-status', { taskId: 1, status: 'done' });
  await team.call('update-task-status', { taskId: 2, status: 'blocked' });
  await team.call('delete-task', { taskId: 3 });

  expect((await team.call('generate-cumulative-flow')).days).toEqual([
    { date: '2026-03-02', todo: 2, in_progress: 1, in_review: 0, blocked: 0, done: 0 },
    { date: '2026-03-03', todo: 0, in_progress: 0, in_review: 0, blocked: 1, done: 1 },
  ]);
});
