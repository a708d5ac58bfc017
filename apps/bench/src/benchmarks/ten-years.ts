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

const PAGES: Record<string, Read[]> = {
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
  Portfolio: [tool('project-economics/get-portfolio', { startDate: daysAgo(6), endDate: daysAgo(0) })],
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
