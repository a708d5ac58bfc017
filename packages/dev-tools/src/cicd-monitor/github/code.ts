import { CodeChange } from '@tutti/events';
import { z } from 'zod';
import { GitHubClient } from './client.ts';
import { text, timeOf } from './shapes.ts';

const MOST_PULL_REQUESTS = 500;
const TEAM = ['OWNER', 'MEMBER', 'COLLABORATOR'];
const NO_COMMIT = /^0*$/;

export const PullRequest = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  url: z.string(),
  author: z.string(),
  branch: z.string(),
  head: z.string(),
  state: CodeChange.shape.state,
  isFromOutside: z.boolean(),
  updatedAt: z.number(),
  closedAt: z.number(),
});
export type PullRequest = z.infer<typeof PullRequest>;

const Side = z.object({ ref: text, sha: text, repo: z.object({ full_name: text }).nullish() });
const Account = z.object({ login: text }).nullish();

/** As GitHub's API and webhooks give it. A listing has no `merged`. */
export const GitHubPullRequest = z
  .object({
    number: z.int(),
    title: text,
    body: text,
    html_url: text,
    user: Account,
    author_association: text,
    state: text,
    draft: z.boolean().nullish(),
    merged: z.boolean().nullish(),
    merged_at: text,
    closed_at: text,
    updated_at: text,
    head: Side,
    base: Side.optional(),
  })
  .transform((given): PullRequest => {
    const [home, source] = [given.base?.repo?.full_name, given.head.repo?.full_name];
    const isFork = home !== undefined && home !== source;
    const whileOpen = given.draft ? 'draft' : 'open';
    const unmerged = given.state === 'closed' ? 'closed' : whileOpen;
    return {
      number: given.number,
      title: given.title,
      body: given.body,
      url: given.html_url,
      author: given.user?.login ?? '',
      branch: (isFork ? `${source?.split('/')[0] ?? 'fork'}:` : '') + given.head.ref,
      head: given.head.sha,
      state: given.merged || given.merged_at ? 'merged' : unmerged,
      isFromOutside: isFork && !TEAM.includes(given.author_association),
      updatedAt: timeOf(given.updated_at),
      closedAt: timeOf(given.merged_at || given.closed_at || given.updated_at),
    };
  });

export const Commit = z.object({ sha: z.string(), message: z.string(), url: z.string(), author: z.string() });
export type Commit = z.infer<typeof Commit>;

export const Push = z.object({
  branch: z.string(),
  isDefault: z.boolean(),
  /** Null if the branch was deleted. */
  head: z.string().nullable(),
  /** Whether the branch was made or rewritten, so that its earlier commits are gone. */
  isFresh: z.boolean(),
  at: z.number(),
  url: z.string(),
  author: z.string(),
  /** Oldest first. */
  commits: z.array(Commit),
});
export type Push = z.infer<typeof Push>;

const Message = text.transform((message) => message.slice(0, 2_000));
const Repository = z.object({ default_branch: text, html_url: text });
const branchIn = (ref: string) => /^refs\/heads\/(.+)$/.exec(ref)?.[1];

function placeOf(branch: string, after: string, repository: z.output<typeof Repository>) {
  return {
    branch,
    isDefault: branch === repository.default_branch,
    head: NO_COMMIT.test(after) ? null : after,
    url: `${repository.html_url}/tree/${branch.split('/').map(encodeURIComponent).join('/')}`,
  };
}

