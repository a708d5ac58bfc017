import type { Actor } from '@tutti/events';
import { z } from 'zod';
import type { Tx } from '../context.ts';
import { about, aboutTask, addToTimeline, changeRun, hasWorkToShow, type Run } from './run.ts';

// Every change of a run's status is made here.

export const leaseCheck = { name: 'check-lease', input: z.strictObject({ runId: z.string() }) };

/** `after` is the run before it in the same conversation. */
export async function openRun(
  tx: Tx,
  actor: Actor & { agent: string },
  after: Run | undefined,
): Promise<Run> {
  const now = tx.now.toISOString();
  const run: Run = {
    ...(await tx.nextId('AGENT-RUN')),
    version: 1,
    keyId: actor.agent,
    agent: actor.key ?? actor.agent,
    userId: actor.id,
    client: actor.client ?? after?.client ?? null,
    status: 'working',
    waitingOn: null,
    taskId: null,
    projectId: null,
    heldSince: null,
    workedMs: 0,
    workingSince: null,
    startedAt: now,
    seenAt: now,
    finishedAt: null,
    progress: null,
    summary: null,
    links: '[]',
    stopReason: null,
    decision: null,
    reviewNote: '',
    reviewedBy: null,
    reviewVersion: 0,
    requests: 0,
    unpricedRequests: 0,
    micros: 0,
    conversationMicros: after?.conversationMicros ?? 0,
    input: 0,
    cachedInput: 0,
    cacheWrite: 0,
    output: 0,
  };
  await tx.db.insertInto('agent_runs').values(run).execute();
  await tx.enqueue(leaseCheck, { runId: run.id }, { key: run.id });
  await addToTimeline(tx, run, 'started');
  tx.publish('agent:run-started', about(run));
  return run;
}

/** Its working time on its task, up to an instant. */
export function workedMsAt({ workedMs, workingSince }: Run, at: Date): number {
  return workedMs + (workingSince ? Math.max(0, at.getTime() - Date.parse(workingSince)) : 0);
}

async function become(
  tx: Tx,
  run: Run,
  status: Run['status'],
  changes: Partial<Run> = {},
  workedUntil = tx.now,
) {
  const workingSince = status === 'working' && run.heldSince ? tx.now.toISOString() : null;
  const workedMs = workedMsAt(run, workedUntil);
  // The check works out for itself when, if ever, the lease of such a run ends.
  await tx.enqueue(leaseCheck, { runId: run.id }, { key: run.id });
  return changeRun(tx, run, {
    status,
    waitingOn: null,
    stopReason: null,
    workedMs,
    workingSince,
    ...changes,
  });
}

export async function wait(tx: Tx, run: Run, on: 'answer' | 'prompt'): Promise<Run> {
  if (run.waitingOn === on) return run;
  const waiting = await become(tx, run, 'waiting', { waitingOn: on, seenAt: tx.now.toISOString() });
  tx.publish('agent:run-waiting', { ...about(run), on });
  return waiting;
}

/** A run that was waiting, lost or stopped works again, unless a question of its is still open. */
export async function resume(tx: Tx, run: Run, changes: Partial<Run> = {}): Promise<Run> {
  const isAsking = await openQuestions(tx, run).select('id').executeTakeFirst();
  const seen = { ...changes, seenAt: tx.now.toISOString() };
  const resumed = await become(tx, run, isAsking ? 'waiting' : 'working', {
    ...seen,
    waitingOn: isAsking ? 'answer' : null,
  });
  tx.publish('agent:run-resumed', { ...about(run), was: run.status });
  return resumed;
}

/** It asks for the task that it lost, unless it comes back with a claim of its own. */
export async function returnFromLost(
  tx: Tx,
  run: Run,
  { isClaiming }: { isClaiming: boolean },
): Promise<Run> {
  const loss = await tx.db
    .selectFrom('agent_timeline')
    .select('text as taskId')
    .where((eb) => eb.and({ runId: run.id, kind: 'lost' }))
    .orderBy('number', 'desc')
    .executeTakeFirst();
  const task = aboutTask(run);
  await addToTimeline(tx, run, 'resumed');
  const resumed = await resume(tx, run);
  if (task && loss?.taskId === task.taskId && !isClaiming) tx.publish('agent:task-wanted', task);
  return resumed;
}

/** `by` is the person who stopped it, if it was no limit. */
export async function stop(tx: Tx, run: Run, reason: string, by: string | null = null): Promise<Run> {
  const stopped = await become(tx, run, 'stopped', { stopReason: reason });
  await addToTimeline(tx, run, 'stopped', reason, by);
  tx.publish('agent:run-stopped', { ...about(run), reason });
  return stopped;
}

/** A person lets a stopped run go on, which starts its conversation's count anew. */
export async function letGoOn(tx: Tx, run: Run): Promise<Run> {
  await addToTimeline(tx, run, 'resumed', '', tx.actor.id);
  if (!run.finishedAt && !run.decision) return resume(tx, run, { conversationMicros: 0 });
  const finished = await become(tx, run, 'finished', {
    conversationMicros: 0,
    finishedAt: run.finishedAt ?? tx.now.toISOString(),
  });
  tx.publish('agent:run-resumed', { ...about(run), was: run.status });
  return finished;
}

export async function finish(tx: Tx, run: Run, changes: Partial<Run> = {}): Promise<Run> {
  const now = tx.now.toISOString();
  const finished = await become(tx, run, 'finished', { ...changes, finishedAt: now, seenAt: now });
  await withdrawQuestions(tx, run);
  await addToTimeline(tx, run, 'finished');
  const needsReview = await hasWorkToShow(tx.db, run);
  tx.publish('agent:run-finished', { ...about(run), summary: finished.summary, needsReview });
  return finished;
}

/** Its silence is no working time. */
export async function lose(tx: Tx, run: Run, why: string): Promise<Run> {
  const lost = await become(tx, run, 'lost', {}, new Date(run.seenAt));
  await withdrawQuestions(tx, run);
  await addToTimeline(tx, run, 'lost', run.heldSince ? (run.taskId ?? '') : '');
  tx.publish('agent:run-lost', about(run));
  if (run.heldSince) await abandonTask(tx, run, `${run.agent} ${why}, so ${run.id} gave this task back.`);
  return lost;
}

export const endedWithIt = ({ id }: Run) => `${id} has ended, so it gave this task back.`;

/** The board returns the task only if the run still holds it. */
export async function abandonTask(tx: Tx, run: Run, reason: string, taskId = run.taskId): Promise<void> {
  if (!taskId) return;
  const task = await tx.db
    .selectFrom('agent_run_tasks')
    .select(['projectId', 'taskId', 'earlierAssignee'])
    .where((eb) => eb.and({ runId: run.id, taskId }))
    .executeTakeFirst();
  if (task) tx.publish('agent:task-abandoned', { ...about(run), ...task, reason });
}

const openQuestions = ({ db }: Tx, run: Run) =>
  db.selectFrom('agent_questions').where((eb) => eb.and({ runId: run.id, status: 'waiting' }));

export async function withdrawQuestions(tx: Tx, run: Run): Promise<void> {
  const open = openQuestions(tx, run).select('id');
  await tx.db
    .updateTable('agent_approvals')
    .set({ state: 'dropped', sealedArgs: null })
    .where('questionId', 'in', open)
    .execute();
  await tx.db.updateTable('agent_questions').set({ status: 'withdrawn' }).where('id', 'in', open).execute();
}
