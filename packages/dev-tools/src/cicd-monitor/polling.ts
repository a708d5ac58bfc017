import { defineTask, defineTool } from '@tutti/core';
import { z } from 'zod';
import type { Context } from './context.ts';
import { Actions } from './github/api.ts';
import { RateLimited } from './github/failures.ts';
import { type Job, type Run, timeOf } from './github/shapes.ts';
import { openRepository } from './repository.ts';
import { announce, isNews, jobsOfFailure } from './results.ts';
import { RepoName, settings } from './settings.ts';

const MOST_RUNS = 500;
/** A branch that has been quiet for so long before the newest run is taken to be abandoned. */
const ACTIVE_MS = 7 * 86_400_000;

const pollRepository = defineTool({
  name: 'poll-repository',
  description: 'Tell of the runs that have finished since the last look.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName }),
  output: z.object({ announced: z.int() }),
  async run(input, ctx: Context) {
    const repository = await openRepository(ctx, input.repo);
    const { repo, actions } = repository;
    const last = await ctx.db
      .selectFrom('cicd_polls')
      .select('seenUpTo')
      .where('repo', '=', repo)
      .executeTakeFirst();
    const since = last?.seenUpTo ?? Infinity;
    const { runs } = await actions.runs(
      undefined,
      (sofar) => sofar.length >= MOST_RUNS || sofar.some(({ updatedAt }) => timeOf(updatedAt) < since),
    );
    const seenUpTo = Math.max(0, ...runs.map(({ updatedAt }) => timeOf(updatedAt)));

    // The first look tells how each active branch stands, and leaves the history before that alone.
    const isWanted = (run: Run) =>
      timeOf(run.updatedAt) >= (isLatest(run, runs) ? Math.min(since, seenUpTo - ACTIVE_MS) : since);
    const news: { run: Run; jobs: Job[] }[] = [];
    for (const run of runs.filter(isWanted).toReversed()) {
      if (await isNews(ctx.db, repo, run)) news.push({ run, jobs: await jobsOfFailure(repository, run) });
    }

    return ctx.write(async (tx) => {
      for (const { run, jobs } of news) await announce(tx, repository, run, jobs);
      await tx.db
        .insertInto('cicd_polls')
        .values({ repo, seenUpTo })
        .onConflict((row) => row.column('repo').doUpdateSet({ seenUpTo }))
        .execute();
      return { announced: news.length };
    });
  },
});

function isLatest(run: Run, newestFirst: readonly Run[]): boolean {
  const isVerdict = ({ status }: Run) => status === 'success' || status === 'failed';
  return (
    newestFirst.find(
      (other) => isVerdict(other) && other.workflow === run.workflow && other.branch === run.branch,
    ) === run
  );
}

/** What this process last saw of each repository, so that a quiet one leaves no trace of being polled. */
const versions = new Map<string, string | undefined>();
let quietUntil = 0;

export const polling = defineTask({
  name: 'polling',
  everyMs(host) {
    const { repositories, pollSeconds } = settings.of(host).github;
    return repositories.length > 0 ? pollSeconds * 1_000 : undefined;
  },
  async run({ host, signal, call }) {
    const failures: string[] = [];
    for (const { repo } of settings.of(host).github.repositories) {
      if (Date.now() < quietUntil) break;
      try {
        const version = await new Actions(repo, signal).version(versions.get(repo));
        if (version === undefined || version !== versions.get(repo)) await call(pollRepository, { repo });
        versions.set(repo, version);
      } catch (cause) {
        if (cause instanceof RateLimited) quietUntil = cause.until;
        failures.push(`${repo}: ${cause instanceof Error ? cause.message : 'failed'}`);
      }
    }
    if (failures.length > 0) throw new Error(failures.join(' '));
  },
});
