import { callerOn } from './calling.ts';

const BOREALIS = { projectName: 'Borealis' };
const APRIL = { startDate: '2026-04-01', endDate: '2026-04-30' };
const TASK = 'TASK-8';

/** Reads that cover it, and whose answers do not depend on the day. */
export const CLIENT_PROJECT_READS = [
  ['list-clients'],
  ['get-task', { taskId: TASK }],
  ['get-epic', { epicId: 1 }],
  ['get-attachment', { attachmentId: 1 }],
  ['list-shared-items', BOREALIS],
  ['list-filters', BOREALIS],
  ['list-links', { kind: 'snippet' }],
  ['get-budget-status', { ...BOREALIS, date: '2026-04-15' }],
  ['get-timesheet-status', { userId: 'ada', date: '2026-04-06' }],
  ['get-capacity', { ...BOREALIS, ...APRIL }],
  ['get-cost-receipt', { receiptId: 1 }],
  ['get-billing-details'],
  ['list-statement-items', { statementId: 1, line: 1 }],
  ['list-statement-comments', { statementId: 1 }],
  ['get-billing-totals', BOREALIS],
  ['list-work-marks'],
  ['list-reports'],
  ['list-dollar-rates', BOREALIS],
  ['get-run', { runId: 1 }],
  ['list-questions', { status: 'answered' }],
  ['count-runs', BOREALIS],
  ['list-imports'],
  ['list-webhooks'],
];

/** A second project, which an agent works on and a client is billed for. Gives the agent's key. */
export async function addClientProject(tutti, text) {
  const call = await callerOn(tutti);
  await call('create-client', { name: 'Northwind', address: text, taxPercent: 19, hourlyRate: 140 });
  await call('create-project', { name: 'Borealis', client: 'Northwind' });
  await call('update-person', { userId: 'ada', projects: ['Apollo', 'Borealis'] });
  await call('set-budget', { ...BOREALIS, totalBudget: 100, period: 'month', rollOver: false });
  await call('set-rate', { ...BOREALIS, hourlyRate: 60, from: null });
  await addWork(tutti, call, text);
  const agentKey = await addRun(tutti, call);
  await addTime(call);
  await addBills(call, text);
  await call('link-to-project', { ...BOREALIS, kind: 'snippet', name: 'SNIPPET-1' });
  await call('save-report', { name: 'April', ...APRIL, groupBy: 'person' });
  const hook = await call('create-webhook', { url: 'https://hooks.example.com/tutti', pattern: 'cicd:*' });
  await call('update-webhook', { webhookId: hook.id, enabled: false });
  return agentKey;
}

async function addWork(tutti, call, text) {
  const epic = await call('create-epic', { ...BOREALIS, title: 'Launch' });
  await call('create-task', { ...BOREALIS, title: 'Landing page', epicId: epic.id, priority: 'high' });
  await call('add-attachment', { taskId: TASK, name: 'brief.txt', text });
  await call('add-comment', { taskId: TASK, text: '@ada, please look' });
  await call('share-item', { taskId: TASK });
  await call('save-filter', { ...BOREALIS, name: 'Mine', page: 'board', settings: { assignee: 'ada' } });
  await call('update-task', { taskId: TASK, title: 'A slip' });
  const { events } = await tutti.get('/api/events?pattern=scrum:task-edited&latest=true&limit=1');
  await call('revert', { traceIds: [events[0].traceId] });
}

async function addRun(tutti, call) {
  const { id: keyId, key } = await call('create-api-key', { name: 'Builder', kind: 'agent' });
  await call('set-agent-limit', { keyId, period: 'run', maxUsd: 5 });
  await call('update-agent', { keyId, approvalFor: ['delete-task'] });
  await call('set-dollar-rate', { ...BOREALIS, perDollar: 0.9 });
  const agent = await callerOn(tutti, key);
  await agent('claim-task', { taskId: TASK });
  await agent('report-progress', { text: 'Half way' });
  await agent('report-usage', { model: 'a-model', inputTokens: 900, outputTokens: 80, costUsd: 1.25 });
  const { id: questionId } = await agent('ask-person', { question: 'Blue?', options: ['Yes', 'No'] });
  await call('answer-question', { questionId, answer: 'Yes' });
  await agent('log-time', { taskId: TASK, durationMinutes: 12, date: '2026-04-07' });
  await agent('finish-run', { summary: 'Done in blue' });
  await call('review-run', { runId: 1, decision: 'accept' });
  return key;
}

async function addTime(call) {
  await call('set-capacity', { userId: 'ada', weeklyHours: 32, from: '2026-04-06' });
  await call('set-days-off', { userId: 'ada', startDate: '2026-04-10' });
  await call('set-timesheet-approval', { enabled: true, from: '2026-04-06' });
  await call('log-time', { taskId: TASK, userId: 'ada', durationMinutes: 150, date: '2026-04-08' });
  await call('submit-timesheet', { userId: 'ada', date: '2026-04-06' });
  await call('review-timesheet', { userId: 'ada', date: '2026-04-06', decision: 'approve' });
  await call('set-timesheet-approval', { enabled: false });
}

async function addBills(call, text) {
  const expense = { ...BOREALIS, category: 'travel', billable: true };
  const { id: costId } = await call('log-cost', { ...expense, amount: 42.5, date: '2026-04-09' });
  await call('attach-cost-receipt', { costId, name: 'ticket.txt', text });
  await call('log-cost', { ...expense, amount: 9, date: '2026-05-04' });
  await call('set-billing-details', { name: 'Tutti & Co', address: text });
  const { id: statementId } = await call('issue-statement', { ...BOREALIS, ...APRIL });
  await call('comment-on-statement', { statementId, text: 'Thank you' });
  await call('record-payment', { statementId, amount: 100 });
  await call('issue-credit-note', { statementId, lines: [1], amount: 10 });
  await call('mark-work', {
    ...BOREALIS,
    startDate: '2026-05-01',
    endDate: '2026-05-31',
    as: 'written-off',
    kinds: ['expense'],
  });
}
