import { defineReaction, shortened } from '@tutti/core';
import { changeTask } from './consequences.ts';
import type { Tx } from './context.ts';
import { meantFor } from './free-work.ts';
import { writeComment } from './records/comments.ts';
import { inLot } from './records/lot.ts';
import { activeSprint, liveSprints } from './records/sprints.ts';
import { liveTasks, readTask, saveTask, toTask } from './records/tasks.ts';
import { blankTask } from './task-edits.ts';
import { restoreTask } from './tools/deletion.ts';

export const actionBecomesTask = defineReaction({
  on: ['retro:action-item-created'],
  effect: 'Adds the action as a task, in the active sprint, else the next planned one, else the backlog',
  async run({ payload }, tx: Tx) {
    const { projectId, actionId, item, dueDate = null } = payload;
    const title = shortened(item, 200);
    // Whoever took the action may have left since; the task then waits for someone else.
    const owner = (await tx.people.list()).find(({ id, archived }) => id === payload.assignee && !archived);
    await changeTask(tx, null, {
      ...(await blankTask(tx, projectId, title)),
      description: title === item ? '' : item,
      sprintId: ((await activeSprint(tx, projectId)) ?? (await nextSprint(tx, projectId)))?.id ?? null,
      assignee: owner?.id ?? null,
      labels: ['retro'],
      dueDate,
      actionId,
    });
  },
});

export const taskFollowsAction = defineReaction({
  on: ['retro:action-item-deleted', 'retro:action-item-restored'],
  effect: "Deletes the action's task unless work on it has begun, or restores it",
  async run({ name, payload: { projectId, actionId } }, tx: Tx) {
    const tasks = tx.db.selectFrom('scrum_tasks').selectAll();
    const row = await tasks.where((eb) => eb.and({ projectId, actionId })).executeTakeFirst();
    if (!row) return;
    const task = toTask(row);
    if (name === 'retro:action-item-restored') {
      if (task.deleted) await restoreTask(tx, task);
    } else if (task.status === 'todo') await changeTask(tx, task, { ...task, deleted: true });
  },
});

function nextSprint(tx: Tx, projectId: string) {
  return liveSprints(tx)
    .where((eb) => eb.and({ projectId, status: 'planned' }))
    .orderBy('startDate')
    .orderBy('number')
    .executeTakeFirst();
}

export const noteFollowsTakeBack = defineReaction({
  on: ['agent:run-reviewed'],
  effect: 'Adds the note of a run that was taken back to its task, for the next run',
  async run({ payload: { runId, taskId, after } }, tx: Tx) {
    const task = taskId && after?.decision === 'take-back' && after.note && (await readTask(tx, taskId));
    if (task && !task.deleted) await writeComment(tx, task, `Review of ${runId}: ${after.note}`);
  },
});

export const taskFollowsRun = defineReaction({
  on: ['agent:task-abandoned', 'agent:task-wanted'],
  effect: "Puts a lost run's task back in To do, and gives it to the run again if that returns",
  async run(event, tx: Tx) {
    const { runId, keyId, agent, userId, taskId } = event.payload;
    const task = await readTask(tx, taskId);
    if (!task || task.deleted) return;
    const asRun = tx.as({ id: userId, via: 'system', key: agent, agent: keyId, run: runId });

    if (event.name === 'agent:task-wanted') {
      const handle = (await tx.people.agents()).find(({ id }) => id === keyId)?.handle ?? null;
      const isInPlace = task.projectId === event.payload.projectId && task.status === 'todo';
      const isFree = isInPlace && !meantFor(task, { userId, handle });
      const hasAnother = await liveTasks(tx).select('id').where('runId', '=', runId).executeTakeFirst();
      if (isFree && !hasAnother)
        await changeTask(asRun, task, { ...task, status: 'in_progress', assignee: task.assignee ?? userId });
    } else if (task.runId === runId) {
      // Someone may have given it to another person meanwhile.
      const assignee = task.assignee === userId ? event.payload.earlierAssignee : task.assignee;
      await changeTask(asRun, task, { ...task, status: 'todo', assignee });
      await writeComment(asRun, task, event.payload.reason);
    }
  },
});

export const tasksFollowHandle = defineReaction({
  on: ['workspace:handle-changed'],
  effect: "Keeps an agent's tasks its own under its new handle",
  async run({ payload: { handle, previousHandle } }, tx: Tx) {
    const rows = await liveTasks(tx).selectAll().where('agent', '=', previousHandle).execute();
    await inLot(tx, async (bulk) => {
      for (const task of rows.map(toTask)) await saveTask(bulk, task, { ...task, agent: handle });
    });
  },
});
