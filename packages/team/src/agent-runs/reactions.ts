import { defineReaction } from '@tutti/core';
import { type Envelope, isOneOf, taskChanges } from '@tutti/events';
import type { Tx } from './context.ts';
import { bookEarlierUsage } from './cost/usage.ts';
import { abandonTask, endedWithIt, leaseCheck, lose, workedMsAt } from './runs/lifecycle.ts';
import { about, aboutTask, addToTimeline, changeRun, type Run, readRun } from './runs/run.ts';

type TaskChange = Envelope<(typeof taskChanges)[number]>;

export const followHolding = defineReaction({
  on: taskChanges,
  effect: 'Follows which task each run holds, and books what it used before the claim',
  async run(event, tx: Tx) {
    const { taskId, before, after } = event.payload;
    const [from, to] = [before?.runId, after?.runId];
    if (from === to) return;
    await noteMoveInRunsName(tx, event);
    if (from) await release(tx, await readRun(tx.db, from), taskId);
    if (to) await take(tx, await readRun(tx.db, to), event);
  },
});

async function take(tx: Tx, run: Run, event: TaskChange): Promise<void> {
  const { projectId, taskId, title } = event.payload;
  const now = tx.now.toISOString();
  if (event.undoes || event.name === 'scrum:task-restored') {
    // The task is back as it was, but its run may have moved on.
    if (run.finishedAt || run.decision || run.status === 'lost')
      return abandonTask(tx, run, endedWithIt(run), taskId);
    if (run.heldSince && run.taskId !== taskId)
      return abandonTask(tx, run, `${run.id} holds ${run.taskId} now, so it gave this task back.`, taskId);
  } else {
    const claim = { earlierAssignee: await assigneeBefore(tx, event) };
    await tx.db
      .insertInto('agent_run_tasks')
      .values({ runId: run.id, taskId, projectId, title, at: now, ...claim })
      .onConflict((taken) => taken.columns(['runId', 'taskId']).doUpdateSet(claim))
      .execute();
  }

  const workingSince = run.status === 'working' ? now : null;
  const holding = await changeRun(tx, run, { taskId, projectId, heldSince: now, workedMs: 0, workingSince });
  if (run.status === 'finished') await tx.enqueue(leaseCheck, { runId: run.id }, { key: run.id });
  await addToTimeline(tx, run, 'took', taskId);
  tx.publish('agent:task-taken', { ...about(holding), projectId, taskId });
  await bookEarlierUsage(tx, { ...holding, taskId, projectId });
}

/** The board gives a task back, or again, with no call. A take-back must undo that to get at the claim. */
async function noteMoveInRunsName({ db }: Tx, { actor, at, traceId, source, payload }: TaskChange) {
  if (actor.via !== 'system' || !actor.run) return;
  const change = { runId: actor.run, at, traceId, server: source, tool: 'move-task', about: payload.taskId };
  await db.insertInto('agent_changes').values(change).execute();
}

/** A claim assigns its task in one event, and moves it in the next. */
async function assigneeBefore({ history }: Tx, move: TaskChange): Promise<string | null> {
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
