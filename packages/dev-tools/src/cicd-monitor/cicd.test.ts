import { execFileSync } from 'node:child_process';
import { runTasks, systemContext } from '@tutti/core';
import { createTestFolder, createTestHarness } from '@tutti/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { retrospectiveManager } from '../../../team/src/retrospective-manager/index.ts';
import { standupNotes } from '../../../team/src/standup-notes/index.ts';
import { workspace } from '../../../team/src/workspace/index.ts';
import { cicdMonitor } from './index.ts';
import { polling } from './polling/task.ts';
import { GITHUB_TOKEN, REPO as repo, runOf, startGitHub } from './test/github-stand-in.ts';

async function setUp(attempts, { files = {}, repositories = [] } = {}) {
  const github = Object.assign(await startGitHub(), { attempts });
  for (const [name, value] of Object.entries(github.env)) vi.stubEnv(name, value);
  const folder = await createTestFolder(files);
  const host = { roots: [folder.path], settings: { github: { repositories, pollSeconds: 1 } } };
  const tutti = await createTestHarness({
    servers: [workspace, cicdMonitor, standupNotes, retrospectiveManager],
    host,
  });
  onTestFinished(async () => {
    for (const part of [tutti, github, folder]) await part[Symbol.asyncDispose]();
    vi.unstubAllEnvs();
  });
  return {
    ...tutti,
    github,
    folder,
    look: (runId) => tutti.call('get-pipeline-status', { repo, runId }),
    told: async () =>
      (await tutti.events('cicd:*')).map(
        ({ payload }) => `${payload.pipelineId} ${payload.status ?? payload.stage}`,
      ),
    blockers: async () => {
      // A look is a read, whose events are written after its answer.
      await tutti.settle();
      return (await tutti.call('list-blockers')).blockers.map(({ text }) => text);
    },
  };
}

it("lists the runs of the root's remote across pages, unshifted by new ones", async () => {
  const { call, refusal, github, folder } = await setUp(
    Array.from({ length: 130 }, (_, at) => runOf(at + 1, 'success')),
  );
  expect(await refusal('list-pipelines')).toContain('repo: give it');
  for (const args of [
    ['init', '-q'],
    ['remote', 'add', 'origin', `git@github.com:${repo}.git`],
  ])
    execFileSync('git', args, { cwd: folder.path });

  const first = await call('list-pipelines', { limit: 110 });
  github.attempts.push(runOf(131, null));
  const second = await call('list-pipelines', { cursor: first.nextCursor });

  expect([first.total, first.pipelines.at(-1).id, second.pipelines[0].id, second.nextCursor]).toEqual([
    130,
    21,
    20,
    null,
  ]);
  expect(first.pipelines[0]).toMatchObject({ status: 'success', duration: 90, branch: 'main' });
});

it('tells of each finished attempt once, and takes a cancelled or running one for neither outcome', async () => {
  const { look, told, github } = await setUp([
    runOf(1, 'timed_out'),
    runOf(2, 'cancelled'),
    runOf(3, 'skipped'),
    runOf(4, null),
  ]);
  const looks = await Promise.all([1, '1', 2, 3, 4].map(look));
  expect(looks.map(({ status }) => status)).toEqual(['failed', 'failed', 'cancelled', 'skipped', 'running']);
  expect((await told()).toSorted()).toEqual(['1 failed', '1 test', '2 cancelled', '3 skipped']);

  github.attempts.push(runOf(1, 'success', { run_attempt: 2 }));
  expect((await look(1)).jobs).toMatchObject([{ status: 'success' }]);
  expect((await told()).slice(4)).toEqual(['1 success']);
});

