import { callerOn } from './calling.ts';
import { CLIENT_PROJECT_READS } from './client-project.ts';

const APOLLO = { projectName: 'Apollo' };

/** Reads that cover what `furnish` stores, and whose answers do not depend on the day. */
const READS = [
  ['list-projects'],
  ['list-people'],
  ['list-sprints', APOLLO],
  ['get-sprint', { sprintId: 1 }],
  ['get-backlog', { ...APOLLO, includeFinished: true }],
  ['get-story', { storyId: 2 }],
  ['get-task', { taskId: 1 }],
  ['get-task', { taskId: 7 }],
  ['get-timesheet'],
  ['get-budget-status', APOLLO],
  ['list-rates', APOLLO],
  ['list-costs', APOLLO],
  ['list-budget-alerts'],
  ['cost-per-feature', APOLLO],
  ['calculate-velocity', APOLLO],
  ['generate-burndown', { sprintId: 1 }],
  ['get-retro', { retroId: 1 }],
  ['list-blockers', APOLLO],
  ['get-workflow', { workflowId: 1 }],
  ['get-workflow-run', { runId: 1 }],
  ['list-outside-servers'],
  ['get-snippet', { id: 1 }],
  ['search-snippets', { keyword: 'backoff' }],
  ...CLIENT_PROJECT_READS,
];

/** What a furnished workspace answers, as `{tool, args, answer}`, its log, and its talk with the assistant. */
export async function takeReadings(tutti) {
  const call = await callerOn(tutti);
  const reads = [];
  for (const [tool, args = {}] of READS) reads.push({ tool, args, answer: await call(tool, args) });
  const { events } = await tutti.get('/api/events?limit=1000');
  const { conversations } = await tutti.get('/api/assistant/conversations');
  return {
    reads,
    events,
    conversation: await tutti.get(`/api/assistant/conversations/${conversations[0].id}`),
  };
}
