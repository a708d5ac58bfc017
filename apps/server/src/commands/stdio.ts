import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { createMcpSession, endpointFor } from '@tutti/mcp';
import { writeExactNumbers } from '../mcp/exact-numbers.ts';
import { limitStdio } from '../mcp/limit-stdio.ts';
import { accessLost, localCaller, openWorkspace, type WorkspaceOptions } from '../setup/workspace.ts';
import { version } from '../version.ts';
import { stopRequested } from './signals.ts';

export async function stdio(name: string | undefined, options: WorkspaceOptions): Promise<void> {
  await using workspace = await openWorkspace(options);
  const { suite, log } = workspace;
  const caller = await localCaller(suite, 'mcp');
  const door = {
    suite,
    endpoint: endpointFor(suite.registry.seenBy(caller), name),
    caller,
    version,
  };

  writeExactNumbers(process.stdout);
  // The SDK drops its pending answers when its input ends. This input ends only once they are out.
  const input = process.stdin.pipe(limitStdio(process.stdout, door), { end: false });
  const connection = serveStdio(({ era }) => createMcpSession(door, era), {
    transport: new StdioServerTransport(input, process.stdout, { maxBufferSize: Infinity }),
    onerror: (err) => log.warn({ err }, 'An MCP message was not understood'),
  });

  const reason = await Promise.race([
    finished(process.stdin),
    stopRequested(),
    accessLost(suite, door.caller),
  ]);
  suite.isWindingDown = true;
  await nextTurn();
  await suite.settle();
  await connection.close();
  process.stdin.destroy();
  if (reason instanceof Error) throw reason;
}
