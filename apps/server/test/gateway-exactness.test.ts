import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { connect } from './mcp-clients.ts';
import { BY_HAND, peers, startGateway, startToyOverHttp } from './peers/index.ts';
import { runTutti } from './tutti-process.ts';

const NUMBERS = '{"id":1234567890123456789,"more":[-9007199254740993,0.12345678901234567890123,1e400,7]}';

/** It speaks only revision 2026-07-28, and refuses a call that does not repeat `region` in a header. */
function regional() {
  const server = new McpServer({ name: 'regional', version: '1' });
  const inputSchema = fromJsonSchema({
    type: 'object',
    properties: { region: { type: 'string', 'x-mcp-header': 'Region' } },
  });
  server.registerTool('query', { inputSchema }, (sent) => ({ content: [], structuredContent: sent }));
  return server;
}

let tutti;
let byHand;
const handler = createMcpHandler(regional, { legacy: 'reject' });
const answer = getRequestListener((request) => handler.fetch(request), { overrideGlobalObjects: false });
const listener = createServer((request, response) => void answer(request, response));
beforeAll(async () => {
  byHand = await startToyOverHttp('0', BY_HAND);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  tutti = await startGateway({
    mcpServers: {
      piped: peers.byHand,
      json: { url: `${byHand.url}/json` },
      events: { url: `${byHand.url}/events` },
      regional: { url: `http://127.0.0.1:${listener.address().port}/mcp` },
    },
    groups: { all: ['piped', 'json', 'events'] },
  });
});
afterAll(async () => {
  await Promise.all([tutti.stop(), byHand.stop()]);
  listener.close().closeAllConnections();
});

const message = (method, params) => `{"jsonrpc":"2.0","id":1,"method":"${method}","params":${params}}`;
const INITIALIZE = message(
  'initialize',
  '{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"exact","version":"1"}}',
);

function post(path, body, headers = {}) {
  const usual = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
  return tutti.request(path, { method: 'POST', body, headers: { ...usual, ...headers } });
}

async function inSession(path, name, args, headers = {}) {
  const session = {
    'Mcp-Session-Id': (await post(path, INITIALIZE)).headers.get('mcp-session-id'),
    ...headers,
  };
  return (await post(path, message('tools/call', `{"name":"${name}","arguments":${args}}`), session)).text();
}

async function alone(path, name, args) {
  const _meta = JSON.stringify({
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'exact', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  });
  const headers = { 'MCP-Protocol-Version': '2026-07-28', 'Mcp-Method': 'tools/call', 'Mcp-Name': name };
  const body = message('tools/call', `{"name":"${name}","arguments":${args},"_meta":${_meta}}`);
  return (await post(path, body, headers)).text();
}

function expectExact(text) {
  expect(text).toContain(`"text":${JSON.stringify(NUMBERS)}`);
  expect(text).toContain(`"structuredContent":${NUMBERS}`);
}

describe('a number that a double does not hold', () => {
  it.each(['piped', 'json', 'events'])(
    'reaches the %s server and comes back, through each door',
    async (server) => {
      const wrapped = `{"server":"${server}","tool":"echo","arguments":${NUMBERS}}`;
      const rest = async () =>
        (await post(`/api/tools/${server}/echo`, NUMBERS, { 'Idempotency-Key': 'once' })).text();

      expectExact(await alone(`/mcp/${server}`, 'echo', NUMBERS));
      expectExact(await alone('/mcp', 'call-tool', wrapped));
      expectExact(await inSession('/mcp/all', `${server}__echo`, NUMBERS));
      expectExact(await inSession('/mcp', 'call-tool', wrapped, { 'MCP-Protocol-Version': '2025-06-18' }));
      expect([await rest(), await rest()]).toEqual([NUMBERS, NUMBERS]);
    },
  );

  it('passes HTTP+SSE', async () => {
    const events = (await tutti.request('/mcp/piped/sse')).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    const [path] = /\/mcp\S+/.exec((await events.read()).value);
    await post(path, INITIALIZE);
    await events.read();

    await post(path, message('tools/call', `{"name":"echo","arguments":${NUMBERS}}`));

    expectExact((await events.read()).value);
    await events.cancel();
  });

  it('passes tutti stdio and tutti call', async () => {
    const call = message('tools/call', `{"name":"echo","arguments":${NUMBERS}}`).replace(
      '"id":1,',
      '"id":2,',
    );

    const stdio = await runTutti(['stdio', 'piped', ...tutti.flags], { input: `${INITIALIZE}\n${call}\n` });
    const { stdout } = await runTutti(['call', 'json', 'echo', NUMBERS, ...tutti.flags]);

    expectExact(stdio.stdout);
    expect(stdout.replaceAll(/\s/g, '')).toBe(NUMBERS);
  });

  it('is a plain number to a built-in tool', async () => {
    const text = await alone('/mcp', 'log-cost', '{"category":"Licence","amount":0.10000000000000001}');

    expect(text).toContain('"amount":0.1,');
  });

  it("goes from a workflow's step on an outside server to the next, and into a task", async () => {
    const flow = (tool, args) => tutti.call('workflow-orchestrator', tool, args);
    const steps = [
      { server: 'piped', tool: 'ticket' },
      { server: 'json', tool: 'echo', arguments: { id: '{{steps.0.result.id}}' } },
      { server: 'scrum-board', tool: 'create-task', arguments: { title: 'Ticket {{steps.1.result.id}}' } },
    ];
    await flow('create-workflow', { name: 'Relay', steps });

    await flow('trigger-workflow', { workflowId: 1 });

    await vi.waitFor(
      async () => expect(await flow('get-workflow-run', { runId: 1 })).toMatchObject({ status: 'completed' }),
      15_000,
    );
    expect(await tutti.call('scrum-board', 'get-backlog')).toMatchObject({
      tasks: [{ title: 'Ticket 1234567890123456789' }],
    });
  });
});

it.each(['http-2025', 'http-2026'])(
  'gives %s whole lists from a lax server, and only a faulty item is lost',
  async (door) => {
    const client = await connect(tutti, door, { endpoint: 'piped' });
    const namesOf = (items) => items.map(({ name }) => name);

    const { tools } = await client.listTools();

    expect(namesOf(tools)).toEqual(['echo', 'untyped', 'bare', 'ticket']);
    expect(tools[1].inputSchema).toEqual({ type: 'object', properties: { a: { type: 'string' } } });
    expect(namesOf((await client.listPrompts()).prompts)).toEqual(['one', 'two']);
    expect(namesOf((await client.listResources()).resources)).toEqual(['only']);
    expect(await tutti.stateOf('piped')).toMatchObject({ status: 'running', toolCount: 4 });
    expect(await tutti.outputOf('piped')).toContainEqual(expect.stringContaining('It has no name.'));
  },
);

it('repeats an argument in the header that its schema names, on any connection', async () => {
  const asking = await connect(tutti, 'http-2025', {
    endpoint: 'regional',
    capabilities: { elicitation: {} },
  });
  const sent = { region: 'Zürich' };

  expect(await tutti.call('regional', 'query', sent)).toEqual(sent);
  expect(await asking.callTool({ name: 'query', arguments: sent })).toMatchObject({
    structuredContent: sent,
  });
});