it('keeps a blocker true to its branch, in whatever order runs are heard of', async () => {
  const lint = runOf(4, 'success', { name: 'Lint', workflow_id: 2, head_sha: 'commit-3' });
  const fork = runOf(5, 'success', {
    repository: { full_name: repo },
    head_repository: { full_name: 'ann/shop' },
  });
  const { look, blockers } = await setUp([
    runOf(1, 'failure'),
    runOf(2, 'success'),
    runOf(3, 'failure'),
    lint,
    fork,
    runOf(6, 'success'),
  ]);

  for (const id of [3, 2, 4, 5]) await look(id);
  expect(await blockers()).toEqual([
    `The build is failing on main of ${repo}, at test: The step "npm test" of CI failed`,
  ]);
  for (const id of [6, 1]) await look(id);
  expect(await blockers()).toEqual([]);
});

it("polls a listed repository into its project's retro and standup", async () => {
  const history = [runOf(1, 'failure'), runOf(2, 'success'), runOf(3, 'failure')];
  const { call, suite, github, told, blockers } = await setUp(history, {
    repositories: [{ repo, projectName: 'apollo' }],
  });
  for (const name of ['Zeus', 'Apollo']) await call('create-project', { name });
  const { id: retroId } = await call('create-retro', { projectName: 'Apollo', format: '4ls' });
  const warnings = [];
  await using _tasks = runTasks(suite, { warn: (details) => warnings.push(details) });

  await vi.waitFor(() => expect(github.statuses).toContain(304), 15_000);
  expect(await told()).toEqual(['3 failed', '3 test']);
  expect(JSON.stringify(await call('get-retro', { retroId }))).toContain('The build failed on main');
  expect([(await blockers()).length, (await call('list-blockers', { projectName: 'Zeus' })).total]).toEqual([
    1, 0,
  ]);

  github.attempts.push(runOf(4, 'failure'), runOf(5, 'success'));
  await vi.waitFor(async () => expect(await blockers()).toEqual([]), 15_000);
  expect([(await told()).slice(2), warnings]).toEqual([['4 failed', '4 test', '5 success'], []]);
});

it('takes runs of one workflow together, whatever run-name calls them', async () => {
  const named = (id, conclusion) => runOf(id, conclusion, { name: `Deploy ${id}`, head_sha: 'same' });
  const { call, look, blockers } = await setUp([named(1, 'failure'), named(2, 'success')]);

  for (const id of [1, 2]) await look(id);

  expect(await blockers()).toEqual([]);
  expect((await call('get-flaky-tests', { repo })).flaky).toMatchObject([{ name: 'Deploy 2 › test' }]);
});

it('hears of a run that finishes, or runs again, below the newest 100', async () => {
  const waiting = runOf(1, null, { status: 'waiting', head_branch: 'slow' });
  const { suite, github, told } = await setUp([waiting, runOf(2, 'success')], { repositories: [{ repo }] });
  const system = systemContext(suite, cicdMonitor, new AbortController().signal);
  const poll = async () => {
    await polling.run(system);
    return (await told()).filter((line) => /^[12] /.test(line));
  };
  await poll();
  github.attempts.push(...Array.from({ length: 210 }, (_, at) => runOf(at + 3, 'skipped')));
  await poll();
  github.attempts.push(runOf(213, 'skipped'));
  await poll();
  await poll();

  github.statuses.length = 0;
  expect(await poll()).toEqual(['2 success']);
  expect(new Set(github.statuses)).toEqual(new Set([304]));

  github.attempts[0] = {
    ...waiting,
    status: 'completed',
    conclusion: 'failure',
    updated_at: runOf(214, null).updated_at,
  };
  expect(await poll()).toEqual(['2 success', '1 failed', '1 test']);

  github.attempts.push(runOf(2, null, { run_attempt: 2 }));
  await poll();
  github.attempts.push(runOf(2, 'cancelled', { run_attempt: 2 }));
  expect((await poll()).at(-1)).toBe('2 cancelled');
});

