import { defineTool, insertRows } from '@tutti/core';
import type { Mention } from '@tutti/events';
import { z } from 'zod';
import { namedInCommits, notePullRequest } from '../changes/pull-requests.ts';
import { notePush, trimmed } from '../changes/pushes.ts';
import type { Context, Tx } from '../context.ts';
import { Code, type PullRequest } from '../github/code.ts';
import { openRepository } from '../repository.ts';
import { RepoName } from '../settings.ts';

type Feed = 'pulls' | 'activity';

const polled = {
  effect: 'adds',
  input: z.strictObject({ repo: RepoName }),
  output: z.object({ read: z.int() }),
} as const;

export const pollPullRequests = defineTool({
  name: 'poll-pull-requests',
  description: 'Tell of the pull requests that have changed since the last look.',
  ...polled,
  async run(input, ctx: Context) {
    const repository = await openRepository(ctx, input.repo);
    const code = new Code(input.repo, ctx.signal);
    const since = await markOf(ctx, repository.repo, 'pulls');
    const listed = await code.pullRequests(since);
    const changed = since === Infinity ? listed : listed.filter(({ updatedAt }) => updatedAt >= since);

    const heard: { pullRequest: PullRequest; inCommits: Mention[] | undefined }[] = [];
    for (const pullRequest of changed.toReversed()) {
      const isOver =
        pullRequest.state !== 'open' && pullRequest.state !== 'draft' && pullRequest.closedAt < since;
      heard.push({
        pullRequest,
        inCommits: isOver ? undefined : await namedInCommits(ctx.db, code, pullRequest),
      });
    }
    return ctx.write(async (tx) => {
      for (const { pullRequest, inCommits } of heard)
        await notePullRequest(tx, repository, pullRequest, { inCommits, since });
      await mark(
        tx,
        repository.repo,
        'pulls',
        listed.map(({ updatedAt }) => updatedAt),
      );
      return { read: heard.length };
    });
  },
});

export const pollPushes = defineTool({
  name: 'poll-pushes',
  description: 'Tell of the pushes since the last look.',
  ...polled,
  async run(input, ctx: Context) {
    const repository = await openRepository(ctx, input.repo);
    const code = new Code(input.repo, ctx.signal);
    const since = await markOf(ctx, repository.repo, 'activity');
    const activity = await code.activity();
    const pushes = await code.pushes(activity.filter(({ id }) => id > since));
    return ctx.write(async (tx) => {
      for (const push of pushes) await notePush(tx, repository, trimmed(push));
      await mark(
        tx,
        repository.repo,
        'activity',
        activity.map(({ id }) => id),
      );
      return { read: pushes.length };
    });
  },
});

/** Before the first look, everything is history. */
async function markOf({ db }: Context, repo: string, feed: Feed): Promise<number> {
  const marks = db.selectFrom('cicd_marks').select('seenUpTo');
  return (await marks.where((eb) => eb.and({ repo, feed })).executeTakeFirst())?.seenUpTo ?? Infinity;
}

function mark({ db }: Tx, repo: string, feed: Feed, places: readonly number[]): Promise<void> {
  return insertRows(db, 'cicd_marks', [{ repo, feed, seenUpTo: Math.max(0, ...places) }], {
    replacing: ['repo', 'feed'],
  });
}
