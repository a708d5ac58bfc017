import { defineReaction, shortened } from '@tutti/core';
import { type EventPayload, sprintChanges, taskChanges } from '@tutti/events';
import type { Tx } from './context.ts';
import { raiseFailures } from './failures.ts';
import { openRetro, retroOfSprint, retrosOf } from './retros.ts';

export const openSprintRetro = defineReaction({
  on: ['scrum:sprint-completed'],
  effect: "Opens the sprint's retro",
  async run({ payload }, tx: Tx) {
    const { projectId, sprintId, name, totalPoints, velocity } = payload;
    await noteSprint(tx, payload);
    const figures = { totalPoints, completedPoints: velocity };
    await tx.db.updateTable('retro_sprints').set(figures).where('id', '=', sprintId).execute();

    if (tx.isHistory || (await retroOfSprint(tx, sprintId))) return;
    await raiseFailures(tx, await openRetro(tx, { projectId, sprintId, title: name }));
  },
});

export const discussFailedBuild = defineReaction({
  on: ['cicd:build-failed'],
  effect: "Makes it a discussion item for that sprint's retro",
  async run({ seq, payload }, tx: Tx) {
    const projectId = payload.projectId ?? (await onlyProject(tx));
    if (projectId === undefined) return;
    const sprints = tx.db.selectFrom('retro_sprints').select('id').where('projectId', '=', projectId);
    const sprintId = (await sprints.where('status', '=', 'active').executeTakeFirst())?.id ?? null;

    const branch = shortened(payload.repo ? `${payload.branch} of ${payload.repo}` : payload.branch, 300);
    const detail = shortened(`${payload.stage}: ${payload.error}`, 300);
    await tx.db.insertInto('retro_failures').values({ seq, projectId, sprintId, branch, detail }).execute();

    const retro = sprintId
      ? await retroOfSprint(tx, sprintId)
      : await retrosOf(tx, projectId).limit(1).executeTakeFirst();
    if (retro?.status === 'open') await raiseFailures(tx, retro);
  },
});

export const followSprint = defineReaction({
  on: sprintChanges.filter((event) => event !== 'scrum:sprint-completed'),
  effect: 'Notes which sprint is under way',
  run: ({ payload }, tx: Tx) => noteSprint(tx, payload),
});

export const followTask = defineReaction({
  on: taskChanges,
  effect: 'Follows what becomes of each action, and notes blocked and reopened tasks',
  async run({ seq, payload: { taskId, title, version, before, after } }, { db }: Tx) {
    const task = after ?? before;
    if (task?.actionId) {
      const { assignee, dueDate } = task;
      await db
        .updateTable('retro_actions')
        .set({ taskId, taskVersion: version, assignee, dueDate, status: after?.status ?? 'cancelled' })
        .where('id', '=', task.actionId)
        .where('taskVersion', '<', version)
        .execute();
    }

    if (!before || !after?.sprintId || before.status === after.status) return;
    const reopened = before.status === 'done' && after.status !== 'cancelled';
    if (!reopened && after.status !== 'blocked') return;
    const kind = reopened ? 'reopened' : 'blocked';
    await db
      .insertInto('retro_setbacks')
      .values({ seq, sprintId: after.sprintId, kind, taskId, title })
      .execute();
  },
});

async function noteSprint({ db }: Tx, news: EventPayload<'scrum:sprint-created'>): Promise<void> {
  const { sprintId: id, projectId, name, version, after } = news;
  const state = {
    name,
    version,
    status: after?.status ?? 'deleted',
    committedPoints: after?.committedPoints ?? null,
  } as const;
  await db
    .insertInto('retro_sprints')
    .values({ id, projectId, ...state })
    .onConflict((row) => row.column('id').doUpdateSet(state).where('retro_sprints.version', '<', version))
    .execute();
}

/** A build that names no project can only be the concern of a workspace's one project. */
async function onlyProject(tx: Tx): Promise<string | undefined> {
  const projects = (await tx.projects.list()).filter(({ archived }) => !archived);
  return projects.length === 1 ? projects[0]?.id : undefined;
}
