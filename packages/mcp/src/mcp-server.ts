import { Server } from '@modelcontextprotocol/server';
import { serveCompletion } from './completion.ts';
import { Connection } from './connection.ts';
import type { McpDoor } from './door.ts';
import { sendNotices } from './notices.ts';
import { soleOutside } from './passthrough.ts';
import { servePrompts } from './prompts.ts';
import { serveResources } from './resources.ts';
import { serveTools } from './tools.ts';

/** The same at every door, since an outside server may be down, or change, while a client is connected. */
const capabilities = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { subscribe: true, listChanged: true },
  completions: {},
  logging: {},
};

/** An MCP server for one request. */
export function createMcpServer(door: McpDoor): Server {
  return receive(door, { lasting: false }).server;
}

/** An MCP server for a connection that lasts, and so can be told of changes. */
export function createMcpSession(door: McpDoor, era: 'legacy' | 'modern' = 'legacy'): Server {
  const connection = receive(door, { lasting: true });
  const stopNotices = sendNotices(connection, era);
  connection.server.onclose = () => {
    stopNotices();
    for (const server of door.suite.registry.outside.list()) server.release(connection.party());
  };
  return connection.server;
}

/**
 * It is the SDK's low-level server over the suite's own tables, because the high-level one builds
 * every schema anew, at thirty times the cost of a call.
 */
function receive(door: McpDoor, kind: { lasting: boolean }): Connection {
  const { endpoint, version } = door;
  const instructions =
    soleOutside(door)?.about.instructions ??
    endpoint.instructions ??
    endpoint.servers.map(({ name, description }) => `${name}: ${description}`).join('\n');
  const server = new Server({ name: endpoint.name, version }, { capabilities, instructions });

  const connection = new Connection(server, door, kind);
  serveTools(connection);
  serveResources(connection);
  servePrompts(connection);
  serveCompletion(connection);
  server.setRequestHandler('logging/setLevel', ({ params }) => {
    connection.logLevel = params.level;
    return {};
  });
  return connection;
}
