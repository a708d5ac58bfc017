import { defineReaction } from '@tutti/core';
import { type Envelope, isOneOf, taskChanges } from '@tutti/events';
import type { Tx } from './context.ts';
import { bookEarlierUsage } from './cost/usage.ts';
import { lose, workedMsAt } from './runs/lifecycle.ts';
import { about, aboutTask, addToTimeline, changeRun, type Run, readRun } from './runs/run.ts';

export const followHolding = defineReaction({
  on: taskChanges,
  effect: 'Follows which task each run holds, and books what it used before the claim',
  async run(event, tx: Tx) {
    const { projectId, taskId, title, before, after } = event.payload;
    const [from, to] = [before?.runId, after?.runId];
    if (from === to) return;
    if (from) await release(tx, await readRun(tx.db, from), taskId);
    if (!to) return;

    const run = await readRun(tx.db, to);
    // Undoing a move out of In progress gives the task to a run that may have ended.
    if (event.undoes && (run.finishedAt || run.decision || run.status === 'lost')) {
      const reason = `${run.id} has ended, so it gave this task back.`;
      return tx.publish('agent:task-abandoned', {
        ...about(run),
        projectId,
        taskId,
        earlierAssignee: run.earlierAssignee,
        reason,
      });
    }
    const now = tx.now.toISOString();
    await tx.db
      .insertInto('agent_run_tasks')
      .values({ runId: run.id, taskId, projectId, title, at: now })
      .onConflict((taken) => taken.doNothing())
      .execute();
    const holding = await changeRun(tx, run, {
      taskId,
      projectId,
      heldSince: now,
      earlierAssignee: await assigneeBefore(tx, event),
      workedMs: 0,
      workingSince: run.status === 'working' ? now : null,
    });
    await addToTimeline(tx, run, 'took', taskId);
    tx.publish('agent:task-taken', { ...about(holding), projectId, taskId });
    return bookEarlierUsage(tx, { ...holding, taskId, projectId });
  },
});

/** A claim assigns its task in one event, and moves it in the next. */
async function assigneeBefore(
  { history }: Tx,
  move: Envelope<(typeof taskChanges)[number]>,
): Promise<string | null> {
  const { taskId, before } = move.payload;
  const last = move.seq > 1 ? await history.event(move.seq - 1) : undefined;
  const isSameClaim =
    last?.spanId === move.spanId && isOneOf(last, ['scrum:task-edited']) && last.payload.taskId === taskId;
  return (isSameClaim ? last.payload.before : before)?.assignee ?? null;
}

async function release(tx: Tx, run: Run, taskId: string): Promise<void> {
  const task = aboutTask(run);
  if (!run.heldSince || task?.taskId !== taskId) return;
  const workedSeconds = Math.round(workedMsAt(run, tx.now) / 1_000);
  await changeRun(tx, run, { heldSince: null, workedMs: 0, workingSince: null });
  await addToTimeline(tx, run, 'released', taskId, tx.actor.run === run.id ? null : tx.actor.id);
  tx.publish('agent:task-released', {
    ...task,
    startedAt: run.heldSince,
    workedSeconds,
  });
}

export const endWithTheKey = defineReaction({
  on: ['workspace:key-revoked', 'workspace:key-converted'],
  effect: "Ends the runs of a key that is no longer an agent's",
  async run({ payload }, tx: Tx) {
    if ('kind' in payload && payload.kind === 'agent') return;
    const { keyId } = payload;
    const runs = tx.db
      .selectFrom('agent_runs')
      .selectAll()
      .where('keyId', '=', keyId)
      .where('finishedAt', 'is', null);
    for (const run of await runs.where('status', 'in', ['working', 'waiting', 'stopped']).execute())
      await lose(tx, run, 'lost its key');
  },
});
