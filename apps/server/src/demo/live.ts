import { OWNER } from '@tutti/core';
import { unlessRefused } from './agents.ts';
import { fillInbox } from './inbox.ts';
import { CHORES, COMMENTS, TEAM, THIS_MORNING } from './script.ts';
import type { Stage } from './stage.ts';
import { holdStandup } from './workday.ts';

/** About an hour and a half. After that the team rests, so that a forgotten demo stays believable. */
const SCENES = 900;
/** People hand in or finish a task about once in five minutes, so that the sprint outlasts the demo. */
const SCENES_BETWEEN_MOVES = 50;
const LONGEST_DAY_MINUTES = 8 * 60;

/** The people at work now: something happens every few seconds. */
export async function playLive(stage: Stage): Promise<void> {
  const minutesToday = new Map<string, number>();
  await beginDay(stage);
  for (const ask of await questions(stage)) await ask();

  for (let scene = 1; scene <= SCENES; scene++) {
    await stage.pause(stage.between(4, 8));
    const userId = stage.pick(TEAM)?.userId ?? OWNER;
    // Whoever is watching may have moved, deleted or closed what the scene was about.
    await (scene % SCENES_BETWEEN_MOVES === 0
      ? moveOn(stage, userId)
      : work(stage, userId, minutesToday)
    ).catch(unlessRefused);
  }
}

/** Gives whoever opens the demo some work of their own, and the team something in its way. */
async function beginDay(stage: Stage): Promise<void> {
  const { ownTasks, blocked, reported } = THIS_MORNING;
  const owner = stage.as(OWNER);
  const sprintId = (await owner('sprint-board', { limit: 1 })).sprint?.id;
  for (const { title, status } of ownTasks) {
    const { id } = await owner('create-task', { title, sprintId, assignee: OWNER, labels: ['launch'] });
    if (status !== 'todo') await owner('update-task-status', { taskId: id, status });
  }
  await fillInbox(stage, sprintId);
  await owner('log-time', { activity: 'Standup', durationMinutes: 15 });

  const { note, ...task } = blocked;
  const { id: taskId } = await owner('create-task', { ...task, sprintId, labels: ['launch'] });
  await stage.as(task.assignee)('update-task-status', { taskId, status: 'blocked', note });
  await holdStandup(
    stage,
    TEAM.map(({ userId }) => userId),
    reported,
  );
}

/** The board, without the tasks that agents have in hand or have handed in. */
async function peoplesBoard(stage: Stage, userId: string) {
  const person = stage.as(userId);
  const { sprint, columns } = await person('sprint-board', { limit: 200 });
  const { runs } = await person('list-runs', { needsReview: true });
  return {
    sprint,
    own: columns.in_progress.find(({ assignee, runId }) => assignee === userId && !runId),
    toReview: columns.in_review.find(
      ({ id, assignee }) => assignee !== userId && !runs.some(({ taskIds }) => taskIds.includes(id)),
    ),
  };
}

async function work(stage: Stage, userId: string, minutesToday: Map<string, number>): Promise<unknown> {
  if (stage.chance(0.2)) return stage.pick(await questions(stage))?.();
  const person = stage.as(userId);
  const { sprint, own } = await peoplesBoard(stage, userId);
  if (!sprint) return undefined;
  if (!own) {
    const chore = { title: await freshChore(stage), sprintId: sprint.id, labels: ['chore'] };
    return person('claim-task', { taskId: (await person('create-task', chore)).id });
  }

  const minutes = minutesToday.get(userId) ?? 0;
  minutesToday.set(userId, minutes + 10);
  return minutes < LONGEST_DAY_MINUTES && person('log-time', { taskId: own.id, durationMinutes: 10 });
}

async function moveOn(stage: Stage, userId: string): Promise<unknown> {
  const person = stage.as(userId);
  const { own, toReview } = await peoplesBoard(stage, userId);
  if (toReview) return person('update-task-status', { taskId: toReview.id, status: 'done' });
  if (!own) return undefined;
  await person('add-comment', { taskId: own.id, text: stage.pick(COMMENTS) ?? '' });
  return person('update-task-status', { taskId: own.id, status: 'in_review' });
}

/** They come round in order, so that the same one is not on the board twice. */
async function freshChore(stage: Stage): Promise<string> {
  const { total } = await stage.as(OWNER)('search-tasks', { query: 'chore', limit: 1 });
  return CHORES[total % CHORES.length] ?? '';
}

/** Questions for which one server must ask another. */
async function questions(stage: Stage): Promise<(() => Promise<unknown>)[]> {
  const owner = stage.as(OWNER);
  const { sprints } = await owner('list-sprints', { limit: 2 });
  return [
    () => owner('forecast-budget', { includeTimeData: true }),
    () => owner('generate-status-report', { includeSprintData: true }),
    () => owner('calculate-cycle-time', { fetchTimeData: true }),
    () => owner('calculate-velocity', { sprintIds: sprints.map(({ id }) => id) }),
  ];
}
