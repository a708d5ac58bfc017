import { type Caller, type Given, prepared } from '@tutti/core';
import type { Db, Tx } from '../context.ts';
import { agentCalling } from '../keys.ts';
import type { Tables, TimelineKind } from '../migrations.ts';

export type Run = Tables['agent_runs'];

const runWith = prepared((db: Db, given: Given<{ id: string }>) =>
  db.selectFrom('agent_runs').selectAll().where('id', '=', given('id')).compile(),
);

/** For an id that Tutti itself has stored or stamped. */
export async function readRun(db: Db, id: string): Promise<Run> {
  const run = await runWith.first(db, { id });
  if (!run) throw new Error(`There is no run ${id}.`);
  return run;
}

/** The run that the guard has put an agent's call in. */
export function callersRun(db: Db, caller: Caller): Promise<Run> {
  agentCalling(caller);
  return readRun(db, caller.actor.run ?? '');
}

export async function changeRun(tx: Tx, run: Run, changes: Partial<Run>): Promise<Run> {
  const changed = { ...changes, version: run.version + 1 };
  await tx.db.updateTable('agent_runs').set(changed).where('id', '=', run.id).execute();
  return { ...run, ...changed };
}

/** What every event about a run says of it. */
export function about({ id, keyId, agent, userId, projectId, taskId }: Run) {
  return { runId: id, keyId, agent, userId, projectId: projectId ?? undefined, taskId: taskId ?? undefined };
}

/** The same for a run that has or had a task. */
export function aboutTask(run: Run) {
  const { projectId, taskId } = run;
  return projectId && taskId ? { ...about(run), projectId, taskId } : undefined;
}

/** Adds a line to the receipt. One that a person caused names them. */
export async function addToTimeline(
  tx: Tx,
  run: Run,
  kind: TimelineKind,
  text = '',
  userId: string | null = null,
) {
  const { number } = await tx.nextId('agent-timeline');
  await tx.db
    .insertInto('agent_timeline')
    .values({ runId: run.id, number, at: tx.now.toISOString(), kind, text, userId })
    .execute();
}

export const isOpen = ({ status }: Run) => status !== 'finished' && status !== 'lost';

/** A stopped run cannot finish, so its summary is what it has to hand in. */
export function isHandedIn({ finishedAt, status, summary }: Run): boolean {
  return finishedAt !== null || (status === 'stopped' && summary !== null);
}

/** A run with no task and no write is everyday use of a client, and is kept out of the way. */
export async function hasWorkToShow(db: Db, run: Run): Promise<boolean> {
  if (run.taskId) return true;
  const change = db.selectFrom('agent_changes').select('runId').where('runId', '=', run.id).limit(1);
  return (await change.executeTakeFirst()) !== undefined;
}
