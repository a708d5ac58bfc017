import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { timedCalls } from '../load.ts';
import { compare, timed } from '../measure.ts';
import { COMMAND, startTutti } from '../tutti.ts';
import { buildVariant } from '../variant.ts';

const CALLS = 1_000;
const WARM_UP_ROUNDS = 4;

/** Each short cut, as the source file, the text that takes it, and what takes the plain path instead. */
const FAST_PATHS = {
  'no-skipping': ['reactions/reactor.ts', 'this.#skipTo(head)', 'false'],
  'no-session-transport': ['mcp/session-transport.ts', 'isOrdinary(request) &&', 'false &&'],
  'no-bursts': ['reactions/backlog.ts', 'burst.length < 2', 'true'],
} as const;

/** `log-time` until it is priced, from a client with a session, against builds that each lack one short cut. */
export default async function fastPaths(): Promise<void> {
  const commands = new Map([['Tutti', COMMAND]]);
  for (const [name, [file, text, plain]] of Object.entries(FAST_PATHS))
    commands.set(name, await buildVariant(name, file, text, plain));

  const contenders = await Promise.all([...commands].map(([name, command]) => start(name, command)));
  try {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) for (const { rate } of contenders) await rate(8);
    for (const inFlight of [1, 8]) {
      const rounds = contenders.map(({ name, rate }) => [name, () => rate(inFlight)] as const);
      await compare(`log-time, ${inFlight} in flight`, 'calls/s', Object.fromEntries(rounds));
    }
  } finally {
    await Promise.all(contenders.map(({ stop }) => stop()));
  }
}

async function start(name: string, command: string) {
  const tutti = await startTutti({ command });
  await tutti.call('project-economics', 'set-budget', { projectName: 'Apollo', totalBudget: 1e9 });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 60 });
  const client = new Client({ name: 'bench', version: '1' });
  const requestInit = { headers: { Authorization: `Bearer ${tutti.token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${tutti.url}/mcp`), { requestInit }));

  async function logTime(): Promise<void> {
    const entry = { activity: 'Meeting', durationMinutes: 1 };
    const { isError } = await client.callTool({ name: 'log-time', arguments: entry });
    if (isError) throw new Error('A call failed.');
  }
  const untilPriced = () => tutti.call('project-economics', 'get-budget-status');
  return {
    name,
    rate: async (inFlight: number) =>
      (1_000 * CALLS) / (await timed(() => timedCalls(CALLS, inFlight, logTime).then(untilPriced))),
    stop: () => client.close().then(tutti.stop),
  };
}