it('gives a log up to its error, keeps the token from the storage, and says when it has expired', async () => {
  const { call, refusal, github } = await setUp([runOf(1, 'failure'), runOf(2, null)]);
  github.log = ['npm test', '\u001b[31mFAIL\u001b[0m cart', '##[error]Exit code 1', 'Cleaning up']
    .map((line) => `2026-03-02T09:00:00.1234567Z ${line}\r\n`)
    .join('');

  const { jobs } = await call('get-build-logs', { repo, runId: 1, lines: 2 });
  expect(jobs).toMatchObject([
    { failedStep: 'npm test', log: 'FAIL cart\n##[error]Exit code 1', totalLines: 4 },
  ]);
  expect(github.tokensAtStorage).toEqual([undefined]);
  expect(await refusal('get-build-logs', { repo, runId: 2 })).toContain('it is running');
  github.logHasExpired = true;
  expect(await refusal('get-build-logs', { repo, runId: 1 })).toContain('expired');
});

it('explains a missing token and a rate limit', async () => {
  const { refusal, github } = await setUp([]);
  expect(await refusal('get-pipeline-status', { repo, runId: 9 })).toMatch(
    new RegExp(`^(?!.*${GITHUB_TOKEN}).*run 9 of ${repo}`),
  );
  vi.stubEnv('GITHUB_TOKEN', '');
  expect(await refusal('list-pipelines', { repo })).toContain('GITHUB_TOKEN is not set');
  github.limitResetsAt = 1_772_445_600;
  expect(await refusal('list-pipelines', { repo })).toContain('Try again at 2026-03-02T10:00:00');
});

it('calls flaky only what passed and failed on one commit', async () => {
  const report = (...cases) =>
    `<?xml version="1.0"?><testsuites><testsuite name="cart">${cases.join('')}</testsuite></testsuites>`;
  const test = (name, inner = '') => `<testcase classname="cart" name="${name}">${inner}</testcase>`;
  const files = {
    'reports/1.xml': report(
      test('a &amp; b', '<failure/>'),
      test('broken', '<error>x</error>'),
      test('off', '<skipped/>'),
      test('retried', '<flakyFailure/>'),
    ),
    'reports/2.xml': report(test('a &amp; b'), test('broken', '<failure/>'), test('off', '<failure/>')),
  };
  const fixed = [
    runOf(2, 'failure', { name: 'Lint', workflow_id: 2 }),
    runOf(3, 'success', { name: 'Lint', workflow_id: 2 }),
  ];
  const cancelled = [runOf(4, 'cancelled'), runOf(4, 'success', { run_attempt: 2 })];
  const { call } = await setUp(
    [runOf(1, 'failure'), runOf(1, 'success', { run_attempt: 2 }), ...fixed, ...cancelled],
    { files },
  );

  expect((await call('get-flaky-tests', { repo, reportPaths: ['reports'] })).flaky).toEqual([
    { kind: 'test', name: 'cart › a & b', passes: 1, failures: 1 },
    { kind: 'test', name: 'cart › retried', passes: 1, failures: 1 },
    { kind: 'job', name: 'CI › test', passes: 1, failures: 1, commits: ['commit-1'] },
  ]);
});

it('gives someone who is limited to projects only the repositories of those', async () => {
  const repositories = [{ repo: 'acme/other', projectName: 'Zeus' }];
  const tutti = await setUp([runOf(1, 'success')], { repositories });
  for (const name of ['Apollo', 'Zeus']) await tutti.call('create-project', { name });
  await tutti.call('add-person', { userId: 'mia', projects: ['Apollo'] });
  const mia = await tutti.as('mia');
  for (const named of [repo, 'acme/other'])
    expect(await mia.refusal('list-pipelines', { repo: named })).toContain(
      'not linked to any of your projects',
    );
  expect(await mia.refusal('list-pipelines')).not.toContain('acme/other');

  await tutti.call('link-to-project', {
    projectName: 'Apollo',
    kind: 'repository',
    name: repo.toUpperCase(),
  });

  expect(await mia.call('get-pipeline-status', { runId: 1 })).toMatchObject({ status: 'success' });
  expect(await tutti.events('cicd:*')).toMatchObject([{ projectId: 'PROJECT-1' }]);
});
