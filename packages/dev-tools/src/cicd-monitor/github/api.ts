import { z } from 'zod';
import { GitHubClient } from './client.ts';
import { GitHubJob, GitHubRun, type Job, type Run } from './shapes.ts';

const MOST_JOBS = 1_000;

const Runs = z.object({ total_count: z.int().optional(), workflow_runs: z.array(GitHubRun) });
const Jobs = z.object({ jobs: z.array(GitHubJob) });

/** One repository's GitHub Actions. */
export class Actions extends GitHubClient {
  /** Newest first, until `isEnough` or the end. */
  async runs(branch: string | undefined, isEnough: (runs: readonly Run[]) => boolean) {
    const runs = new Map<number, Run>();
    for (let page = 1; ; page++) {
      const {
        body: { total_count, workflow_runs },
        hasMore,
      } = await this.page('/actions/runs', this.repo, Runs, {
        page,
        branch,
      });
      // A new run moves the others down, so that one can be on two pages.
      for (const run of workflow_runs) runs.set(run.id, run);
      const all = [...runs.values()];
      if (!hasMore || workflow_runs.length === 0 || isEnough(all))
        return { runs: all, total: total_count ?? all.length, hasMore };
    }
  }

  /** However old they are. */
  async runsInProgress(): Promise<Run[]> {
    return (await this.page('/actions/runs', this.repo, Runs, { status: 'in_progress' })).body.workflow_runs;
  }

  run(id: number): Promise<Run> {
    return this.get(`/actions/runs/${id}`, `run ${id} of ${this.repo}`, {}, ({ data }) =>
      GitHubRun.parse(data),
    );
  }

  /** Of every attempt. */
  async allJobs(runId: number): Promise<Job[]> {
    const all: Job[] = [];
    for (let page = 1; ; page++) {
      const {
        body: { jobs },
        hasMore,
      } = await this.page(`/actions/runs/${runId}/jobs`, `run ${runId} of ${this.repo}`, Jobs, {
        page,
        filter: 'all',
      });
      all.push(...jobs);
      if (!hasMore || jobs.length === 0 || all.length >= MOST_JOBS) return all;
    }
  }

  async jobs(run: Run): Promise<Job[]> {
    return (await this.allJobs(run.id)).filter(({ attempt = run.attempt }) => attempt === run.attempt);
  }

  /** GitHub redirects to its storage, and `fetch` keeps the token from that. Undefined if the log is gone. */
  log<Result>(
    job: Job,
    read: (log: ReadableStream<Uint8Array>) => Promise<Result>,
  ): Promise<Result | undefined> {
    const Stream = z.custom<ReadableStream<Uint8Array>>((data) => data instanceof ReadableStream);
    const options = { request: { parseSuccessResponseBody: false } };
    const gone = { 404: undefined, 410: undefined };
    return this.get<Result | undefined>(
      `/actions/jobs/${job.id}/logs`,
      `the log of ${job.name}`,
      options,
      ({ data }) => read(Stream.parse(data)),
      gone,
    );
  }
}
