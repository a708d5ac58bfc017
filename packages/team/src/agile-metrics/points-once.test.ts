import { describe, expect, it } from 'vitest';
import { openTeam } from './test/team.ts';

/** The board and the metrics each work it out, and must agree. */
async function velocities({ call }) {
  const { sprints } = await call('calculate-velocity');
  const onBoard = (await call('list-sprints', { status: 'closed' })).sprints.toReversed();
  const figures = ({ completedPoints, totalPoints, completedStories }) => ({
    completedPoints,
    totalPoints,
    completedStories,
  });
  expect(sprints.map(figures)).toEqual(onBoard.map(figures));
  return sprints.map(({ completedPoints }) => completedPoints);
}

describe("a story's points", () => {
  it('count in the sprint that runs when it is finished, wherever it was planned', async () => {
    await using team = await openTeam();
    const { id: sprintId } = await team.startSprint(2);
    const later = await team.call('create-sprint', {
      name: 'Later',
      startDate: '2026-04-01',
      endDate: '2026-04-10',
    });
    const [inBacklog, planned] = [await team.addStory(null, 5), await team.addStory(later.id, 3)];
    await team.call('create-task', { title: 'Only task', storyId: inBacklog });

    const task = await team.call('update-task-status', { taskId: 1, status: 'done' });
    await team.setStory(planned, 'done');

    expect(task).toMatchObject({ sprintId, version: (await team.call('get-task', { taskId: 1 })).version });
    expect(await team.call('close-sprint', { sprintId })).toMatchObject({ velocity: 8, committedPoints: 2 });
    expect(await velocities(team)).toEqual([8]);
  });

  it('count once, though it is reopened and finished in a later sprint', async () => {
    await using team = await openTeam();
    await team.runSprint(5);
    await team.setStory('STORY-1', 'in_progress');
    const { id: sprintId, stories } = await team.startSprint(2);
    await team.call('update-story', { storyId: 1, sprintId, storyPoints: 8 });
    expect(await team.call('forecast-completion')).toMatchObject({ remainingPoints: 2 });

    for (const storyId of ['STORY-1', ...stories]) await team.setStory(storyId, 'done');
    await team.call('close-sprint', { sprintId });

    expect(await velocities(team)).toEqual([5, 2]);
    expect(await team.remaining(sprintId)).toEqual([0]);
    expect(await team.events('scrum:story-completed')).toHaveLength(2);
    expect(await team.call('get-story', { storyId: 1 })).toMatchObject({ sprintId, countedIn: 'SPRINT-1' });
  });
});
