import { setTimeout as sleep } from 'node:timers/promises';

import { deliveryOf, runOf } from '../../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { callerOn } from './calling.ts';
import { addClientProject } from './client-project.ts';
import { importFiles } from './imports.ts';

export const PASSWORD = 'four words in a row';
export const WEBHOOK_SECRET = 'a-webhook-secret';

/** Text that a database, a line-based file or an encoding might mangle. */
const AWKWARD = `Größe 日本語 🎻 'single' "double" back\\slash\nnext line \u2028 %_ $1`;

export const postSession = ({ url }, method, path, body) =>
  fetch(`${url}/api/session${path}`, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

/** Puts a little of everything into the server that `startLivedIn` starts. Gives the secrets that it made. */
export async function furnish(tutti) {
  const call = await callerOn(tutti);
  await call('create-project', { name: 'Apollo', timeZone: 'Europe/Berlin', client: AWKWARD });
  const secrets = await addAccounts(tutti, call);
  await addWorkflow(call);
  await addSprint(call);
  await addTimeAndMoney(call);
  for (const status of ['in_progress', 'done']) await call('update-task-status', { taskId: 1, status });
  await call('close-sprint', { sprintId: 1 });
  await settled(tutti, call);
  await addRetroAndStandup(call);
  await settled(tutti, call);
  await importFiles(tutti);

  await call('save-snippet', { title: 'Retry with backoff', code: AWKWARD, language: 'ts', tags: ['net'] });
  await call('suggest-improvements', { filePath: 'src/app.ts' });
  await call('extract-endpoints', { filePath: 'src' });
  await call('explore-schema', { dbPath: 'shop.db' });
  await addFromOutside(tutti, call);
  await settled(tutti, call);
  const agentKey = await addClientProject(tutti, AWKWARD);
  await settled(tutti, call);
  return { ...secrets, agentKey };
}

async function addAccounts(tutti, call) {
  await call('add-person', { userId: 'ada', name: 'Ada', email: 'ada@example.com', projects: ['Apollo'] });
  await call('add-person', { userId: 'bo', role: 'viewer' });
  const invite = async (userId) => (await call('invite-person', { userId })).path.split('=')[1];
  await postSession(tutti, 'PUT', '/invitation', { token: await invite('ada'), password: PASSWORD });
  const { key } = await call('create-api-key', { userId: 'ada', name: 'Agent' });
  const revoked = await call('create-api-key', { userId: 'ada', name: 'Lost' });
  await call('revoke-api-key', { id: revoked.id });
  return { key, revokedKey: revoked.key, invitation: await invite('bo') };
}

async function addWorkflow(call) {
  await call('create-workflow', {
    name: 'Invoice each sprint',
    triggerEvent: 'scrum:sprint-completed',
    steps: [{ server: 'scrum-board', tool: 'create-task', arguments: { title: 'Invoice {{payload.name}}' } }],
  });
}

/** Waits for the workflow's one run, and for every reaction. */
async function settled(tutti, call) {
  while ((await call('list-workflow-runs', { status: 'completed' })).runs.length === 0) await sleep(20);
  while ((await tutti.get('/api/health')).servers.some(({ behind }) => behind > 0)) await sleep(20);
}

async function addSprint(call) {
  await call('create-sprint', {
    name: 'One',
    startDate: '2026-03-02',
    endDate: '2026-03-13',
    goals: ['Ship'],
  });
  await call('create-story', {
    title: 'Checkout',
    storyPoints: 5,
    sprintId: 1,
    acceptanceCriteria: ['Pays'],
  });
  await call('create-story', { title: 'Search', description: AWKWARD, storyPoints: 0.5, sprintId: 1 });
  await call('create-task', {
    title: 'Form',
    storyId: 1,
    assignee: 'ada',
    labels: ['ui'],
    estimateMinutes: 60,
  });
  await call('create-task', { title: 'Index', storyId: 2, blockedBy: [1], idempotencyKey: 'index' });
  await call('create-task', { title: 'Deleted' });
  await call('delete-task', { taskId: 3 });
  await call('add-comment', { taskId: 1, text: AWKWARD });
  await call('set-wip-limit', { status: 'in_progress', limit: 3 });
}

async function addTimeAndMoney(call) {
  await call('set-budget', { totalBudget: 1_000 });
  await call('set-rate', { hourlyRate: 45.25 });
  await call('set-rate', { hourlyRate: 120, kind: 'bill', userId: 'ada' });
  await call('log-time', { taskId: 'TASK-1', userId: 'ada', durationMinutes: 30, date: '2026-03-03' });
  await call('log-time', {
    activity: 'Planning',
    description: AWKWARD,
    durationMinutes: 90,
    date: '2026-03-04',
  });
  await call('log-cost', { category: 'licences', amount: 750.1, date: '2026-03-05' });
  // In cents, more than 32 bits hold.
  for (const amount of [50_000_000, -50_000_000])
    await call('log-cost', { category: 'slips', amount, date: '2026-03-06' });
  await call('lock-project', { until: '2026-03-03' });
  await call('start-timer', { activity: 'Support' });
}

async function addRetroAndStandup(call) {
  const [{ id: retroId }] = (await call('list-retros')).retros;
  const card = await call('add-retro-item', { retroId, category: 'sad', content: AWKWARD, anonymous: true });
  await call('vote-retro-item', { itemId: card.id });
  await call('add-action-item', { retroId, description: 'Pair more', assignee: 'ada' });
  await call('log-standup', { yesterday: 'Forms', today: 'Search', blockers: ['No test data'] });
}

async function addFromOutside(tutti, call) {
  const failure = { action: 'completed', workflow_run: runOf(1, 'failure') };
  await fetch(`${tutti.url}/api/hooks/github`, deliveryOf('workflow_run', failure, WEBHOOK_SECRET));
  const notes = { command: 'a-notes-server', disabled: true };
  await call('add-outside-servers', { config: JSON.stringify({ mcpServers: { notes } }) });
  const message = { method: 'POST', body: JSON.stringify({ text: 'Hello' }) };
  await (await tutti.request('/api/assistant/messages', message)).text();
}
