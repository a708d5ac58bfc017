import { systemContext } from '@tutti/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openCrew } from '../../../team/src/agent-runs/test/crew.ts';
import { mentionsInCommit, mentionsInPullRequest } from './changes/mentions.ts';
import { cicdMonitor } from './index.ts';
import { polling } from './polling/task.ts';
import { deliveryOf, pullRequestOf, REPO, REPOSITORY, runOf, startGitHub } from './test/github-stand-in.ts';
import { githubWebhook } from './webhook.ts';

/** Apollo has TASK-1 to TASK-3. */
async function setUp() {
  const github = await startGitHub();
  for (const [name, value] of Object.entries({ ...github.env, TUTTI_GITHUB_WEBHOOK_SECRET: 'secret' }))
    vi.stubEnv(name, value);
  const host = { settings: { github: { repositories: [{ repo: REPO }] } } };
  const tutti = await openCrew({ also: [cicdMonitor], host });
  onTestFinished(async () => {
    for (const part of [tutti, github]) await part[Symbol.asyncDispose]();
    vi.unstubAllEnvs();
  });
  const system = systemContext(tutti.suite, cicdMonitor, new AbortController().signal);

  async function deliver(event, payload) {
    const { headers, body } = deliveryOf(event, payload, 'secret');
    await githubWebhook.receive({ headers, body: Buffer.from(body) }, system);
    await tutti.settle();
  }
  const task = (taskId = 1) => tutti.call('get-task', { taskId });
  let second = 0;
  return {
    ...tutti,
    github,
    deliver,
    task,
    poll: () => polling.run(system),
    statuses: async () => (await tutti.call('search-tasks')).tasks.map(({ status }) => status).toReversed(),
    /** Delivers a pull request, and gives TASK-1's status. */
    hear: async (number, title, state, minute, fields = {}) => {
      await deliver('pull_request', {
        action: 'edited',
        pull_request: pullRequestOf(number, title, state, minute, fields),
      });
      return (await task()).status;
    },
    push: (branch, messages, fields = {}) =>
      deliver('push', {
        ref: `refs/heads/${branch}`,
        after: `${branch}-${++second}`,
        repository: { ...REPOSITORY, pushed_at: second },
        commits: messages.map((message) => ({ id: message, message, distinct: true })),
        ...fields,
      }),
  };
}

it.each([
  ['Fix login (task-12)', '', 'ada/shop-3_login', ['TASK-12', 'SHOP-3']],
  ['EXT-TASK-2', '', 'next-task-3', ['EXT-TASK-2', 'TASK-3']],
  ['Part of TASK-1, TASK-2 and TASK-3', '', 'task-1', ['(TASK-1)', '(TASK-2)', '(TASK-3)']],
  ['Login', 'Like TASK-4. Closes TASK-5, fixes #6', 'login', ['TASK-5', '#6']],
  ['Revert "TASK-1 Login"', '', 'revert/task-1', ['(TASK-1)']],
  ['Bump vite-5.1 for TASK-1x and other/repo#4', '', 'main', []],
])('reads the tasks in "%s"', (title, body, branch, expected) => {
  const mentions = mentionsInPullRequest({ title, body, branch }, []);
  expect(mentions.map(({ name, delivers }) => (delivers ? name : `(${name})`))).toEqual(expected);
});

it('takes no task from the name of a branch that a commit merges into another', () => {
  expect(mentionsInCommit({ message: "Merge branch 'task-2' into task-1" })).toEqual([]);
});

it('follows a pull request from draft to merge, however it is closed and reopened', async () => {
  const { hear, task } = await setUp();
  const seen = [];
  for (const state of ['draft', 'open', 'draft', 'open', 'closed', 'open', 'merged'])
    seen.push(await hear(7, 'TASK-1 Login', state, seen.length));

  expect(seen).toEqual(['todo', 'in_review', 'in_progress', 'in_review', 'in_progress', 'in_review', 'done']);
  expect((await task()).history.at(-1)).toMatchObject({
    note: 'acme/shop#7 was merged.',
    actor: { id: 'system' },
  });
});

