import { listed, shortened } from '@tutti/core';
import type { Db, Tx } from './context.ts';
import { Actions } from './github/api.ts';
import { isSameWorkflow, type Job, type Run, timeOf } from './github/shapes.ts';
import type { Tables } from './migrations.ts';
import type { Repository } from './repository.ts';

/** A webhook must be answered within ten seconds. */
export const DETAIL_PATIENCE_MS = 4_000;
const RECENT_ATTEMPTS = 200;

type Attempt = Tables['cicd_attempts'];

/** Whether a run has finished, and this attempt of it has not been told of. */
export async function isNews(db: Db, repo: string, run: Run): Promise<boolean> {
  if (run.status === 'queued' || run.status === 'running') return false;
  const known = await db
    .selectFrom('cicd_attempts')
    .select('runId')
    .where((eb) => eb.and({ repo, runId: run.id, attempt: run.attempt }))
    .executeTakeFirst();
  return known === undefined;
}

/** The jobs that say where a run failed. The failure is told of even if they cannot be had. */
export async function jobsOfFailure({ actions }: Repository, run: Run): Promise<Job[]> {
  if (run.status !== 'failed') return [];
  return new Actions(actions.repo, AbortSignal.timeout(DETAIL_PATIENCE_MS)).jobs(run).catch(() => []);
}

/** Publishes a finished attempt's events, unless they have been. */
export async function announce(
  tx: Tx,
  { repo, projectId }: Repository,
  run: Run,
  jobs: readonly Job[],
): Promise<boolean> {
  const { id: runId, attempt, workflow, workflowId, branch, commit, status, url } = run;
  if (status === 'queued' || status === 'running' || !(await isNews(tx.db, repo, run))) return false;
  const row = {
    repo,
    runId,
    attempt,
    workflow,
    workflowId,
    branch,
    commit,
    status,
    createdAt: timeOf(run.createdAt),
  };
  await tx.db.insertInto('cicd_attempts').values(row).execute();

  const overruled = await isOverruled(tx.db, row);
  const pipeline = {
    projectId,
    repo,
    pipelineId: String(runId),
    attempt,
    workflow,
    branch,
    commit,
    url,
    overruled,
  };
  tx.publish('cicd:pipeline-completed', { ...pipeline, status, duration: run.duration ?? 0 });
  if (status === 'failed') tx.publish('cicd:build-failed', { ...pipeline, ...causeOf(run, jobs) });
  return true;
}

/** Runs are heard of in any order, and one workflow's pass does not mend another's failure. */
async function isOverruled(db: Db, heard: Attempt): Promise<boolean> {
  const newestFirst = await db
    .selectFrom('cicd_attempts')
    .selectAll()
    .where((eb) => eb.and({ repo: heard.repo, branch: heard.branch }))
    .where('status', 'in', ['success', 'failed'])
    .orderBy('createdAt', 'desc')
    .orderBy('runId', 'desc')
    .orderBy('attempt', 'desc')
    .limit(RECENT_ATTEMPTS)
    .execute();
  const standing = newestFirst.filter(
    (row, at) => newestFirst.findIndex((other) => isSameWorkflow(other, row)) === at,
  );
  const own = standing.find((other) => isSameWorkflow(other, heard));
  if (own && (own.runId !== heard.runId || own.attempt !== heard.attempt)) return true;
  return (
    heard.status === 'success' &&
    standing.some(
      ({ status, commit, createdAt }) =>
        status === 'failed' && (commit === heard.commit || createdAt > heard.createdAt),
    )
  );
}

function causeOf({ workflow, conclusion }: Run, jobs: readonly Job[]): { stage: string; error: string } {
  const [first, ...others] = jobs.filter(({ status }) => status === 'failed');
  const verb = { timed_out: 'timed out', startup_failure: 'could not start' }[conclusion ?? ''] ?? 'failed';
  const what = first?.failedStep ? `The step "${first.failedStep}" of ${workflow}` : workflow;
  const also = others.length > 0 ? `, and so did ${listed(others.map(({ name }) => name))}` : '';
  return { stage: first?.name ?? workflow, error: shortened(`${what} ${verb}${also}`, 500) };
}
