import type { request } from '@octokit/request';
import { z } from 'zod';
import { explain, statusOfFailure } from './failures.ts';
import { GitHubJob, GitHubRun, type Job, type Run } from './shapes.ts';

const PATIENCE_MS = 30_000;
const PAGE_SIZE = 100;
const MOST_JOBS = 1_000;

const Runs = z.object({ total_count: z.int().optional(), workflow_runs: z.array(GitHubRun) });
const Jobs = z.object({ jobs: z.array(GitHubJob) });

type Parameters = Record<string, unknown>;
type Response = Awaited<ReturnType<typeof request<string>>>;

/** One repository's GitHub Actions, at `GITHUB_API_URL` and with `GITHUB_TOKEN`. */
export class Actions {
  readonly repo: string;
  readonly #signal: AbortSignal;

  constructor(repo: string, signal: AbortSignal) {
    this.repo = repo;
    this.#signal = signal;
  }

  /** Newest first, until `isEnough` or the end. */
  async runs(branch: string | undefined, isEnough: (runs: readonly Run[]) => boolean) {
    const runs = new Map<number, Run>();
    for (let page = 1; ; page++) {
      const { total_count, workflow_runs, hasMore } = await this.#page('runs', this.repo, Runs, {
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

  /** A mark of the newest runs as they stand. An answer that nothing changed costs none of the rate limit. */
  version(known: string | undefined): Promise<string | undefined> {
    const options = { per_page: PAGE_SIZE, headers: known ? { 'if-none-match': known } : {} };
    return this.#get('runs', this.repo, options, ({ headers }) => headers.etag, { 304: known });
  }

  run(id: number): Promise<Run> {
    return this.#get(`runs/${id}`, `run ${id} of ${this.repo}`, {}, ({ data }) => GitHubRun.parse(data));
  }

  /** Of every attempt. */
  async allJobs(runId: number): Promise<Job[]> {
    const all: Job[] = [];
    for (let page = 1; ; page++) {
      const { jobs, hasMore } = await this.#page(`runs/${runId}/jobs`, `run ${runId} of ${this.repo}`, Jobs, {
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
    return this.#get<Result | undefined>(
      `jobs/${job.id}/logs`,
      `the log of ${job.name}`,
      options,
      ({ data }) => read(Stream.parse(data)),
      gone,
    );
  }

  #page<Page extends object>(path: string, subject: string, shape: z.ZodType<Page>, parameters: Parameters) {
    return this.#get(path, subject, { per_page: PAGE_SIZE, ...parameters }, ({ data, headers }) => ({
      ...shape.parse(data),
      hasMore: headers.link?.includes('rel="next"') ?? false,
    }));
  }

  async #get<Result>(
    path: string,
    subject: string,
    options: Parameters & { headers?: object; request?: object },
    read: (response: Response) => Result | Promise<Result>,
    byStatus: Record<number, Result> = {},
  ): Promise<Result> {
    const { request } = await import('@octokit/request');
    const { GITHUB_TOKEN: token, GITHUB_API_URL: given } = process.env;
    const baseUrl = given?.replace(/\/+$/, '') || 'https://api.github.com';
    try {
      const response = await request(`GET /repos/${this.repo}/actions/${path}`, {
        ...options,
        baseUrl,
        headers: {
          'x-github-api-version': '2022-11-28',
          ...(token && { authorization: `Bearer ${token.trim()}` }),
          ...options.headers,
        },
        request: {
          signal: AbortSignal.any([this.#signal, AbortSignal.timeout(PATIENCE_MS)]),
          ...options.request,
        },
      });
      return await read(response);
    } catch (cause) {
      this.#signal.throwIfAborted();
      const expected = Object.entries(byStatus).find(([status]) => Number(status) === statusOfFailure(cause));
      if (expected) return expected[1];
      throw explain(cause, subject, baseUrl);
    }
  }
}
