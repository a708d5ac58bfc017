import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { Server } from '@modelcontextprotocol/server';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SessionTransport } from './session-transport.ts';

const REVISION = '2025-11-25';
const BOTH = 'application/json, text/event-stream';

/** A session with a server whose one tool does as its arguments say. */
async function openSession(Transport) {
  const server = new Server({ name: 'scripted', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/call', async ({ params: { arguments: script } }, { mcpReq }) => {
    for (const [progress, step] of script.steps.entries()) {
      if (step === 'wait') await sleep(2);
      else await mcpReq.notify({ method: 'notifications/progress', params: { progress, progressToken: 1 } });
    }
    if (script.fails) throw new Error(script.text);
    return { content: [{ type: 'text', text: script.text }] };
  });
  const transport = new Transport({ sessionIdGenerator: () => 'session' });
  await server.connect(transport);
  const handle = (transport.handle ?? transport.handleRequest).bind(transport);
  const http = createServer(
    (request, response) => void json(request).then((body) => handle(request, response, body)),
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');

  /** The status, and the messages in a body of either kind. */
  async function send(message, headers) {
    const answer = await fetch(`http://127.0.0.1:${http.address().port}`, {
      method: 'POST',
      body: JSON.stringify({ jsonrpc: '2.0', ...message }),
      headers: { Accept: BOTH, 'Content-Type': 'application/json', ...headers },
    });
    const text = await answer.text();
    const isStream = answer.headers.get('Content-Type')?.startsWith('text/event-stream');
    const bodies = isStream
      ? text.split('\n').flatMap((line) => /^data: (.+)/s.exec(line)?.[1] ?? [])
      : [text];
    return { status: answer.status, messages: bodies.filter(Boolean).map((body) => JSON.parse(body)) };
  }

  const params = { protocolVersion: REVISION, capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  await send({ id: 0, method: 'initialize', params });
  return {
    send: (message, headers) => send(message, { 'Mcp-Session-Id': 'session', ...headers }),
    async [Symbol.asyncDispose]() {
      await server.close();
      http.close().closeAllConnections();
    },
  };
}

const mostly = (usual, ...odd) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(usual) }, fc.constantFrom(...odd));

const request = fc.record({
  method: mostly('tools/call', 'ping', 'tools/unknown'),
  id: mostly('number', 'text', 'none'),
  name: mostly('scripted', 7),
  arguments: fc.record({
    steps: fc.array(fc.constantFrom('progress', 'wait'), { maxLength: 3 }),
    fails: mostly(false, true),
    text: fc.string({ unit: fc.constantFrom('a', '\n', '\r', '"', 'é', '🎻', '\u2028', 'data: ') }),
  }),
  headers: fc.record({
    Accept: mostly(BOTH, 'application/json', 'text/event-stream', '*/*'),
    'Content-Type': mostly(
      'application/json',
      'application/json; charset=utf-8',
      'application/jsonl',
      'text/plain',
    ),
    'MCP-Protocol-Version': mostly(REVISION, '2025-03-26', '1999-01-01', '2026-07-28'),
  }),
});

it("gives calls at once the statuses and messages that the SDK's own transport gives", async () => {
  await using quick = await openSession(SessionTransport);
  await using plain = await openSession(NodeStreamableHTTPServerTransport);
  let sent = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 4 }), async (requests) => {
      const numbered = requests.map(({ method, id, headers, ...params }) => [
        { method, params, id: { number: ++sent, text: `call-${sent}` }[id] },
        headers,
      ]);
      const through = ({ send }) => Promise.all(numbered.map((each) => send(...each)));

      expect(await through(quick)).toEqual(await through(plain));
    }),
    { numRuns: 120 },
  );
});
