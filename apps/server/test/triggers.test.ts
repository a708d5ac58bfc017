import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { systemContext } from '@tutti/core';
import { createTestFolder, createTestHarness } from '@tutti/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { cicdMonitor } from '../../../packages/dev-tools/src/cicd-monitor/index.ts';
import {
  deliveryOf,
  REPO as repo,
  runOf,
  startGitHub,
} from '../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { openSqliteFile } from '../../../packages/store/src/engines/sqlite-file.ts';
import { servers } from '../src/setup/servers.ts';

const ADVISORY = {
  id: 1,
  title: 'Pollution',
  url: 'https://advisories.example/1',
  severity: 'high',
  vulnerable_versions: '<2',
};
const registry = createServer((_request, response) => response.end(JSON.stringify({ leftpad: [ADVISORY] })));
await once(registry.listen(0, '127.0.0.1'), 'listening');
const github = Object.assign(await startGitHub(), { attempts: [runOf(1, 'failure')] });
const env = {
  ...github.env,
  TUTTI_GITHUB_WEBHOOK_SECRET: 's',
  npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
};
for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);

const routes = (...paths) =>
  `import express from 'express';\nconst app = express();\n${paths.map((path) => `app.get('${path}', () => {});`).join('\n')}`;
const folder = await createTestFolder({
  'package.json': JSON.stringify({ name: 'shop', dependencies: { leftpad: '1.0.0' } }),
  'package-lock.json': JSON.stringify({
    lockfileVersion: 3,
    packages: { '': { dependencies: { leftpad: '1.0.0' } }, 'node_modules/leftpad': { version: '1.0.0' } },
  }),
  'add.ts':
    '/**\n * Adds.\n * @param gone no longer there\n */\nexport function add(a: number, b: number) {\n  return a + b;\n}\n',
  'lcov.info': 'SF:add.ts\nDA:5,1\nDA:6,0\nend_of_record\n',
  'api.ts': routes('/users'),
});
const shop = openSqliteFile(join(folder.path, 'shop.db'));
const tutti = await createTestHarness({ servers, host: { roots: [folder.path], allowExec: true } });
const { call } = tutti;

afterAll(async () => {
  shop.close();
  registry.close();
  for (const part of [tutti, github, folder]) await part[Symbol.asyncDispose]();
});

function deliver(event, payload) {
  const { headers, body } = deliveryOf(event, payload, 's');
  const system = systemContext(tutti.suite, cicdMonitor, new AbortController().signal);
  return cicdMonitor.webhooks[0].receive({ headers, body: Buffer.from(body) }, system);
}

const sprint = { startDate: '2026-03-02', endDate: '2026-03-13' };
const PIPELINE = {
  'cicd:pipeline-completed': 'pipelineId status branch duration',
  'cicd:build-failed': 'pipelineId error stage branch',
};
const ENTRY = { 'time:entry-logged': 'entryId taskId userId minutes seconds date' };
const STARTED = { 'scrum:sprint-started': 'sprintId name startDate endDate' };
const ACTION = { 'retro:action-item-created': 'retroId item' };

