import { z } from 'zod';

export const Status = z
  .enum(['queued', 'running', 'success', 'failed', 'cancelled', 'skipped'])
  .describe('Only success and failed say anything about the code.');
type Status = z.infer<typeof Status>;

export const Run = z.object({
  id: z.int(),
  attempt: z.int(),
  workflow: z.string().describe("Its workflow's name, or the run-name that this gave it."),
  workflowId: z.int().nullable(),
  title: z.string(),
  branch: z.string(),
  commit: z.string(),
  status: Status,
  conclusion: z.string().nullable().describe("GitHub's own word, such as timed_out."),
  createdAt: z.string(),
  updatedAt: z.string(),
  duration: z.number().nullable().describe('In seconds, once it has finished.'),
  url: z.string(),
});
export type Run = z.infer<typeof Run>;

export const Job = z.object({
  id: z.int(),
  name: z.string(),
  status: Status,
  failedStep: z.string().nullable(),
  duration: z.number().nullable(),
});

export const text = z
  .string()
  .nullish()
  .transform((given) => given ?? '');
const Repository = z.object({ full_name: text }).nullish();
const progress = { status: text, conclusion: z.string().nullish() };

/** A workflow run as GitHub's API and webhooks give it. */
export const GitHubRun = z
  .object({
    ...progress,
    id: z.int(),
    run_attempt: z.int().default(1),
    workflow_id: z.int().nullish(),
    name: text,
    display_title: text,
    head_branch: text,
    head_sha: text,
    created_at: text,
    run_started_at: text,
    updated_at: text,
    html_url: text,
    repository: Repository,
    head_repository: Repository,
  })
  .transform((run): Run => {
    const [home, head] = [run.repository?.full_name, run.head_repository?.full_name];
    // A fork's main is not the repository's own.
    const fork = home && head && home !== head ? `${head.split('/')[0]}:` : '';
    return {
      id: run.id,
      attempt: run.run_attempt,
      workflow: run.name || 'workflow',
      workflowId: run.workflow_id ?? null,
      title: run.display_title,
      branch: fork + (run.head_branch || run.head_sha.slice(0, 7)),
      commit: run.head_sha,
      status: statusOf(run),
      conclusion: run.conclusion ?? null,
      createdAt: run.created_at,
      updatedAt: run.updated_at,
      duration:
        run.status === 'completed'
          ? secondsBetween(run.run_started_at || run.created_at, run.updated_at)
          : null,
      url: run.html_url,
    };
  });

export const GitHubJob = z
  .object({
    ...progress,
    id: z.int(),
    run_attempt: z.int().optional(),
    name: z.string(),
    started_at: text,
    completed_at: text,
    steps: z.array(z.object({ name: z.string(), conclusion: z.string().nullish() })).nullish(),
  })
  .transform((job) => ({
    id: job.id,
    attempt: job.run_attempt,
    name: job.name,
    status: statusOf(job),
    failedStep: job.steps?.find(({ conclusion }) => conclusion === 'failure')?.name ?? null,
    duration: secondsBetween(job.started_at, job.completed_at),
  }));
export type Job = z.output<typeof GitHubJob>;

/** A check of a service other than Actions. */
export const GitHubCheck = z
  .object({
    ...progress,
    id: z.int(),
    name: z.string(),
    head_sha: z.string(),
    html_url: text,
    started_at: text,
    completed_at: text,
    app: z.object({ slug: text }).nullish(),
  })
  .transform((check) => ({
    app: check.app?.slug ?? '',
    id: check.id,
    name: check.name.slice(0, 100),
    commit: check.head_sha,
    status: statusOf(check),
    url: check.html_url,
    updatedAt: timeOf(check.completed_at || check.started_at),
  }));

type OfWorkflow = Pick<Run, 'workflow' | 'workflowId'>;

/** `run-name` changes a run's name. Runs that 0.1.0 stored have nothing else. */
export function isSameWorkflow(a: OfWorkflow, b: OfWorkflow): boolean {
  return a.workflowId === null || b.workflowId === null
    ? a.workflow === b.workflow
    : a.workflowId === b.workflowId;
}

export function timeOf(instant: string): number {
  return Date.parse(instant) || 0;
}

function statusOf({
  status,
  conclusion,
}: {
  status: string;
  conclusion?: string | null | undefined;
}): Status {
  if (!conclusion) return status === 'in_progress' ? 'running' : 'queued';
  if (conclusion === 'success' || conclusion === 'cancelled') return conclusion;
  if (['failure', 'timed_out', 'startup_failure'].includes(conclusion)) return 'failed';
  // A run that awaits approval is reported as completed, and runs later.
  return conclusion === 'action_required' ? 'queued' : 'skipped';
}

function secondsBetween(start: string, end: string): number | null {
  return timeOf(start) && timeOf(end) ? Math.max(0, Math.round((timeOf(end) - timeOf(start)) / 1_000)) : null;
}
