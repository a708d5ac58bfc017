import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  REPO,
  runOf,
  startGitHub,
} from '../../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { eventsOn, startCluster } from './cluster.ts';

let cluster;
let nodes;
/** One for each node, with the same runs, to tell which node asks. */
let gitHubs;
beforeAll(async () => {
  gitHubs = await Promise.all([startGitHub(), startGitHub(), startGitHub()]);
  cluster = await startCluster({
    config: { github: { repositories: [{ repo: REPO }], pollSeconds: 1 } },
    envOf: (index) => gitHubs[index].env,
  });
  ({ nodes } = cluster);
  await nodes[0].call('workspace', 'create-project', { name: 'Apollo' });
});
afterAll(async () => {
  await cluster.stop();
  await Promise.all(gitHubs.map((gitHub) => gitHub[Symbol.asyncDispose]()));
});

const payloadsOf = async (pattern) =>
  (await eventsOn(nodes[0], `pattern=${pattern}`)).map(({ payload }) => payload);

it('prices each entry once, alerts once, and acts once on a key that every node gets', async () => {
  await nodes[0].call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 2_000 });
  await nodes[1].call('project-economics', 'set-rate', { hourlyRate: 60 });

  const answers = await Promise.all(
    Array.from({ length: 30 }, (_, n) => {
      const entry = { activity: 'Work', durationMinutes: 60, idempotencyKey: `entry-${n}` };
      return Promise.all(nodes.map(async (node) => (await node.call('time-tracking', 'log-time', entry)).id));
    }),
  );

  expect(answers.map((ids) => new Set(ids).size)).toEqual(Array(30).fill(1));
  for (const node of nodes) {
    await expect
      .poll(() => node.call('project-economics', 'get-budget-status'))
      .toMatchObject({ totalSpent: 1_800 });
  }
  expect(await payloadsOf('economics:cost-updated')).toHaveLength(30);
  expect(await payloadsOf('economics:budget-alert')).toMatchObject([{ threshold: 80 }]);
});

it('starts one run for each scheduled time', async () => {
  const flow = (tool, args) => nodes[1].call('workflow-orchestrator', tool, args);
  const titles = async () => (await payloadsOf('scrum:task-created')).map(({ after }) => after.title);
  const { id: workflowId } = await flow('create-workflow', {
    name: 'Every second',
    schedule: { cron: '* * * * * *', timeZone: 'UTC' },
    steps: [{ server: 'scrum-board', tool: 'create-task', arguments: { title: '{{payload.scheduledFor}}' } }],
  });

  await expect.poll(async () => (await titles()).length).toBeGreaterThan(3);
  await flow('toggle-workflow', { workflowId, active: false });

  const times = await titles();
  expect(times).toEqual([...new Set(times)]);
});

it('polls CI from one node, and from another once that is killed, and tells of each run once', async () => {
  const failedRuns = async () => (await payloadsOf('cicd:build-failed')).map(({ pipelineId }) => pipelineId);
  const pollers = () => nodes.filter((_, index) => gitHubs[index].statuses.length > 0);
  const fail = (id) => {
    for (const gitHub of gitHubs) gitHub.attempts.push(runOf(id, 'failure'));
  };

  fail(1);
  await expect.poll(failedRuns).toEqual(['1']);
  expect(pollers()).toHaveLength(1);

  const [poller] = pollers();
  await poller.kill();
  await expect.poll(pollers).toHaveLength(2);
  await poller.restart();
  fail(2);

  await expect.poll(failedRuns).toEqual(['1', '2']);
  expect(pollers()).toHaveLength(2);
});

it('migrates once, after one backup, when all nodes start together on older data', async () => {
  await Promise.all(nodes.map((node) => node.kill('SIGTERM')));
  await cluster.sql(`
    drop table snippet_terms, snippet_tags, snippet_snippets;
    delete from schema_versions where owner = 'snippet-manager'`);

  await Promise.all(nodes.map((node) => node.restart()));

  const backups = await cluster.sql("select from pg_namespace where nspname like '%before-upgrade%'");
  expect(backups).toHaveLength(1);
  for (const node of nodes) {
    expect(await node.call('snippet-manager', 'search-snippets')).toMatchObject({ total: 0 });
    expect(await node.call('workspace', 'list-projects')).toMatchObject({ projects: [{ name: 'Apollo' }] });
  }
});