/** In the order of one team's sprint: a trigger, its arguments, the events that it must publish with their fields, and what comes first. */
const STORY: [string, object, Record<string, string>, (() => Promise<unknown>)?][] = [
  ['create-sprint', { name: 'One', ...sprint }, STARTED],
  [
    'update-task-status',
    { taskId: 1, status: 'done' },
    { 'scrum:task-updated': 'taskId previousStatus newStatus assignee sprintId' },
    async () => {
      await call('create-story', { title: 'Pay', storyPoints: 3, sprintId: 1 });
      await call('create-task', { title: 'Form', storyId: 1, assignee: 'owner' });
    },
  ],
  ['log-time', { taskId: 'TASK-1', durationMinutes: 30 }, ENTRY],
  ['start-timer', { taskId: 'TASK-1' }, { 'time:timer-started': 'taskId userId' }],
  [
    'stop-timer',
    {},
    { 'time:timer-stopped': 'taskId userId', ...ENTRY },
    async () => tutti.clock.advance({ minutes: 10 }),
  ],
  [
    'confirm-time-entry',
    { entryId: 3, durationMinutes: 60 },
    ENTRY,
    async () => {
      await call('start-timer', { taskId: 'TASK-1' });
      tutti.clock.advance({ hours: 13 });
      await call('stop-timer');
    },
  ],
  [
    'move-story',
    { storyId: 2, afterId: 3 },
    { 'scrum:backlog-prioritized': 'storyId' },
    async () => {
      for (const title of ['Search', 'Login']) await call('create-story', { title });
    },
  ],
  ['get-timesheet', { userId: 'owner' }, { 'time:timesheet-generated': 'userId period totalHours' }],
  [
    'log-cost',
    { category: 'Licence', amount: 90 },
    {
      'economics:cost-updated': 'project category amount totalSpent',
      'economics:budget-alert': 'project percentUsed threshold remaining',
    },
    () => call('set-budget', { projectName: 'Apollo', totalBudget: 100 }),
  ],
  [
    'log-standup',
    { yesterday: 'Form', today: 'Tests' },
    { 'standup:report-generated': 'userId date tasksDone tasksInProgress blockers' },
  ],
  ['get-pipeline-status', { repo, runId: 1 }, PIPELINE],
  ['workflow_run', { action: 'completed', workflow_run: runOf(2, 'failure') }, PIPELINE],
  [
    'release',
    { action: 'published', release: { tag_name: 'v1', html_url: 'https://github.example/v1' } },
    { 'deploy:release-created': 'repo tag url' },
  ],
  [
    'close-sprint',
    { sprintId: 1 },
    {
      'scrum:sprint-completed': 'sprintId name velocity completedStories incompleteStories',
      'scrum:story-completed': 'storyId title storyPoints sprintId',
    },
  ],
  ['generate-action-items', { retroId: 1 }, ACTION, () => call('vote-retro-item', { itemId: 1 })],
  ['add-action-item', { retroId: 1, description: 'Pair more' }, ACTION],
  ['close-retro', { retroId: 1 }, { 'retro:completed': 'sprintId retroId actionItems participants' }],
  [
    'start-sprint',
    { sprintId: 2 },
    STARTED,
    () => call('create-sprint', { name: 'Two', ...sprint, planned: true }),
  ],
  [
    'analyze-diff',
    { diff: '--- a/a.js\n+++ b/a.js\n@@ -0,0 +1 @@\n+eval(x);\n' },
    { 'code:commit-analyzed': 'files stats' },
  ],
  ['suggest-improvements', { filePath: 'add.ts' }, { 'code:review-completed': 'files issues suggestions' }],
  ['check-vulnerabilities', { projectPath: '.' }, { 'code:dependency-alert': 'package severity advisory' }],
  ['generate-unit-tests', { filePath: 'add.ts' }, { 'test:generated': 'filePath testCount framework' }],
  [
    'analyze-coverage',
    { reportPath: 'lcov.info' },
    { 'test:coverage-report': 'filePath coverage uncoveredLines' },
  ],
  [
    'extract-endpoints',
    { filePath: 'api.ts' },
    { 'docs:api-updated': 'endpoint method changes' },
    async () => {
      await call('extract-endpoints', { filePath: 'api.ts' });
      await folder.write('api.ts', routes('/users', '/orders'));
    },
  ],
  ['find-undocumented', { filePath: 'add.ts' }, { 'docs:stale-detected': 'filePath lastUpdated reason' }],
  [
    'find-bottlenecks',
    { code: 'function f(a) { for (const x of a) for (const y of a) for (const z of a) g(x, y, z); }' },
    { 'perf:bottleneck-found': 'location metric value threshold' },
  ],
  [
    'benchmark-compare',
    { codeA: '1 + 1', codeB: '2 * 1', iterations: 10 },
    { 'perf:profile-completed': 'target durationMs results' },
  ],
  [
    'explore-schema',
    { dbPath: 'shop.db' },
    { 'db:schema-changed': 'database table changeType' },
    async () => {
      shop.exec('create table users (id integer primary key)');
      await call('explore-schema', { dbPath: 'shop.db' });
      shop.exec('create table orders (user_id references users)');
    },
  ],
  ['suggest-indexes', { dbPath: 'shop.db' }, { 'db:index-suggestion': 'database table columns reason' }],
];

it.each(STORY)('%s publishes its events', async (trigger, args, expected, prepare) => {
  await prepare?.();
  const before = (await tutti.events()).length;
  await (trigger.includes('-') ? call(trigger, { ...args }) : deliver(trigger, args));
  const published = (await tutti.events()).slice(before).filter(({ causeId }) => causeId === null);

  for (const [name, fields] of Object.entries(expected)) {
    const payload = published.find((event) => event.name === name)?.payload ?? {};
    expect(Object.keys(payload), name).toEqual(expect.arrayContaining(fields.split(' ')));
  }
});
