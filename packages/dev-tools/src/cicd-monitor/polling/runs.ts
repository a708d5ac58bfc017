import { defineTool, ToolError } from '@tutti/core';
import { z } from 'zod';
import { checkOf, noteChecks } from '../changes/checks.ts';
import type { Context } from '../context.ts';
import { isSameWorkflow, type Job, type Run, timeOf } from '../github/shapes.ts';
import { openRepository, type Repository } from '../repository.ts';
import { announce, isNews, jobsOfFailure } from '../results.ts';
import { RepoName } from '../settings.ts';

const FIRST_PAGE = 100;
const MOST_WATCHED = 50;
const MOST_RUNS = 500;
/** A branch that has been quiet for so long before the newest run is taken to be abandoned. */
const ACTIVE_MS = 7 * 86_400_000;

export const pollRuns = defineTool({
  name: 'poll-repository',
  description: 'Tell of the runs that have finished since the last look.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName }),
  output: z.object({ announced: z.int(), watching: z.array(z.int()) }),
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
    const { older, deleted } = await olderRuns(ctx, repository, runs);
    const seenUpTo = Math.max(0, ...runs.map(({ updatedAt }) => timeOf(updatedAt)));

    // The first look tells how each active branch stands, and leaves the history before that alone.
    const isWanted = (run: Run) =>
      timeOf(run.updatedAt) >= (isLatest(run, runs) ? Math.min(since, seenUpTo - ACTIVE_MS) : since);
    const news: { run: Run; jobs: Job[] }[] = [];
    for (const run of [...older, ...runs.filter(isWanted).toReversed()]) {
      if (await isNews(ctx.db, repo, run)) news.push({ run, jobs: await jobsOfFailure(repository, run) });
    }

    return ctx.write(async (tx) => {
      await noteChecks(tx, repository, [...runs, ...older].map(checkOf));
      if (deleted.length > 0) {
        const checks = tx.db.deleteFrom('cicd_checks').where((eb) => eb.and({ repo, kind: 'run' }));
        await checks.where('id', 'in', deleted).execute();
      }
      for (const { run, jobs } of news) await announce(tx, repository, run, jobs);
      await tx.db
        .insertInto('cicd_polls')
        .values({ repo, seenUpTo })
        .onConflict((row) => row.column('repo').doUpdateSet({ seenUpTo }))
        .execute();
      const watching = [...runs.slice(FIRST_PAGE), ...older].filter(isUnfinished).slice(0, MOST_WATCHED);
      return { announced: news.length, watching: watching.map(({ id }) => id) };
    });
  },
});

function isLatest(run: Run, newestFirst: readonly Run[]): boolean {
  const isVerdict = ({ status }: Run) => status === 'success' || status === 'failed';
  return (
    newestFirst.find(
      (other) => isVerdict(other) && isSameWorkflow(other, run) && other.branch === run.branch,
    ) === run
  );
}

const isUnfinished = ({ status }: Run) => status === 'queued' || status === 'running';

/** The runs below those listed that are under way, or were when last seen; and the ids of those that were deleted. */
async function olderRuns({ db }: Context, { repo, actions }: Repository, listed: readonly Run[]) {
  const isListed = (id: number) => listed.some((run) => run.id === id);
  const older = (await actions.runsInProgress()).filter((run) => isUnfinished(run) && !isListed(run.id));
  const unfinished = await db
    .selectFrom('cicd_checks')
    .select('id')
    .where((eb) => eb.and({ repo, kind: 'run' }))
    .where('status', 'in', ['queued', 'running'])
    .orderBy('updatedAt', 'desc')
    .execute();
  const unseen = unfinished.filter(({ id }) => !isListed(id) && !older.some((run) => run.id === id));

  const deleted: number[] = [];
  for (const { id } of unseen.slice(0, MOST_WATCHED)) {
    try {
      older.push(await actions.run(id));
    } catch (cause) {
      if (!(cause instanceof ToolError && cause.code === 'not_found')) throw cause;
      deleted.push(id);
    }
  }
  return { older, deleted };
}