it('acts once on deliveries that repeat or come late, and leaves a later move alone', async () => {
  const { hear, call, task } = await setUp();
  expect(await hear(7, 'TASK-1', 'merged', 5)).toBe('done');
  await call('update-task-status', { taskId: 1, status: 'todo' });

  for (const [state, minute] of [
    ['open', 1],
    ['open', 5],
    ['merged', 5],
    ['merged', 9],
  ])
    expect(await hear(7, 'TASK-1', state, minute)).toBe('todo');
  expect((await task()).pullRequests).toMatchObject([{ id: 'acme/shop#7', state: 'merged' }]);
});

it('finishes a task with the last of its pull requests, and counts no merge twice', async () => {
  const { hear, call } = await setUp();
  for (const number of [7, 8]) await hear(number, 'TASK-1', 'open', 1);
  await hear(9, 'See TASK-1', 'open', 1);
  expect([await hear(7, 'TASK-1', 'merged', 2), await hear(8, 'TASK-1', 'closed', 3)]).toEqual([
    'in_review',
    'done',
  ]);

  await call('update-task-status', { taskId: 1, status: 'todo' });
  expect([await hear(10, 'TASK-1', 'open', 4), await hear(10, 'TASK-1', 'closed', 5)]).toEqual([
    'in_review',
    'in_progress',
  ]);
});

it('follows a title that is put right, and heeds an outsider only once merged', async () => {
  const { hear, statuses, task } = await setUp();
  await hear(7, 'TASK-1', 'open', 1);
  await hear(7, 'TASK-2', 'open', 2);
  const outside = {
    author_association: 'NONE',
    head: { ref: 'main', sha: 'x', repo: { full_name: 'eve/shop' } },
  };
  await hear(8, 'TASK-3', 'open', 2, outside);
  expect([await statuses(), (await task()).pullRequests]).toEqual([['todo', 'in_review', 'todo'], []]);

  await hear(8, 'TASK-3', 'merged', 3, outside);
  expect((await task(3)).status).toBe('done');
});

it('shows the latest check of each workflow on the latest commit, heard of in any order', async () => {
  const { hear, deliver, task, call } = await setUp();
  const run = (id, conclusion, fields = {}) =>
    deliver('workflow_run', { workflow_run: runOf(id, conclusion, { head_sha: 'head-7', ...fields }) });
  const verdict = async () => (await call('search-tasks', { query: 'First' })).tasks[0].pullRequest.verdict;
  await run(1, 'failure');
  await hear(7, 'TASK-1', 'open', 1);
  await run(1, null);
  expect(await verdict()).toBe('failed');

  await run(1, null, { run_attempt: 2 });
  expect(await verdict()).toBe('running');
  await run(1, 'success', { run_attempt: 2 });
  const check = { name: 'Preview', head_sha: 'head-7', status: 'completed', conclusion: 'success' };
  for (const [id, slug] of [
    [1, 'vercel'],
    [2, 'github-actions'],
  ])
    await deliver('check_run', { check_run: { ...check, id, app: { slug } } });
  expect(
    (await task()).pullRequests[0].checks.map(({ name, status }) => `${name} ${status}`).toSorted(),
  ).toEqual(['CI success', 'Preview success']);

  await hear(7, 'TASK-1', 'open', 2, { head: { ref: 'work/7', sha: 'next', repo: { full_name: REPO } } });
  expect(await verdict()).toBeNull();
});

it('links a pushed branch until its pull request comes, and finishes what reaches the default branch', async () => {
  const { push, hear, task, statuses } = await setUp();
  vi.stubEnv('GITHUB_TOKEN', '');
  const kinds = async (taskId) => (await task(taskId)).pullRequests.map(({ kind }) => kind);
  await push('work/7', ['TASK-1 Begin']);
  await push('task-2-idea', []);
  expect([await kinds(1), await kinds(2), await statuses()]).toEqual([
    ['branch'],
    ['branch'],
    ['todo', 'todo', 'todo'],
  ]);

  expect(await hear(7, 'Login', 'open', 1)).toBe('in_review');
  await push('main', ['TASK-1 Login (#7)']);
  await push('task-2-idea', [], { after: '0'.repeat(40) });
  await push('main', ['TASK-2 Old history'], { forced: true });
  await push('main', ['Fix TASK-3\n\nLike TASK-2']);
  expect([await kinds(1), await kinds(2), await statuses()]).toEqual([
    ['pull_request'],
    ['commit'],
    ['in_review', 'todo', 'done'],
  ]);
});