/** A delivery of `push`. Undefined for a tag. */
export const GitHubPush = z
  .object({
    ref: z.string(),
    after: z.string(),
    created: z.boolean().default(false),
    forced: z.boolean().default(false),
    sender: Account,
    repository: Repository.extend({ pushed_at: z.number().catch(0) }),
    commits: z.array(
      z.object({
        id: z.string(),
        message: Message,
        url: text,
        distinct: z.boolean().default(true),
        author: z.object({ name: text, username: text }).nullish(),
      }),
    ),
  })
  .transform(({ ref, after, created, forced, sender, repository, commits }): Push | undefined => {
    const branch = branchIn(ref);
    if (branch === undefined) return undefined;
    const place = placeOf(branch, after, repository);
    return {
      ...place,
      isFresh: created || forced,
      at: repository.pushed_at * 1_000,
      author: sender?.login ?? '',
      // What a branch merges in from another is not its own work.
      commits: commits
        .filter(({ distinct }) => distinct || place.isDefault)
        .map(({ id, message, url, author }) => ({
          sha: id,
          message,
          url,
          author: author?.username || author?.name || '',
        })),
    };
  });

const Commits = z.array(
  z
    .object({ sha: z.string(), html_url: text, author: Account, commit: z.object({ message: Message }) })
    .transform(
      ({ sha, html_url: url, author, commit }): Commit => ({
        sha,
        url,
        message: commit.message,
        author: author?.login ?? '',
      }),
    ),
);

const Activity = z.object({
  id: z.int(),
  ref: z.string(),
  before: z.string(),
  after: z.string(),
  timestamp: z.string().transform(timeOf),
  activity_type: z.string(),
  actor: Account,
});
type Activity = z.output<typeof Activity>;

export const BY_LATEST_CHANGE = { state: 'all', sort: 'updated', direction: 'desc' };

/** One repository's pull requests and pushes. */
export class Code extends GitHubClient {
  /** Those that changed last come first, back to `since`, and a page at least. */
  async pullRequests(since: number): Promise<PullRequest[]> {
    const all: PullRequest[] = [];
    for (let page = 1; ; page++) {
      const parameters = { ...BY_LATEST_CHANGE, page };
      const subject = `the pull requests of ${this.repo}`;
      const { body, hasMore } = await this.page('/pulls', subject, z.array(GitHubPullRequest), parameters);
      all.push(...body);
      if (!hasMore || all.length >= MOST_PULL_REQUESTS || (body.at(-1)?.updatedAt ?? 0) < since) return all;
    }
  }

  /** The first page of them. */
  async commitsOf(number: number): Promise<Commit[]> {
    return (await this.page(`/pulls/${number}/commits`, `${this.repo}#${number}`, Commits, {})).body;
  }

  /** The latest changes to its branches, newest first. */
  async activity(): Promise<Activity[]> {
    return (await this.page('/activity', `the pushes to ${this.repo}`, z.array(Activity), {})).body;
  }

  /** Oldest first, each with its commits. The merge of a pull request is left to that. */
  async pushes(newestFirst: readonly Activity[]): Promise<Push[]> {
    const own = newestFirst.filter(({ activity_type: type }) => !type.endsWith('merge'));
    if (own.length === 0) return [];
    const repository = await this.get('', this.repo, {}, ({ data }) => Repository.parse(data));
    const pushes: Push[] = [];
    for (const activity of own.toReversed()) {
      const { ref, before, after, timestamp: at, activity_type: type, actor } = activity;
      const branch = branchIn(ref);
      if (branch === undefined) continue;
      const place = placeOf(branch, after, repository);
      const isFresh = type !== 'push';
      const hasNews = place.isDefault
        ? !isFresh
        : place.head && own.find((other) => other.ref === ref) === activity;
      const commits = hasNews
        ? await this.#between(place.isDefault ? before : repository.default_branch, after)
        : [];
      pushes.push({ ...place, isFresh, at, author: actor?.login ?? '', commits });
    }
    return pushes;
  }

  #between(base: string, head: string): Promise<Commit[]> {
    const path = `/compare/${encodeURIComponent(base)}...${encodeURIComponent(head)}`;
    const Comparison = z.object({ commits: Commits });
    return this.get(path, `a push to ${this.repo}`, {}, ({ data }) => Comparison.parse(data).commits, {
      404: [],
    });
  }
}
