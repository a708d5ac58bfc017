import { join } from 'node:path';
import { openSqliteFile } from '@tutti/store/sqlite-file';
import { compare, timed } from '../measure.ts';
import { type RunningTutti, startTutti } from '../tutti.ts';

const READS = 200;
const traceOf = (seq: number) => seq.toString(16).padStart(32, '0');

/** Copies the one event and span of a real call, each time into a trace of its own. */
async function withHistory(size: number): Promise<RunningTutti> {
  // It subscribes to everything, and would still be reading the log during the measurement.
  const tutti = await startTutti({ args: ['--without', 'workflow-orchestrator'] });
  await tutti.call('workspace', 'add-person', { userId: 'ada', name: 'Ada' });
  await tutti.kill();

  const db = openSqliteFile(join(tutti.dataDir, 'tutti.db'));
  const traceId = "printf('%032x', n)";
  for (const [table, columns] of [
    ['events', 'name, at'],
    ['spans', 'server, kind, name, actorId, failed, microseconds, startedAt'],
  ]) {
    db.exec(`
      with recursive numbers(n) as (select 2 union all select n + 1 from numbers where n < ${size}),
        first as materialized (select * from ${table} where seq = 1)
      insert into ${table} (seq, traceId, body, ${columns})
      select n, ${traceId}, json_set(body, '$.seq', n, '$.traceId', ${traceId}), ${columns} from numbers, first;
      update counters set value = ${size} where name = '${table}'`);
  }
  db.close();
  await tutti.restart();
  return tutti;
}

/** Whether opening a trace and jumping on the timeline stay as quick as the log grows. */
export default async function history(): Promise<void> {
  await using small = await withHistory(100_000);
  await using large = await withHistory(1_000_000);

  for (const [title, pathAt] of [
    ['Opening a trace', (seq: number) => `/api/traces/${traceOf(seq)}`],
    ['A jump on the timeline', (seq: number) => `/api/spans?after=${seq}&limit=500`],
  ] as const) {
    const round = (tutti: RunningTutti, size: number) => async () => {
      const places = Array.from({ length: READS }, () => 2 + Math.floor(Math.random() * (size - 1_000)));
      const ms = await timed(async () => {
        for (const seq of places) await tutti.get(pathAt(seq));
      });
      return ms / READS;
    };
    await compare(title, 'ms', {
      '100,000 events': round(small, 100_000),
      '1,000,000 events': round(large, 1_000_000),
    });
  }
}
