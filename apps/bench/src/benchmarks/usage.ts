import { join } from 'node:path';
import { z } from 'zod';
import { post, timedCalls } from '../load.ts';
import { compare } from '../measure.ts';
import { baseline, startProgram } from '../programs.ts';
import { createFolder, startTutti } from '../tutti.ts';

const CLIENTS = 8;
const RECORDS = 4_000;

const Key = z.object({ id: z.string(), key: z.string() });
const Runs = z.object({ runs: z.array(z.object({ requests: z.int() })) });

let made = 0;

function batchOf(size: number, session: string, hasCost: boolean) {
  const logRecords = Array.from({ length: size }, () => {
    const attributes = {
      'event.name': 'api_request',
      'event.timestamp': new Date().toISOString(),
      'session.id': session,
      request_id: `req_${++made}`,
      model: 'claude-sonnet-4-5',
      input_tokens: 1_000,
      cache_read_tokens: 20_000,
      output_tokens: 500,
      ...(hasCost && { cost_usd: 0.0165 }),
    };
    return {
      attributes: Object.entries(attributes).map(([key, value]) => ({
        key,
        value: { stringValue: String(value) },
      })),
    };
  });
  return { resourceLogs: [{ scopeLogs: [{ logRecords }] }] };
}

/** Eight clients, each with a task and under a limit, send usage. Every record is new, and is booked to a budget. */
export default async function usage(): Promise<void> {
  await using folder = await createFolder();
  await using bare = await startProgram(baseline('insert-batches'), join(folder.path, 'bare.db'));
  await using tutti = await startTutti();
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 1_000_000 });
  await tutti.call('project-economics', 'set-dollar-rate', { projectName: 'Apollo', perDollar: 0.9 });
  const { id: keyId, key } = Key.parse(
    await tutti.call('workspace', 'create-api-key', { name: 'Coder', kind: 'agent' }),
  );
  await tutti.call('agent-runs', 'set-agent-limit', { keyId, period: 'day', maxUsd: 1_000_000 });
  const headers = { Authorization: `Bearer ${key}` };
  for (let client = 0; client < CLIENTS; client++) {
    await tutti.call('scrum-board', 'create-task', { title: `Task ${client}` });
    await post(
      `${tutti.url}/api/tools/scrum-board/claim-task`,
      {},
      { ...headers, 'X-Tutti-Run': `session ${client}` },
    );
  }

  let sent = 0;
  const round = (url: string, size: number, hasCost: boolean) => async () => {
    const batches = Array.from({ length: RECORDS / size }, (_, n) =>
      batchOf(size, `session ${n % CLIENTS}`, hasCost),
    );
    const ms = await timedCalls(batches.length, CLIENTS, () =>
      post(`${url}/otlp/v1/logs`, batches.pop(), headers),
    );
    if (url === tutti.url) sent += RECORDS;
    return (1_000 * RECORDS) / ms;
  };
  await round(tutti.url, 100, false)();
  for (const size of [100, 10]) {
    await compare(`Usage in batches of ${size}, ${CLIENTS} in flight`, 'records/s', {
      bare: round(bare.url, size, true),
      "Tutti, with the client's cost": round(tutti.url, size, true),
      'Tutti, pricing each': round(tutti.url, size, false),
    });
  }

  const { runs } = Runs.parse(await tutti.call('agent-runs', 'list-runs'));
  const counted = runs.reduce((sum, { requests }) => sum + requests, 0);
  if (counted !== sent) throw new Error(`${sent} records were sent, and ${counted} counted.`);
}
