import { shortened } from '@tutti/core';
import type { Mention } from '@tutti/events';
import type { Tx } from '../context.ts';
import type { Push } from '../github/code.ts';
import type { Repository } from '../repository.ts';
import { eachOnce, mentionsInBranch, mentionsInCommit, mentionsInPullRequest } from './mentions.ts';
import { branchId, pullRequestId } from './pull-requests.ts';
import { readHeard, saveHeard, toHeard } from './records.ts';

/** Of one push, the latest that name something. */
const MOST_COMMITS = 100;

/** How GitHub words the commit that merges or squashes a pull request. */
const OF_PULL_REQUEST = /^(?:Merge pull request #(\d+) |.*\(#(\d+)\)(?:\n|$))/;

/** A push without the commits that cannot matter. Its last one tells what kind of push it is. */
export function trimmed(push: Push): Push {
  const telling = push.commits.filter(
    (commit) => commit.sha === push.head || mentionsInCommit(commit).length > 0,
  );
  return { ...push, commits: telling.slice(-MOST_COMMITS) };
}

export function notePush(tx: Tx, repository: Repository, push: Push): Promise<boolean> {
  return push.isDefault ? noteCommits(tx, repository, push) : noteBranch(tx, repository, push);
}

/** What reaches the default branch without a pull request counts as merged. */
async function noteCommits(tx: Tx, repository: Repository, { branch, head, isFresh, at, commits }: Push) {
  const { repo } = repository;
  // A first push, or one that rewrites, brings old history.
  if (isFresh || head === null) return false;
  const [, merged, squashed] = OF_PULL_REQUEST.exec(commits.at(-1)?.message ?? '') ?? [];
  const number = merged ?? squashed;
  if (number && (await readHeard(tx.db, pullRequestId(repo, number)))) return false;

  let isTold = false;
  for (const { sha, message, url, author } of commits) {
    const [id, mentions] = [`${repo}@${sha}`, eachOnce(mentionsInCommit({ message }))];
    if (mentions.length === 0 || (await readHeard(tx.db, id))) continue;
    const title = shortened(message.split('\n')[0] ?? '', 200);
    const change = {
      kind: 'commit',
      repo,
      ref: sha.slice(0, 7),
      title,
      url,
      author,
      branch,
      state: 'merged',
    } as const;
    isTold = await saveHeard(tx, repository, undefined, { id, head, at, change, mentions, inCommits: [] });
  }
  return isTold;
}

async function noteBranch(tx: Tx, repository: Repository, push: Push) {
  const { repo } = repository;
  const { branch, head, url, author, at } = push;
  const id = branchId(repo, branch);
  const known = await readHeard(tx.db, id);
  const isLate = known !== undefined && at < known.at;
  if (isLate && (known.change.state === 'closed' || head === null)) return false;

  const pushed = push.commits.flatMap(mentionsInCommit);
  const earlier = push.isFresh && !isLate && at !== known?.at ? [] : (known?.inCommits ?? []);
  const inCommits = head === null ? [] : eachOnce([...earlier, ...pushed]);
  const mentions = head === null ? [] : eachOnce([...mentionsInBranch(branch), ...inCommits]);
  if (!known && mentions.length === 0) return false;

  await addToPullRequests(tx, repository, branch, pushed);
  const state = head === null ? 'closed' : 'open';
  const change = { kind: 'branch', repo, ref: branch, title: branch, url, author, branch, state } as const;
  const latest = isLate ? known : { id, head: head ?? '', at, change };
  return saveHeard(tx, repository, known, { ...latest, mentions, inCommits });
}

/** A push can be heard of after the change that it made to its pull request. */
async function addToPullRequests(tx: Tx, repository: Repository, branch: string, pushed: readonly Mention[]) {
  if (pushed.length === 0) return;
  const rows = await tx.db
    .selectFrom('cicd_changes')
    .selectAll()
    .where((eb) => eb.and({ repo: repository.repo, branch }))
    .where('state', 'in', ['draft', 'open'])
    .execute();
  for (const known of rows.map(toHeard).filter(({ change }) => change.kind === 'pull_request')) {
    const inCommits = eachOnce([...known.inCommits, ...pushed]);
    const mentions = eachOnce([
      ...known.mentions,
      ...mentionsInPullRequest({ ...known.change, body: '' }, inCommits),
    ]);
    await saveHeard(tx, repository, known, { ...known, mentions, inCommits });
  }
}
