import { defineTool } from '@tutti/core';
import { Mention } from '@tutti/events';
import { z } from 'zod';
import { Check, checkOf, noteChecks } from './changes/checks.ts';
import { namedInCommits, notePullRequest } from './changes/pull-requests.ts';
import { notePush } from './changes/pushes.ts';
import type { Context } from './context.ts';
import { Code, PullRequest, Push } from './github/code.ts';
import { Run } from './github/shapes.ts';
import { openRepository } from './repository.ts';
import { announce, DETAIL_PATIENCE_MS, isNews, jobsOfFailure } from './results.ts';
import { RepoName } from './settings.ts';

// What the webhook calls. None is listed, so no client can.

/** A change to a pull request this soon after its end is taken for part of that. */
const MOMENT_MS = 60_000;

const Receipt = z.object({ published: z.boolean() });

export const recordRun = defineTool({
  name: 'record-run',
  description: 'Tell of a run that GitHub has delivered.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName, run: Run }),
  output: Receipt,
  async run({ repo, run }, ctx: Context) {
    const repository = await openRepository(ctx, repo);
    const asksForJobs = process.env.GITHUB_TOKEN && (await isNews(ctx.db, repository.repo, run));
    const jobs = asksForJobs ? await jobsOfFailure(repository, run) : [];
    return ctx.write(async (tx) => {
      const isTold = await noteChecks(tx, repository, [checkOf(run)]);
      return { published: (await announce(tx, repository, run, jobs)) || isTold };
    });
  },
});

export const recordRelease = defineTool({
  name: 'record-release',
  description: 'Tell of a release that GitHub has delivered.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName, tag: z.string(), url: z.string() }),
  output: Receipt,
  async run({ tag, url, ...input }, ctx: Context) {
    const { repo, projectId } = await openRepository(ctx, input.repo);
    return ctx.write(async (tx) => {
      const added = await tx.db
        .insertInto('cicd_releases')
        .values({ repo, tag })
        .onConflict((row) => row.doNothing())
        .returning('tag')
        .executeTakeFirst();
      if (added) tx.publish('deploy:release-created', { projectId, repo: input.repo, tag, url });
      return { published: added !== undefined };
    });
  },
});

export const recordCheck = defineTool({
  name: 'record-check',
  description: "Note another service's check that GitHub has delivered.",
  effect: 'adds',
  input: z.strictObject({ repo: RepoName, check: Check }),
  output: Receipt,
  async run({ repo, check }, ctx: Context) {
    const repository = await openRepository(ctx, repo);
    return ctx.write(async (tx) => ({ published: await noteChecks(tx, repository, [check]) }));
  },
});

export const recordPullRequest = defineTool({
  name: 'record-pull-request',
  description: 'Tell of a pull request that GitHub has delivered.',
  effect: 'adds',
  input: z.strictObject({
    repo: RepoName,
    action: z.string(),
    pullRequest: PullRequest,
    inCommits: z.array(Mention).optional().describe('What its commits name. By default GitHub is asked.'),
  }),
  output: Receipt,
  async run({ repo, action, pullRequest, ...given }, ctx: Context) {
    const repository = await openRepository(ctx, repo);
    const inCommits =
      given.inCommits ??
      (await namedInCommits(ctx.db, new Code(repo, AbortSignal.timeout(DETAIL_PATIENCE_MS)), pullRequest));
    const since = action === 'closed' ? 0 : pullRequest.updatedAt - MOMENT_MS;
    return ctx.write(async (tx) => ({
      published: await notePullRequest(tx, repository, pullRequest, { inCommits, since }),
    }));
  },
});

export const recordPush = defineTool({
  name: 'record-push',
  description: 'Tell of a push that GitHub has delivered.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName, push: Push }),
  output: Receipt,
  async run({ repo, push }, ctx: Context) {
    const repository = await openRepository(ctx, repo);
    return ctx.write(async (tx) => ({ published: await notePush(tx, repository, push) }));
  },
});
