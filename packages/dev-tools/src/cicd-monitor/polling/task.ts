import { defineTask, type Host, ToolError } from '@tutti/core';
import { z } from 'zod';
import { GitHubClient } from '../github/client.ts';
import { BY_LATEST_CHANGE } from '../github/code.ts';
import { RateLimited } from '../github/failures.ts';
import { settings } from '../settings.ts';
import { pollPullRequests, pollPushes } from './code.ts';
import { pollRuns } from './runs.ts';

const HOUR_MS = 3_600_000;
/** Without a token GitHub answers 60 requests an hour, unchanged or not, and a look takes four or more. */
const ANONYMOUS_SECONDS = 360;

type Listing = [path: string, parameters: Record<string, string>];

/** Each tool, and the listings whose change calls for it. A re-run keeps its old place among the runs. */
const FEEDS: { tool: typeof pollRuns | typeof pollPullRequests | typeof pollPushes; listings: Listing[] }[] =
  [
    {
      tool: pollRuns,
      listings: [
        ['/actions/runs', {}],
        ['/actions/runs', { status: 'in_progress' }],
      ],
    },
    { tool: pollPushes, listings: [['/activity', {}]] },
    { tool: pollPullRequests, listings: [['/pulls', BY_LATEST_CHANGE]] },
  ];

/** Runs that have not finished, and are too old for a change of theirs to show in a listing. */
const Answer = z.object({ watching: z.array(z.int()).default([]) });

/** What this process last saw of each repository's feeds, so that a quiet one leaves no trace of being polled. */
const looks = new Map<string, { versions: (string | undefined)[]; watching: number[]; restUntil?: number }>();
let quietUntil = 0;

function pauseOf(host: Host): number | undefined {
  const { repositories, pollSeconds } = settings.of(host).github;
  const usual = process.env.GITHUB_TOKEN ? 60 : ANONYMOUS_SECONDS * repositories.length;
  return repositories.length > 0 ? (pollSeconds ?? usual) * 1_000 : undefined;
}

export const polling = defineTask({
  name: 'polling',
  everyMs: pauseOf,
  async run({ host, signal, call, suite }) {
    const failures: string[] = [];
    for (const { repo } of settings.of(host).github.repositories) {
      const github = new GitHubClient(repo, signal);
      for (const { tool, listings } of FEEDS) {
        const key = `${suite.store.workspaceId} ${repo} ${tool.name}`;
        const last = looks.get(key) ?? { versions: [], watching: [] };
        if (Date.now() < Math.max(quietUntil, last.restUntil ?? 0)) continue;
        try {
          const versions: (string | undefined)[] = [];
          for (const [path, parameters] of listings)
            versions.push(await github.version(path, parameters, last.versions[versions.length]));
          for (const id of last.watching)
            versions.push(
              await github.version(`/actions/runs/${id}`, {}, last.versions[versions.length]).catch(gone),
            );

          const isSame = versions.every(
            (version, at) => version !== undefined && version === last.versions[at],
          );
          looks.set(key, {
            versions,
            ...(isSame ? { watching: last.watching } : Answer.parse(await call(tool, { repo }))),
          });
        } catch (cause) {
          if (cause instanceof RateLimited) quietUntil = cause.until;
          // A token that may read only Actions is refused the rest, and each refusal counts against its limit.
          if (tool !== pollRuns && isRefusal(cause))
            looks.set(key, { ...last, restUntil: Date.now() + HOUR_MS });
          failures.push(`${repo}: ${cause instanceof Error ? cause.message : 'failed'}`);
        }
      }
    }
    if (failures.length > 0) throw new Error([...new Set(failures)].join(' '));
  },
});

const isRefusal = (cause: unknown) =>
  cause instanceof ToolError && ['forbidden', 'not_found'].includes(cause.code);

function gone(cause: unknown): undefined {
  if (!isRefusal(cause)) throw cause;
}
