import { defineReaction } from '@tutti/core';
import { taskChanges } from '@tutti/events';
import { keepNewest } from '../shared/following.ts';
import { originOf, reopenRun } from './automatic-timer.ts';
import type { Tx } from './context.ts';
import { keepLockedTitle } from './locked-titles.ts';
import { beginTimer, discardTimer, endTimer, findTimer } from './timers.ts';

export const runAutomaticTimer = defineReaction({
  on: taskChanges,
  effect:
    "Runs the assignee's automatic timer while the task is in progress, unless an agent began or holds it",
  async run(event, tx: Tx) {
    const { payload } = event;
    const { taskId, projectId, title, version, before, after } = payload;
    const key = (after ?? before)?.key ?? null;
    if (before && before.title !== title) await keepLockedTitle(tx.db, taskId);
    if (!(await keepNewest(tx.db, 'time_tasks', { id: taskId, projectId, key, title, version }))) return;

    const worker = after?.status === 'in_progress' && !after.runId ? after.assignee : null;
    const running = await findTimer(tx.db, { automatic: 1, taskId });
    if (running?.userId === worker && running.projectId === projectId) return;

    // A move that is taken back leaves time as if it had never been made.
    const { at, isUnmade } = await originOf(tx, event);
    if (running) await (isUnmade ? discardTimer(tx, running) : endTimer({ ...tx, now: at }, running));
    if (!worker || tx.isHistory || (event.actor.agent && !isUnmade)) return;

    const { billable } = await tx.projects.get(projectId);
    const work = { projectId, taskId, activity: null, description: '', billable };
    const since = isUnmade ? await reopenRun(tx, { taskId, userId: worker }, at) : at;
    await beginTimer({ ...tx, now: since }, { ...work, userId: worker, automatic: true });
  },
});
