import { OWNER } from '@tutti/core';
import { type Agent, playPastRun } from './agents.ts';
import { COMMENTS, MEETINGS, OBSTACLES, TEAM } from './script.ts';
import type { Stage } from './stage.ts';

const CAST = [...TEAM, { userId: OWNER }];

/** One day of the past: standups, picking up work, logging time, and moving cards on. */
export async function playWorkday(
  stage: Stage,
  day: string,
  { agents, isRecent }: { agents: readonly Agent[]; isRecent: boolean },
): Promise<void> {
  const owner = stage.as(OWNER);
  const board = async () => (await owner('sprint-board', { limit: 200 })).columns;

  await stage.at(day, 9);
  const morning = await board();
  for (const { id: taskId } of morning.blocked) {
    if (stage.chance(0.5)) await owner('update-task-status', { taskId, status: 'in_progress' });
  }
  const free = [...morning.todo];
  for (const { userId } of CAST) {
    const isBusy = morning.in_progress.some(({ assignee }) => assignee === userId);
    const index = free.findIndex(({ assignee }) => (assignee ?? userId) === userId);
    const [task] = isBusy || index === -1 ? [] : free.splice(index, 1);
    if (task) await stage.as(userId)('claim-task', { taskId: task.id });
  }
  if (isRecent)
    await holdStandup(
      stage,
      TEAM.map(({ userId }) => userId),
    );

  const [agent, storyId] = [stage.pick(agents), stage.pick(morning.in_progress)?.storyId];
  if (agent && storyId && stage.chance(0.5)) await playPastRun(stage, agent, { day, hour: 9.5, storyId });

  await stage.at(day, stage.between(11, 14));
  for (const { id: taskId } of morning.in_review) {
    if (stage.chance(0.7)) await owner('update-task-status', { taskId, status: 'done' });
  }

  await stage.at(day, 17);
  for (const { id: taskId, assignee } of (await board()).in_progress) {
    const person = stage.as(assignee ?? OWNER);
    await person('log-time', { taskId, durationMinutes: 15 * stage.between(12, 20) });

    const { percentOfEstimate } = await person('estimate-vs-actual', { taskId });
    if (stage.chance(0.05)) {
      await person('update-task-status', { taskId, status: 'blocked', note: stage.pick(OBSTACLES) });
    } else if ((percentOfEstimate ?? 100) >= stage.between(60, 130)) {
      await person('add-comment', { taskId, text: stage.pick(COMMENTS) ?? '' });
      await person('update-task-status', { taskId, status: 'in_review' });
    }
  }
  if (isRecent) {
    for (const { userId } of CAST)
      await stage.as(userId)('log-time', { activity: 'Standup', durationMinutes: 15 });
    await owner('log-time', { ...stage.pick(MEETINGS), durationMinutes: 30 * stage.between(2, 5) });
  }

  // They have typed their hours, so the automatic timers' drafts have nothing to add.
  const { drafts } = await owner('list-time-drafts', { limit: 200 });
  for (const { id: entryId } of drafts) await owner('delete-time-entry', { entryId });
}

export async function holdStandup(
  stage: Stage,
  userIds: readonly string[],
  reported?: { userId: string; text: string },
): Promise<void> {
  for (const userId of userIds) {
    const person = stage.as(userId);
    const { yesterday, today, blockers } = await person('draft-standup', {});
    await person('log-standup', {
      yesterday,
      today: today || 'Reviews, and helping where needed',
      blockers: reported?.userId === userId ? `${blockers}\n${reported.text}` : blockers,
    });
  }
}
