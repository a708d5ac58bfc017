import { addDays } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { scrumBoard } from '../../scrum-board/index.ts';
import { agileMetrics } from '../index.ts';

/** The board and the metrics, from Monday 2026-03-02, with shorthand for running sprints. */
export async function openTeam({ servers = [], ...options } = {}) {
  const tutti = await createTestHarness({ servers: [scrumBoard, agileMetrics, ...servers], ...options });
  const { call, clock } = tutti;

  const addStory = async (sprintId, storyPoints) =>
    (await call('create-story', { title: 'Story', storyPoints, sprintId })).id;
  const setStory = (storyId, status) => call('update-story', { storyId, status });

  /** Plans a fortnight's sprint from today with stories of these sizes, and starts it. */
  async function startSprint(...points) {
    const startDate = clock.now().toISOString().slice(0, 10);
    const dates = { startDate, endDate: addDays(startDate, 11) };
    const { id } = await call('create-sprint', { name: `From ${startDate}`, ...dates, planned: true });
    const stories = [];
    for (const size of points) stories.push(await addStory(id, size));
    await call('start-sprint', { sprintId: id });
    return { id, stories };
  }

  async function runSprint(done, unfinished = 0) {
    const { id, stories } = await startSprint(done, unfinished);
    await setStory(stories[0], 'done');
    clock.advance({ days: 11 });
    await call('close-sprint', { sprintId: id });
    clock.advance({ days: 3 });
    return id;
  }

  const remaining = async (sprintId) =>
    (await call('generate-burndown', { sprintId })).actualBurndown.map((day) => day.remaining);
  const nextDay = () => clock.advance({ days: 1 });
  return { ...tutti, addStory, setStory, startSprint, runSprint, remaining, nextDay };
}
