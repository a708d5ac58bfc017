import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { mean } from 'simple-statistics';
import { startPostgres } from '../../../../scripts/postgres.js';
import { startRedis } from '../../../../scripts/redis.js';
import { post } from '../load.ts';
import { compare, print } from '../measure.ts';
import { type RunningTutti, startTutti } from '../tutti.ts';

const CLIENTS = 48;
const ROUND_MS = 3_000;
const ENTRY = { activity: 'Work', durationMinutes: 30 };

type Call = (node: RunningTutti) => Promise<unknown>;

const callOf =
  (tool: string, args: object): Call =>
  ({ url, token }) =>
    post(`${url}/api/tools/${tool}`, args, { Authorization: `Bearer ${token}` });

/** All the clients have one token, and would meet its limit. */
const prepare = (dataDir: string) =>
  writeFile(join(dataDir, 'config.jsonc'), JSON.stringify({ requestsPerMinute: 1e9 }));

/** Calls a second, from clients that are spread evenly over the nodes. The time includes what `afterwards` waits for. */
async function throughput(nodes: readonly RunningTutti[], call: Call, afterwards?: Call): Promise<number> {
  const began = performance.now();
  let calls = 0;
  const client = async (node: RunningTutti) => {
    for (; performance.now() - began < ROUND_MS; calls++) await call(node);
  };
  await Promise.all(
    nodes.flatMap((node) => Array.from({ length: CLIENTS / nodes.length }, () => client(node))),
  );
  if (afterwards) await Promise.all(nodes.map(afterwards));
  return calls / ((performance.now() - began) / 1_000);
}

async function untilPriced(node: RunningTutti): Promise<void> {
  while ('degraded' in (await node.call('project-economics', 'get-budget-status')));
}

/** Runs `work`, and notes every 20 ms how many write locks are held. */
async function watchingLocks(observer: pg.Client, held: number[], work: Promise<number>): Promise<number> {
  for (;;) {
    const figure = await Promise.race([work, sleep(20)]);
    if (figure !== undefined) return figure;
    held.push(
      (await observer.query("select from pg_locks where locktype = 'advisory' and granted")).rows.length,
    );
  }
}

/** What one PostgreSQL gives one node, three nodes, and three workspaces, beside one node on SQLite. */
export default async function sizing(): Promise<void> {
  await using postgres = await startPostgres({ durable: true });
  await using redis = await startRedis();
  const started: RunningTutti[] = [];
  const observer = new pg.Client(postgres.url);
  await observer.connect();

  async function startWorkspace(size: number, { onSqlite = false } = {}): Promise<RunningTutti[]> {
    const env = onSqlite
      ? {}
      : { TUTTI_DATABASE_URL: await postgres.createDatabase(), TUTTI_REDIS_URL: redis.url };
    const first = await startTutti({ env, prepare });
    started.push(first);
    await first.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 1e9 });
    await first.call('project-economics', 'set-rate', { hourlyRate: 90 });
    await first.call('scrum-board', 'create-task', { title: 'To be read' });
    for (let more = 1; more < size; more++) started.push(await startTutti({ env, prepare }));
    return started.slice(-size);
  }

  try {
    const layouts = [
      { name: '1 node', workspaces: 1, nodes: await startWorkspace(1) },
      { name: '3 nodes', workspaces: 1, nodes: await startWorkspace(3) },
      { name: '1 node on SQLite', workspaces: 0, nodes: await startWorkspace(1, { onSqlite: true }) },
      {
        name: '3 workspaces, a node and a database each',
        workspaces: 3,
        nodes: [await startWorkspace(1), await startWorkspace(1), await startWorkspace(1)].flat(),
      },
    ].map((layout) => ({ ...layout, held: new Array<number>() }));
    const rounds = (round: (layout: (typeof layouts)[number]) => Promise<number>) =>
      Object.fromEntries(layouts.map((layout) => [layout.name, () => round(layout)]));

    const logTime = callOf('time-tracking/log-time', ENTRY);
    await compare(
      `log-time until it is priced, ${CLIENTS} clients`,
      'calls/s',
      rounds(({ nodes, held }) => watchingLocks(observer, held, throughput(nodes, logTime, untilPriced))),
    );
    for (const { name, workspaces, held } of layouts.filter((layout) => layout.workspaces > 0))
      print(
        `  With ${name}, a write lock was held ${Math.round((100 * mean(held)) / workspaces)}% of the time.`,
      );

    const getTask = callOf('scrum-board/get-task', { taskId: 1 });
    await compare(
      `get-task, ${CLIENTS} clients`,
      'calls/s',
      rounds(({ nodes }) => throughput(nodes, getTask)),
    );
  } finally {
    await Promise.all([observer.end(), ...started.map((node) => node.stop())]);
  }
}
