import { counted, dayOf, idOf } from '@tutti/core';
import type { Db, Tx } from './context.ts';
import { asksForApproval, ended, lapsed, Run } from './run.ts';
import { fromNow, liveWorkflows, saveWorkflow, type Workflow } from './workflows.ts';

export const RunId = idOf('RUN');

/** How many runs may set each other off in a row. */
const DEEPEST = 5;
/** How many runs one first cause may lead to through other runs, since a loop may also branch. */
const MOST_FOLLOWING = 100;
const MOST_A_MINUTE = 600;

export const toRun = ({ body }: { body: string }): Run => Run.parse(JSON.parse(body));

export async function readRun(db: Db, id: string): Promise<Run | undefined> {
  const row = await db.selectFrom('workflow_runs').select('body').where('id', '=', id).executeTakeFirst();
  return row && toRun(row);
}

type Beginning = Pick<Run, 'trigger' | 'event' | 'payload' | 'projectId' | 'causeId'> & { seq?: number };

/** Records a new run for the engine to take up, or a stopped one if it is one too many. */
export async function beginRun(
  tx: Tx,
  workflow: Workflow,
  { seq, ...beginning }: Beginning,
): Promise<Run | undefined> {
  const sinceSeq = await tx.history.head();
  const inTrace = await tx.db
    .selectFrom('workflow_runs')
    .select(['workflowId', 'status', 'depth', 'sinceSeq'])
    .where('traceId', '=', tx.traceId)
    .execute();
  // A run can have caused only what came after it. That may count one link too many, but never too few.
  const depth =
    1 +
    Math.max(
      0,
      ...inTrace.filter((earlier) => earlier.sinceSeq < (seq ?? Infinity)).map((earlier) => earlier.depth),
    );
  const following = inTrace.filter((earlier) => earlier.depth > 1).length;

  const loop =
    (depth > DEEPEST &&
      `Workflows set each other off ${DEEPEST} times in a row, which is the most. Look for a step that causes this workflow's own trigger.`) ||
    (depth > 1 &&
      following >= MOST_FOLLOWING &&
      `Workflows set off ${MOST_FOLLOWING} more runs from one cause, which is the most.`);
  if (loop && inTrace.some((earlier) => earlier.workflowId === workflow.id && earlier.status === 'stopped'))
    return undefined;
  const reason = loop || (await stopIfRacing(tx, workflow));

  const run: Run = {
    ...(await tx.nextId('RUN')),
    ...beginning,
    workflowId: workflow.id,
    name: workflow.definition.name,
    author: workflow.author,
    keyId: workflow.keyId,
    approver: null,
    status: 'running',
    date: dayOf(tx.now, (await tx.people.get(workflow.author)).timeZone),
    plan: workflow.definition.steps,
    at: '0',
    steps: [],
    dueAt: tx.now.toISOString(),
    traceId: tx.traceId,
    spanId: tx.spanId,
    depth,
    sinceSeq,
    startedAt: tx.now.toISOString(),
    version: 1,
  };
  const begun = reason ? ended(run, tx.now, 'stopped', reason) : run;
  await tx.db.insertInto('workflow_runs').values(toRow(begun)).execute();
  if (reason) tx.publish('workflow:stopped', { ...about(begun), reason });
  else tx.publish('workflow:triggered', about(begun));
  return begun;
}

/** A loop through the outside world begins a new trace each time round. Only its pace gives it away. */
async function stopIfRacing(tx: Tx, workflow: Workflow): Promise<string | undefined> {
  const { count } = await tx.db
    .selectFrom('workflow_runs')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('workflowId', '=', workflow.id)
    .where('startedAt', '>', new Date(tx.now.getTime() - 60_000).toISOString())
    .executeTakeFirstOrThrow();
  if (count < MOST_A_MINUTE) return undefined;
  const stoppedReason = `It ran ${counted(MOST_A_MINUTE, 'time')} within a minute, which is the most, and was turned off.`;
  await saveWorkflow(
    tx,
    await fromNow(tx, { ...workflow, active: false, stoppedReason }),
    'workflow:updated',
  );
  return stoppedReason;
}

/** Stores a run's next state and tells of it. Undefined if someone else has moved the run on meanwhile. */
export async function moveRun(tx: Tx, before: Run, wanted: Run): Promise<Run | undefined> {
  const pointless = asksForApproval(wanted) && (await whyNotToAsk(tx, wanted));
  const run = { ...(pointless ? lapsed(wanted, tx.now, pointless) : wanted), version: before.version + 1 };
  const saved = await tx.db
    .updateTable('workflow_runs')
    .set(toRow(run))
    .where('id', '=', run.id)
    .where('version', '=', before.version)
    .returning('id')
    .executeTakeFirst();
  if (!saved) return undefined;

  const record = run.steps.find(({ path }) => path === before.at);
  if (record)
    tx.publish('workflow:step-changed', { ...about(run), step: record.path, status: record.status });
  if (run.status === 'waiting')
    tx.publish('workflow:approval-requested', { ...about(run), approver: run.approver ?? undefined });
  if (run.status === 'completed' || run.status === 'failed' || run.status === 'cancelled')
    tx.publish(`workflow:${run.status}`, about(run));
  return run;
}

/** Why no one should be asked to approve a run any more, if that is so. */
export async function whyNotToAsk(tx: Tx, { workflowId, traceId, event }: Run): Promise<string | undefined> {
  if (!(await liveWorkflows(tx.db).select('id').where('id', '=', workflowId).executeTakeFirst()))
    return 'Its workflow was deleted.';
  const seq = event?.seq;
  const isVoid = typeof seq === 'number' && (await tx.history.isTakenBack({ traceId, seq }));
  return isVoid ? 'What set it off was taken back.' : undefined;
}

function about({ id, workflowId, name, projectId }: Run) {
  return { workflowId, runId: id, name, projectId };
}

/** What runs are found by. Each has a column of its own, beside the whole run. */
const Columns = Run.pick({
  id: true,
  number: true,
  workflowId: true,
  author: true,
  approver: true,
  status: true,
  dueAt: true,
  traceId: true,
  depth: true,
  sinceSeq: true,
  startedAt: true,
  version: true,
});

function toRow(run: Run) {
  return { ...Columns.parse(run), body: JSON.stringify(run) };
}
