import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';

export const REPO = 'acme/shop';
export const GITHUB_TOKEN = 'a-github-token';

/** A workflow run as GitHub's API gives it. Higher ids are newer. */
export function runOf(id: number, conclusion: string | null, fields = {}) {
  const at = (seconds: number) => new Date(Date.UTC(2026, 2, 2, 0, id * 5, seconds)).toISOString();
  return {
    id,
    name: 'CI',
    workflow_id: 1,
    run_attempt: 1,
    head_branch: 'main',
    head_sha: `commit-${id}`,
    status: conclusion ? 'completed' : 'in_progress',
    conclusion,
    created_at: at(0),
    run_started_at: at(10),
    updated_at: at(100),
    html_url: `https://github.example/${REPO}/actions/runs/${id}`,
    ...fields,
  };
}

/** A pull request as GitHub's API gives it, last changed so many minutes into the day. */
export function pullRequestOf(number: number, title: string, state: string, minute: number, fields = {}) {
  const at = new Date(Date.UTC(2026, 2, 2, 0, minute)).toISOString();
  const hasEnded = state === 'merged' || state === 'closed';
  return {
    number,
    title,
    body: null,
    html_url: `https://github.example/${REPO}/pull/${number}`,
    user: { login: 'ada' },
    author_association: 'MEMBER',
    state: hasEnded ? 'closed' : 'open',
    draft: state === 'draft',
    merged_at: state === 'merged' ? at : null,
    closed_at: hasEnded ? at : null,
    updated_at: at,
    head: { ref: `work/${number}`, sha: `head-${number}`, repo: { full_name: REPO } },
    base: { ref: 'main', sha: 'base', repo: { full_name: REPO } },
    ...fields,
  };
}

export const REPOSITORY = {
  full_name: REPO,
  default_branch: 'main',
  html_url: `https://github.example/${REPO}`,
};

/** A webhook delivery, as GitHub signs it. */
export function deliveryOf(event: string, payload: object, secret: string) {
  const body = JSON.stringify({ repository: { full_name: REPO }, ...payload });
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return { method: 'POST', body, headers: { 'x-github-event': event, 'x-hub-signature-256': signature } };
}

/** GitHub's documented API for one private repository, on loopback. Logs are on a second origin. */
export async function startGitHub() {
  const state = {
    /** Every attempt of every run. Each has one job, which ends as the attempt does. */
    attempts: new Array<ReturnType<typeof runOf>>(),
    pullRequests: new Array<ReturnType<typeof pullRequestOf>>(),
    /** Oldest first. */
    activity: new Array<object>(),
    /** The commits' messages in a comparison such as `a...b`, or in a pull request such as `12`. */
    messages: new Map<string, string[]>(),
    log: '',
    logHasExpired: false,
    limitResetsAt: 0,
    statuses: new Array<number>(),
    tokensAtStorage: new Array<string | undefined>(),
  };

  const storage = await listen((request, response) => {
    state.tokensAtStorage.push(request.headers.authorization);
    response.end(state.log);
  });

  const api = await listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://github');
    const answer = (status: number, body?: object, headers = {}) => {
      state.statuses.push(status);
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    };
    const tagged = (body?: object, headers = {}) => {
      const etag = `"${createHash('sha256').update(JSON.stringify(body)).digest('hex')}"`;
      return request.headers['if-none-match'] === etag
        ? answer(304)
        : answer(200, body, { etag, ...headers });
    };
    const paged = (key: string | null, all: object[]) => {
      const [page, size] = [
        Number(searchParams.get('page') ?? 1),
        Number(searchParams.get('per_page') ?? 30),
      ];
      const some = all.slice((page - 1) * size, page * size);
      const link = page * size < all.length && {
        link: `<${api.url}${pathname}?page=${page + 1}>; rel="next"`,
      };
      return tagged(key ? { total_count: all.length, [key]: some } : some, { ...link });
    };

    if (state.limitResetsAt) {
      return answer(
        403,
        { message: 'API rate limit exceeded' },
        { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': state.limitResetsAt },
      );
    }
    const [, kind, id, part] =
      new RegExp(`^/repos/${REPO}/actions/(runs|jobs)(?:/(\\d+))?(/\\w+)?$`, 'i').exec(pathname) ?? [];
    const attempts = state.attempts.filter((run) => run.id === Number(id));
    const isHidden = request.headers.authorization !== `Bearer ${GITHUB_TOKEN}`;
    const [, feed, which = ''] = new RegExp(
      `^/repos/${REPO}(?:/(pulls|activity|compare)(?:/([^/]+))?(?:/commits)?)?$`,
      'i',
    ).exec(pathname) ?? [null, 'none'];
    if (!isHidden && feed !== 'none') {
      const commits = (state.messages.get(which) ?? []).map((message, at) => ({
        sha: `${which}-${at}`,
        commit: { message },
      }));
      if (feed === 'activity') return paged(null, state.activity.toReversed());
      if (feed === 'compare') return tagged({ commits });
      if (feed === undefined) return tagged(REPOSITORY);
      return paged(
        null,
        which ? commits : state.pullRequests.toSorted((a, b) => b.updated_at.localeCompare(a.updated_at)),
      );
    }
    if (isHidden || !kind || (kind === 'runs' && id && attempts.length === 0))
      return answer(404, { message: 'Not Found' });

    if (kind === 'jobs')
      return state.logHasExpired
        ? answer(410, { message: 'Gone' })
        : answer(302, {}, { location: storage.url });
    if (part) return paged('jobs', attempts.slice(searchParams.get('filter') === 'all' ? 0 : -1).map(jobOf));
    if (id) return tagged(attempts.at(-1));
    const latest = [...new Map(state.attempts.map((run) => [run.id, run])).values()];
    const onBranch = latest.filter(
      (run) =>
        run.head_branch === (searchParams.get('branch') ?? run.head_branch) &&
        run.status === (searchParams.get('status') ?? run.status),
    );
    return paged(
      'workflow_runs',
      onBranch.toSorted((a, b) => b.id - a.id),
    );
  });

  return Object.assign(state, {
    env: { GITHUB_API_URL: api.url, GITHUB_TOKEN },
    async [Symbol.asyncDispose]() {
      for (const { server } of [api, storage]) server.close().closeAllConnections();
    },
  });
}

function jobOf({ id, run_attempt, status, conclusion }: ReturnType<typeof runOf>) {
  const steps = [
    { name: 'Check out', conclusion: 'success' },
    { name: 'npm test', conclusion },
  ];
  return { id: id * 10 + run_attempt, name: 'test', run_attempt, status, conclusion, steps };
}

async function listen(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  return { server, url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : address}` };
}
