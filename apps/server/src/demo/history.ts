import { addDays, dayOf, OWNER } from '@tutti/core';
import { type Agent, hireAgents } from './agents.ts';
import { billFortnight, planPeople, setUpBilling } from './billing.ts';
import { addFiltersAndPullRequests } from './finding.ts';
import { BACKLOG, EPICS, PROJECT, SPRINTS, type SprintScript, type StoryScript, TEAM } from './script.ts';
import type { Stage } from './stage.ts';
import { playWorkday } from './workday.ts';

const WORKDAYS = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11];
const SURPRISE_DAY = 2;

/** Plays every sprint up to last night. The last one is left under way. */
export async function playHistory(stage: Stage): Promise<Agent[]> {
  const owner = stage.as(OWNER);
  const today = dayOf(new Date(), stage.timeZone);
  const lastStart = mondayOf(addDays(today, -4));
  const startOf = (index: number) => addDays(lastStart, 14 * (index + 1 - SPRINTS.length));

  await stage.at(startOf(0), 8);
  await setUp(stage, startOf(2));
  await setUpBilling(stage);
  const agents = await hireAgents(stage);

  let sprintId = await plan(stage, 0, startOf(0));
  for (const [index, script] of SPRINTS.entries()) {
    await stage.at(startOf(index), 8.5);
    await owner('start-sprint', { sprintId });
    await owner('log-cost', script.cost);
    if (index > 0) await billFortnight(stage, startOf(index - 1));
    // Held once the next sprint has begun, so that its action lands on that board. The last stays open.
    const { retro } = SPRINTS[index - 1] ?? {};
    if (retro)
      await holdRetro(stage, retro, { due: addDays(startOf(index), 11), close: script.retro !== undefined });

    for (const offset of WORKDAYS) {
      const day = addDays(startOf(index), offset);
      if (day >= today) break;
      await playWorkday(stage, day, { agents, isRecent: day >= addDays(today, -7) });
      if (offset === SURPRISE_DAY && script.surprise) await addStory(stage, script.surprise, sprintId);
    }
    if (!script.retro) break;

    const moveTo = await plan(stage, index + 1, startOf(index + 1));
    await owner('close-sprint', { sprintId, moveTo });
    sprintId = moveTo;
  }

  await addFiltersAndPullRequests(stage);
  await planPeople(stage, today);

  // Just under the first threshold, so that the team crosses it while someone is watching.
  const { totalSpent = 0 } = await owner('get-budget-status', {});
  await owner('set-budget', { totalBudget: Math.ceil((totalSpent + 60) / 0.8 / 50) * 50 });
  return agents;
}

async function setUp(stage: Stage, raiseFrom: string): Promise<void> {
  const owner = stage.as(OWNER);
  await owner('create-project', PROJECT);
  await owner('update-person', { userId: OWNER, name: 'Alex Morgan' });
  await owner('set-rate', { hourlyRate: 95 });
  await owner('set-rate', { hourlyRate: 140, kind: 'bill' });
  for (const { userId, name, rate } of TEAM) {
    await owner('add-person', { userId, name, email: `${userId}@example.com` });
    await owner('set-rate', { userId, hourlyRate: rate });
  }
  await owner('set-rate', { userId: 'luis', hourlyRate: 78, from: raiseFrom });
  for (const title of Object.keys(EPICS)) await owner('create-epic', { title });
  await owner('set-wip-limit', { status: 'in_progress', limit: 10 });
  await owner('set-wip-limit', { status: 'in_review', limit: 8 });
  for (const story of BACKLOG) await addStory(stage, story, null);
}

async function plan(stage: Stage, index: number, startDate: string): Promise<string> {
  const { goal = '', stories = [] } = SPRINTS[index] ?? {};
  const dates = { startDate, endDate: addDays(startDate, 11) };
  const { id } = await stage.as(OWNER)('create-sprint', {
    name: `Sprint ${index + 1}`,
    ...dates,
    goals: [goal],
    planned: true,
  });
  for (const story of stories) await addStory(stage, story, id);
  return id;
}

async function addStory(stage: Stage, [title, storyPoints, tasks]: StoryScript, sprintId: string | null) {
  const owner = stage.as(OWNER);
  const acceptanceCriteria = tasks.map((task) => `${task}: done, tested and on staging`);
  const [big, small] = sprintId ? (['high', 'medium'] as const) : (['medium', 'low'] as const);
  const priority = storyPoints >= 8 ? big : small;
  const { id: storyId } = await owner('create-story', {
    title,
    epicId: Object.values(EPICS).findIndex((stories) => stories.includes(title)) + 1 || null,
    storyPoints,
    sprintId,
    acceptanceCriteria,
    priority,
  });
  for (const task of tasks) {
    const labels = [
      /page|form|layout|drawer|badge|banner|editor|focus|show|announce/i.test(task) ? 'frontend' : 'backend',
    ];
    await owner('create-task', { title: task, storyId, labels, estimateMinutes: 120 * stage.between(4, 9) });
  }
}

async function holdRetro(
  stage: Stage,
  { action, alike, ...cards }: NonNullable<SprintScript['retro']>,
  { due, close }: { due: string; close: boolean },
): Promise<void> {
  const owner = stage.as(OWNER);
  const { retros } = await owner('list-retros', { limit: 1 });
  const retroId = retros[0]?.id ?? '';
  const someone = () => stage.pick(TEAM)?.userId ?? OWNER;

  const problems = [];
  const ids = new Map<string, string>();
  for (const [category, contents] of Object.entries(cards)) {
    for (const content of contents) {
      const { id } = await stage.as(someone())('add-retro-item', {
        retroId,
        category,
        content,
        anonymous: stage.chance(0.2),
      });
      ids.set(content, id);
      if (category !== 'glad') problems.push(id);
    }
  }
  const [lead, follower] = (alike ?? []).map((content) => ids.get(content));
  if (follower) await owner('group-retro-item', { itemId: follower, withItemId: lead });
  for (const { userId } of [...TEAM, ...TEAM, ...TEAM]) {
    await stage.as(userId)('vote-retro-item', { itemId: stage.pick(problems) ?? '' });
  }
  await owner('add-action-item', {
    retroId,
    itemId: lead,
    description: action,
    assignee: someone(),
    dueDate: due,
  });
  if (close) await owner('close-retro', { retroId });
}

function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}
