import { shortened } from '@tutti/core';
import type { CodeChange, Mention } from '@tutti/events';
import type { Db, Tx } from '../context.ts';
import type { Code, PullRequest } from '../github/code.ts';
import type { Repository } from '../repository.ts';
import { eachOnce, mentionsInCommit, mentionsInPullRequest } from './mentions.ts';
import { type Heard, readHeard, saveHeard } from './records.ts';

export const pullRequestId = (repo: string, number: number | string) => `${repo}#${number}`;
export const branchId = (repo: string, branch: string) => `${repo}:${branch}`;

/** What its commits name, if they have changed and can be had. Else the pushes to its branch must do. */
export async function namedInCommits(db: Db, code: Code, { number, head }: PullRequest) {
  if (!process.env.GITHUB_TOKEN) return undefined;
  if ((await readHeard(db, pullRequestId(code.repo.toLowerCase(), number)))?.head === head) return undefined;
  const commits = await code.commitsOf(number).catch(() => undefined);
  return commits && eachOnce(commits.flatMap(mentionsInCommit));
}

/** Deliveries repeat, and come in any order. GitHub's times are whole seconds, so within one the further state wins. */
function isOutdated({ state, updatedAt }: PullRequest, known: Heard): boolean {
  const stageOf = (each: CodeChange['state']) => ['draft', 'open', 'closed', 'merged'].indexOf(each);
  if (known.change.state === 'merged' && state !== 'merged') return true;
  return (updatedAt - known.at || stageOf(state) - stageOf(known.change.state)) < 0;
}

interface Hearing {
  inCommits: Mention[] | undefined;
  /** One that is not known yet, and ended before this, is history: it links, and moves nothing. Infinity makes all so. */
  since: number;
}

export async function notePullRequest(
  tx: Tx,
  repository: Repository,
  pullRequest: PullRequest,
  { since, ...given }: Hearing,
): Promise<boolean> {
  const { repo } = repository;
  const { number, url, author, branch, head, state, updatedAt: at } = pullRequest;
  const id = pullRequestId(repo, number);
  const known = await readHeard(tx.db, id);
  if (known && isOutdated(pullRequest, known)) return false;

  const hasEnded = state === 'merged' || state === 'closed';
  const inCommits =
    given.inCommits ?? known?.inCommits ?? (await readHeard(tx.db, branchId(repo, branch)))?.inCommits ?? [];
  // Anyone can open one on a public repository, so an outsider's counts only once it is merged.
  const counts = !pullRequest.isFromOutside || state === 'merged';
  const mentions = counts ? mentionsInPullRequest(pullRequest, inCommits) : [];
  const title = shortened(pullRequest.title, 200);
  const change = {
    kind: 'pull_request',
    repo,
    ref: `#${number}`,
    title,
    url,
    author,
    branch,
    state,
  } as const;
  const isHistory = !known && (since === Infinity || (hasEnded && pullRequest.closedAt < since));
  return saveHeard(tx, repository, known, { id, head, at, change, mentions, inCommits }, { isHistory });
}