it('moves nothing at the first poll, or for an old merge, and then follows pull requests and pushes', async () => {
  const { github, poll, statuses, task } = await setUp();
  const pushed = (id, before, after) => ({
    id,
    before,
    after,
    ref: 'refs/heads/main',
    activity_type: 'push',
    timestamp: '2026-03-02T00:00:00Z',
  });
  github.pullRequests.push(pullRequestOf(7, 'TASK-1', 'merged', 10), pullRequestOf(8, 'Login', 'open', 10));
  github.messages.set('8', ['TASK-2 Form']).set('a...b', ['TASK-3 Old']).set('b...c', ['TASK-3 New']);
  github.activity.push(pushed(1, 'a', 'b'));
  github.attempts.push(runOf(1, 'success', { head_sha: 'head-8' }));
  await poll();
  github.pullRequests.push({
    ...pullRequestOf(6, 'TASK-1', 'merged', 1),
    updated_at: '2026-03-02T00:20:00Z',
  });
  await poll();
  expect(await statuses()).toEqual(['todo', 'todo', 'todo']);
  expect((await task(2)).pullRequests).toMatchObject([{ ref: '#8', verdict: 'success' }]);

  github.pullRequests[1] = pullRequestOf(8, 'Login', 'merged', 30);
  github.pullRequests.push(pullRequestOf(9, 'TASK-1 Again', 'open', 30));
  github.activity.push(pushed(2, 'b', 'c'));
  await poll();
  expect(await statuses()).toEqual(['in_review', 'done', 'done']);
  expect((await task(3)).pullRequests).toMatchObject([{ title: 'TASK-3 New' }]);
});

it('keeps to the projects that the repository is linked to', async () => {
  const { call, hear, statuses, task } = await setUp();
  for (const projectName of ['Zeus', 'Hera']) {
    await call('create-project', { name: projectName });
    await call('create-task', { title: 'Theirs', projectName });
    await call('link-to-project', { projectName, kind: 'repository', name: REPO });
  }
  await hear(7, 'TASK-1 TASK-4 TASK-5', 'open', 1);

  expect(await statuses()).toEqual(['todo', 'todo', 'todo', 'in_review', 'in_review']);
  expect((await task()).pullRequests).toEqual([]);
});

it('waits for the run that holds a task, and shows on its receipt', async () => {
  const { hire, hear, call, task, settle } = await setUp();
  const agent = await hire();
  await agent.call('claim-task', { taskId: 1 });
  expect([await hear(7, 'TASK-1', 'open', 1), await hear(7, 'TASK-1', 'merged', 2)]).toEqual([
    'in_progress',
    'in_progress',
  ]);

  await agent.call('finish-run', { summary: 'Did it.' });
  await settle();

  expect((await task()).status).toBe('done');
  expect((await call('get-run', { runId: 1 })).pullRequests).toMatchObject([{ ref: '#7' }]);
});

it('takes a move back by revert or by unlinking, and unlinking back by revert', async () => {
  const { hear, call, events, task, ada } = await setUp();
  await hear(7, 'TASK-1', 'open', 1);
  await hear(7, 'TASK-1', 'merged', 2);
  const { traceId: merge } = (await events('github:*')).at(-1);
  expect(await call('revert', { traceIds: [merge] })).toMatchObject({ conflicts: [], irreversible: [] });
  expect((await task()).status).toBe('in_review');

  await hear(8, 'TASK-2', 'open', 3);
  const { traceId } = await ada.call('unlink-pull-request', { taskId: 2, pullRequest: 'acme/shop#8' });
  await hear(8, 'TASK-2 Form', 'open', 4);
  expect(await task(2)).toMatchObject({ status: 'todo', pullRequests: [] });
  await ada.call('revert', { traceIds: [traceId] });
  expect(await task(2)).toMatchObject({ status: 'in_review', pullRequests: [{ title: 'TASK-2 Form' }] });
});
