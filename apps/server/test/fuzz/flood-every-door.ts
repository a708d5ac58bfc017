import fc from 'fast-check';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { AWKWARD_TEXTS, argumentsFor } from './arguments.ts';
import { fill, findRoutes } from './routes.ts';

const { TUTTI_FUZZ_SEED = '1', TUTTI_FUZZ_ROUNDS = '1' } = process.env;

const lists = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const objects = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const many = (count, item) => `[${Array(count).fill(item).join()}]`;
const wide = (count) => `{${Array.from({ length: count }, (_, n) => `"f${n}":1`).join()}}`;
const text = (length, unit = 'x') => JSON.stringify(unit.repeat(length / unit.length));

// All are JSON as text, since some are too deep to stringify.
const PAST_THE_DOOR = [lists(5_000), objects(5_000), many(300_000, 1), `{${text(70_000)}:1}`];
const HUGE = [text(9_000_000), text(11_000_000), many(3_000_000, '{}'), lists(4_000_000), wide(100_000)];
const ODD = ['"\\u0000"', '"\\ud800"', '1e999', '-0', 'null', '{"__proto__":{"a":1}}', '{"toString":1}'];
/** These get as far as the tool's own checks. */
const WITHIN = [
  text(120_000),
  text(20_000, '(['),
  text(20_000, 'a '),
  many(5_000, '"a"'),
  many(5_000, '{}'),
  wide(2_000),
  lists(60),
  objects(60),
  ...ODD,
];
const IN_A_URL = [
  ...AWKWARD_TEXTS.map((odd) => new URLSearchParams({ a: odd }).toString().slice(2)),
  '%',
  '%ff',
  'x'.repeat(8_000),
  `${'{?,?}'.repeat(30)}!`,
];

/** `json` with each of its `"@"` replaced. */
const withValue = (json, value) => JSON.stringify(json).replaceAll('"@"', () => value);

const MCP_HEADERS = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
const CLIENT = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'flood', version: '1' },
};
const MCP_REQUESTS = [
  ['initialize', { ...CLIENT, clientInfo: { name: '@', version: '1' } }],
  ['initialize', { ...CLIENT, capabilities: { experimental: { a: '@' } } }],
  ['tools/call', { name: '@' }],
  ['tools/call', { name: 'list-projects', arguments: '@' }],
  ['tools/call', { name: 'list-projects', _meta: { traceparent: '@', progressToken: '@' } }],
  ['tools/call', { name: 'find-tools', arguments: { query: '@' } }],
  ['tools/call', { name: 'call-tool', arguments: { tool: '@' } }],
  ['tools/call', { name: 'call-tool', arguments: { tool: 'list-projects', arguments: '@' } }],
  ['tools/list', { cursor: '@' }],
  ['resources/read', { uri: '@' }],
  ['resources/subscribe', { uri: '@' }],
  ['prompts/get', { name: '@', arguments: { projectName: '@' } }],
  [
    'completion/complete',
    { ref: { type: 'ref/prompt', name: '@' }, argument: { name: 'projectName', value: '@' } },
  ],
  ['logging/setLevel', { level: '@' }],
  ['@', '@'],
];

/** Sends oversized, deep and odd values to every field of every tool, every route, MCP and the stream. */
export async function floodEveryDoor({ tutti, tools, url }) {
  let seed = Number(TUTTI_FUZZ_SEED) * 100_000;
  const sample = (arbitrary, count) =>
    fc.sample(arbitrary, { seed: seed++, numRuns: count * Number(TUTTI_FUZZ_ROUNDS) });
  const some = (values: string[], count): string[] => sample(fc.noBias(fc.constantFrom(...values)), count);

  const faults = [];
  async function send(method, path, body, headers = { 'Content-Type': 'application/json' }) {
    const response = await tutti.request(path, { method, body, headers });
    const answer = await response.text();
    if (response.status >= 500 || /fault in Tutti|call stack/.test(answer))
      faults.push(
        `${method} ${path.slice(0, 99)} ${body?.slice(0, 200)}: ${response.status} ${answer.slice(0, 300)}`,
      );
    return response;
  }

  for (const { server, name, inputSchema } of tools) {
    const path = `/api/tools/${server}/${name}`;
    for (const value of some(PAST_THE_DOOR, 1)) await send('POST', path, withValue({ a: '@' }, value));
    for (const field of Object.keys(inputSchema.properties)) {
      const others = sample(argumentsFor(inputSchema, { url }), 1);
      for (const [round, value] of some(WITHIN, 1).entries())
        await send('POST', path, withValue({ ...others[round], [field]: '@' }, value));
    }
  }

  const routes = await findRoutes(tutti);
  expect(routes).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ path: '/api/events', parameters: expect.arrayContaining(['pattern']) }),
      expect.objectContaining({ path: '/api/assistant/messages', fields: expect.arrayContaining(['text']) }),
    ]),
  );
  for (const { method, path, parameters, fields } of routes) {
    const body = method === 'GET' ? undefined : '{}';
    for (const [, name] of path.matchAll(/:(\w+)/g))
      for (const odd of ['%00', ...some(IN_A_URL, 4)]) await send(method, fill(path, { [name]: odd }), body);
    for (const name of parameters)
      for (const odd of ['%00', ...some(IN_A_URL, 4)])
        await send(method, `${fill(path)}?${name}=${odd}`, body);
    if (!body) continue;
    for (const value of [...some(HUGE, 1), ...PAST_THE_DOOR, ...some(WITHIN, 2)])
      await send(method, fill(path), value);
    for (const field of fields)
      for (const value of some(WITHIN, 2))
        await send(
          method,
          fill(path),
          withValue({ ...Object.fromEntries(fields.map((name) => [name, 'a'])), [field]: '@' }, value),
        );
  }

  const rpc = (method, params) => ({ jsonrpc: '2.0', id: 1, method, params });
  const opened = await send('POST', '/mcp', JSON.stringify(rpc('initialize', CLIENT)), MCP_HEADERS);
  const session = {
    'Mcp-Session-Id': opened.headers.get('Mcp-Session-Id'),
    'MCP-Protocol-Version': CLIENT.protocolVersion,
  };
  for (const [method, params] of MCP_REQUESTS) {
    for (const value of [...some(HUGE, 1), ...some(PAST_THE_DOOR, 1), ...some(WITHIN, 4)]) {
      const body = withValue(rpc(method, params), value);
      for (const headers of [MCP_HEADERS, { ...MCP_HEADERS, ...session }])
        await send('POST', '/mcp', body, headers);
    }
  }

  for (const name of ['after', 'pattern', 'spans', 'light']) {
    for (const odd of ['%00', ...some(IN_A_URL, 4)]) {
      const socket = new WebSocket(`${tutti.url}/ws?${name}=${odd}`, {
        headers: { Authorization: `Bearer ${tutti.token}` },
      });
      const ending = await new Promise<string>((resolve) =>
        socket.on('open', () => resolve('open')).on('error', ({ message }) => resolve(message)),
      );
      socket.terminate();
      if (!/^open$|response: 4/.test(ending)) faults.push(`/ws ${name}=${odd.slice(0, 99)}: ${ending}`);
    }
  }

  expect(faults).toEqual([]);
  expect(await tutti.call('workspace', 'list-parked-events')).toMatchObject({ parked: [] });
}
