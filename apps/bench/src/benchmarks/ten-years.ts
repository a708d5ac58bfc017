import { parseArgs } from 'node:util';
import { timedCalls } from '../load.ts';
import { compare } from '../measure.ts';
import type { RunningTutti } from '../tutti.ts';
import { daysAgo, startWithYears } from '../years.ts';

const READS = 20;

type Read = (tutti: RunningTutti) => Promise<unknown>;

const cookies = new WeakMap<RunningTutti, string>();

async function cookieFor(tutti: RunningTutti): Promise<string> {
  const body = JSON.stringify({ token: tutti.token });
  const signIn = () =>
    tutti.request('/api/session', { method: 'POST', body, headers: { 'Content-Type': 'application/json' } });
  const cookie = cookies.get(tutti) ?? (await signIn()).headers.getSetCookie().join().replace(/;.*/, '');
  cookies.set(tutti, cookie);
  return cookie;
}

/** As the dashboard calls it. */
const tool =
  (path: string, args = {}): Read =>
  async (tutti) => {
    const headers = { Cookie: await cookieFor(tutti), 'X-Tutti-Background': '1' };
    const answer = await fetch(`${tutti.url}/api/tools/${path}`, {
      method: 'POST',
      body: JSON.stringify(args),
      headers,
    });
    const text = await answer.text();
    if (!answer.ok || text.includes('"degraded"')) throw new Error(`${path}: ${text}`);
  };

const metrics = [
  'generate-burndown',
  'generate-cumulative-flow',
  'calculate-velocity',
  'forecast-completion',
  'predict-risk',
];
const get =
  (path: string): Read =>
  (tutti) =>
    tutti.get(path);

const ALL = { limit: 1_000 };
const THIS_WEEK = { startDate: daysAgo(6), endDate: daysAgo(0) };

const PAGES: Record<string, Read[]> = {
  Overview: [
    get('/api/events?latest=true&limit=500'),
    tool('scrum-board/list-my-work', { limit: 15 }),
    tool('scrum-board/list-sprints', { limit: 1 }),
    tool('scrum-board/sprint-board', { limit: 1 }),
    tool('agile-metrics/predict-risk'),
    tool('standup-notes/list-blockers'),
    tool('project-economics/forecast-budget'),
  ],
  Inbox: [tool('inbox/list-inbox', { limit: 50 }), tool('inbox/count-inbox')],
  Agents: [
    tool('agent-runs/list-runs', { stage: 'live', ...ALL }),
    tool('agent-runs/list-runs', { stage: 'past', withWork: true }),
    tool('agent-runs/list-questions', ALL),
    tool('agent-runs/list-agents'),
  ],
  Backlog: [
    tool('scrum-board/get-backlog', { includeSprints: true, ...ALL }),
    tool('time-tracking/get-capacity', THIS_WEEK),
  ],
  List: [tool('scrum-board/search-tasks', { unfinished: true, ...ALL })],
  Epics: [tool('scrum-board/list-epics', ALL)],
  Standup: [
    tool('standup-notes/draft-standup', { userId: 'dev1' }),
    tool('standup-notes/generate-status-report', { includeSprintData: true }),
  ],
  Retro: [tool('retrospective-manager/list-retros', ALL), tool('retrospective-manager/detect-patterns')],
  Reports: [tool('project-economics/get-report', { ...THIS_WEEK, groupBy: 'project', thenBy: 'person' })],
  Budget: [
    ...['cost-per-sprint', 'cost-per-feature', 'cost-per-task', 'list-costs'].map((name) =>
      tool(`project-economics/${name}`, { limit: 8 }),
    ),
    tool('agent-runs/count-runs'),
  ],
  Billing: [
    tool('project-economics/list-statements', { limit: 15 }),
    tool('project-economics/list-work-marks', { limit: 8 }),
  ],
  Statement: [tool('project-economics/get-client-statement', THIS_WEEK)],
  Trash: [tool('scrum-board/list-deleted-items'), tool('time-tracking/list-time-entries', { deleted: true })],
  Board: [tool('scrum-board/sprint-board', { limit: 1_000 })],
  'Week grid': [
    tool('time-tracking/get-timesheet', {
      userId: 'dev1',
      startDate: daysAgo(6),
      endDate: daysAgo(0),
      limit: 1_000,
    }),
  ],
  'Budget status': [tool('project-economics/get-budget-status')],
  Portfolio: [tool('project-economics/get-portfolio', THIS_WEEK)],
  Metrics: [
    ...metrics.map((name) => tool(`agile-metrics/${name}`)),
    tool('agile-metrics/calculate-cycle-time', { dateRange: { start: daysAgo(89) }, fetchTimeData: true }),
  ],
  'Event search': [
    ...['*', 'scrum:*', '*:*-completed', 'workspace:*', 'cicd:*'].map((pattern) =>
      get(`/api/events?latest=true&pattern=${pattern}`),
    ),
    get('/api/events?latest=true&pattern=scrum:task-created&about=TASK-1'),
  ],
  'Trace search': [
    'server=scrum-board',
    'tool=set-rate',
    'person=dev1',
    'client=cursor',
    'outcome=failed',
  ].map((filter) => get(`/api/traces?limit=20&${filter}`)),
};

/** What the main pages read, at 100,000 tasks, a million time entries and three million events, and at a tenth of that. */
export default async function tenYears(options: string[]): Promise<void> {
  const { page: only } = parseArgs({ args: options, options: { page: { type: 'string' } } }).values;
  const pages = Object.entries(PAGES).filter(([page]) => page === (only ?? page));
  if (pages.length === 0) throw new Error(`--page takes one of ${Object.keys(PAGES).join(', ')}.`);

  await using one = await startWithYears(1);
  await using ten = await startWithYears(10);
  for (const [page, reads] of pages) {
    const round = (tutti: RunningTutti) => async () =>
      (await timedCalls(READS, 1, () => Promise.all(reads.map((read) => read(tutti))))) / READS;
    const rounds = { 'one year': round(one), 'ten years': round(ten) };
    for (const warmUp of Object.values(rounds)) await warmUp();
    await compare(page, 'ms', rounds);
  }
}
