import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import { COMMAND, cleanEnv } from './tutti-process.ts';

const newest = (name, capabilities) =>
  new Client({ name, version: '1' }, { capabilities, versionNegotiation: { mode: 'auto' } });
const older = (name, capabilities) => new OldClient({ name, version: '1' }, { capabilities });

const http =
  (Transport, suffix = '') =>
  ({ url, token, headers }, endpoint) =>
    new Transport(new URL(`${url}/mcp${endpoint && `/${endpoint}`}${suffix}`), {
      requestInit: { headers: { Authorization: `Bearer ${token}`, ...headers } },
    });

const stdio =
  (Transport) =>
  ({ flags, env }, endpoint) =>
    new Transport({
      command: process.execPath,
      args: [COMMAND, 'stdio', endpoint, ...flags],
      env: { ...cleanEnv, ...env },
    });

/** Every way in. The older revisions use the first version of the SDK, as an independent client. */
export const DOORS = {
  'http-2026': [newest, http(StreamableHTTPClientTransport)],
  'http-2025': [older, http(OldHttp)],
  'sse-2024': [older, http(SSEClientTransport, '/sse')],
  'stdio-2026': [newest, stdio(StdioClientTransport)],
  'stdio-2025': [older, stdio(OldStdio)],
};

export async function connect(tutti, door, { endpoint = 'workspace', name = door, capabilities = {} } = {}) {
  const [makeClient, makeTransport] = DOORS[door];
  const client = makeClient(name, capabilities);
  await client.connect(makeTransport(tutti, endpoint));
  onTestFinished(() => client.close());
  return client;
}
