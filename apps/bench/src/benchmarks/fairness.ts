import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { max, quantile } from 'simple-statistics';
import { startPostgres } from '../../../../scripts/postgres.js';
import { HEAVY_CALLERS } from '../fairness/heavy-callers.ts';
import { openWorkspace, type Workspace } from '../fairness/workspace.ts';
import { figure, print, timed } from '../measure.ts';
import { daysAgo } from '../years.ts';

const EVERY_MS = 25;
const IDLE_MS = 4_000;
const TARGET = { ratio: 3, longestMs: 1_000 };

type Latencies = Record<'board' | 'log-time', number[]>;

/** Ada reads her board and logs time in turn. Each call goes out when it is due, and is timed from then, so a stall counts for all that it delays. */
async function probe({ ada, taskId }: Workspace, during: Promise<unknown>): Promise<Latencies> {
  const latencies: Latencies = { board: [], 'log-time': [] };
  const calls: Promise<unknown>[] = [];
  const ended = during.then(() => true);
  for (
    let due = performance.now();
    !(await Promise.race([ended, sleep(due - performance.now(), false)]));
    due += EVERY_MS
  ) {
    const since = Math.min(due, performance.now());
    const isRead = calls.length % 2 === 0;
    const call = isRead
      ? ada('scrum-board/sprint-board', { projectName: 'Blog', limit: 100 })
      : ada('time-tracking/log-time', { taskId, durationMinutes: 1, date: daysAgo(calls.length % 365) });
    calls.push(call.then(() => latencies[isRead ? 'board' : 'log-time'].push(performance.now() - since)));
  }
  await Promise.all(calls);
  return latencies;
}

function report(idle: Latencies, busy: Latencies): void {
  for (const name of ['board', 'log-time'] as const) {
    const [p95, longest] = [quantile(busy[name], 0.95), max(busy[name])];
    const baseline = quantile(idle[name], 0.95);
    const ratio = p95 / baseline;
    const verdict = ratio > TARGET.ratio || longest > TARGET.longestMs ? '  missed' : '';
    print(
      `    ${name.padEnd(8)}  p95 ${figure(p95).padStart(6)} ms, idle ${figure(baseline).padStart(5)} ms  × ${ratio.toFixed(2)}  longest ${figure(longest)} ms${verdict}`,
    );
  }
}

/** Another person's latency while one caller is heavy, against their own when no one is. */
export default async function fairness(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      database: { type: 'string', multiple: true, default: ['sqlite', 'postgres'] },
      scale: { type: 'string', multiple: true, default: ['1', '10'] },
      case: { type: 'string', multiple: true, default: Object.keys(HEAVY_CALLERS) },
      /** Ada leaves after this long, and the heavy work then ends at full speed. */
      seconds: { type: 'string', default: '3600' },
    },
  });
  const unknown =
    values.case.find((name) => !(name in HEAVY_CALLERS)) ??
    values.database.find((name) => name !== 'sqlite' && name !== 'postgres');
  if (unknown)
    throw new Error(
      `There is no ${unknown}. The databases are sqlite and postgres, and the cases ${Object.keys(HEAVY_CALLERS).join(', ')}.`,
    );
  const callers = Object.entries(HEAVY_CALLERS).filter(([name]) => values.case.includes(name));

  for (const scale of values.scale.map(Number)) {
    for (const database of values.database) {
      await using postgres = database === 'postgres' ? await startPostgres({ durable: true }) : undefined;
      await using workspace = await openWorkspace(
        scale,
        postgres ? { TUTTI_DATABASE_URL: postgres.url } : {},
      );
      print(
        `\n${database}, ${figure(workspace.entries)} entries (the targets are × ${TARGET.ratio} and ${TARGET.longestMs} ms at most)`,
      );
      // To warm up.
      await probe(workspace, sleep(IDLE_MS));

      for (const [name, prepare] of callers) {
        print(`  ${name}`);
        const work = await prepare(workspace);
        const idle = await probe(workspace, sleep(IDLE_MS));
        const working = timed(work);
        const patience = sleep(Number(values.seconds) * 1_000, undefined, { ref: false });
        report(idle, await probe(workspace, Promise.race([working, patience])));
        print(`    It ran for ${figure((await working) / 1_000)} s.`);
      }
    }
  }
}
