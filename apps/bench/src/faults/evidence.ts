import { Envelope, Span } from '@tutti/events';
import { z } from 'zod';
import type { Node } from './processes.ts';
import { type Job, TERMS, type Write } from './terms.ts';
import { until } from './until.ts';
import type { Sighting } from './watcher.ts';

/** What a workspace holds, as its API tells it. */
export interface Contents {
  /** Every time entry, cost and task, in the terms of the write that should have made it. */
  rows: Write[];
  totals: { minutes: number; spentCents: number };
  runs: z.infer<typeof Run>[];
  agentsSpentCents: number;
  events: Envelope[];
  reactions: Pick<Span, 'server' | 'eventId'>[];
}

export interface Evidence extends Contents {
  answered: Write[];
  jobs: Job[];
  /** What each watcher saw. */
  sightings: Sighting[][];
  /** What the database's own integrity check found. */
  corruption: string[];
  /** Refusals, changed answers, and processes that ended by themselves. */
  complaints: string[];
}

const Events = z.object({ events: z.array(Envelope), head: z.int() });
const Spans = z.object({ spans: z.array(Span) });
const Health = z.object({ servers: z.array(z.object({ behind: z.int() })) });
const Page = z.looseObject({ nextCursor: z.string().nullable() });
const Entry = z.object({ id: z.string(), description: z.string(), durationMinutes: z.number() });
const Cost = z.object({ id: z.string(), description: z.string(), amount: z.number() });
const Task = z.object({ id: z.string(), title: z.string() });
const Run = z.object({
  status: z.string(),
  summary: z.string().nullable(),
  taskIds: z.array(z.string()),
  costUsd: z.number().nullable(),
});
const Budget = z.object({ totalSpent: z.number() });

export const cents = (amount: number) => Math.round(amount * 100);

/** Waits until every reaction and workflow has run. */
export function settled(node: Node): Promise<void> {
  return until('the reactions and workflows are done', async () => {
    const { servers } = Health.parse(await node.request('/api/health'));
    if (servers.some(({ behind }) => behind > 0)) return false;
    const list = await node.call('workflow-orchestrator', 'list-workflow-runs', {
      status: 'running',
      limit: 1,
    });
    return z.object({ runs: z.array(z.unknown()) }).parse(list).runs.length === 0;
  });
}

export async function readContents(node: Node): Promise<Contents> {
  const entries = await listAll(node, ['time-tracking', 'get-timesheet'], 'entries', Entry);
  const costs = await listAll(node, ['project-economics', 'list-costs'], 'costs', Cost);
  const tasks = await listAll(node, ['scrum-board', 'search-tasks'], 'tasks', Task);
  const sheet = await node.call('time-tracking', 'get-timesheet', { limit: 1 });
  const spentIn = async (projectName: string) =>
    cents(
      Budget.parse(await node.call('project-economics', 'get-budget-status', { projectName })).totalSpent,
    );

  const events = await readLog(
    async (query) => Events.parse(await node.request(`/api/events?${query}`)).events,
  );
  const spans = await readLog(async (query) => Spans.parse(await node.request(`/api/spans?${query}`)).spans);

  return {
    rows: [
      ...entries.map(
        ({ id, description, durationMinutes }): Write => ({
          id,
          key: description,
          kind: 'time',
          size: durationMinutes,
        }),
      ),
      ...costs.map(
        ({ id, description, amount }): Write => ({ id, key: description, kind: 'cost', size: cents(amount) }),
      ),
      ...tasks.map(({ id, title }): Write => ({ id, key: title, kind: 'task', size: 0 })),
    ],
    totals: {
      minutes: z.object({ totalMinutes: z.number() }).parse(sheet).totalMinutes,
      spentCents: await spentIn(TERMS.project),
    },
    runs: await listAll(node, ['agent-runs', 'list-runs'], 'runs', Run, {}),
    agentsSpentCents: await spentIn(TERMS.agentsProject),
    events,
    reactions: spans.filter(({ kind, error }) => kind === 'reaction' && error === null),
  };
}

async function readLog<Item extends { seq: number }>(
  read: (query: string) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (;;) {
    const page = await read(`after=${items.at(-1)?.seq ?? 0}&limit=1000`);
    if (page.length === 0) return items;
    items.push(...page);
  }
}

async function listAll<Item>(
  node: Node,
  [server, tool]: [string, string],
  field: string,
  shape: z.ZodType<Item>,
  filter: object = { projectName: TERMS.project },
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = Page.parse(await node.call(server, tool, { ...filter, limit: 1_000, cursor }));
    items.push(...z.array(shape).parse(page[field]));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
