// An outside server with no SDK, as other languages' servers are: its numbers are exact, and its lists are lax.
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const plain = (name) => ({ name, inputSchema: { type: 'object' } });
const FIRST = [
  { name: 'echo', inputSchema: { type: 'object', properties: { id: { type: 'integer' } } } },
  {
    name: 'untyped',
    description: null,
    inputSchema: { properties: { a: { type: 'string' } }, required: null },
  },
  { name: 'bare', outputSchema: { properties: {} } },
  { description: 'It has no name.' },
];

/** What "" means as a cursor: more, or the end, after which a list begins again or is refused. */
const RESULTS = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {}, prompts: {}, resources: {} },
    serverInfo: { name: 'by-hand', version: '1' },
  }),
  ping: () => ({}),
  'tools/list': ({ cursor }) =>
    cursor === '' ? { tools: [plain('ticket')], nextCursor: null } : { tools: FIRST, nextCursor: '' },
  'prompts/list': ({ cursor }) =>
    cursor ? { prompts: [{ name: 'two' }], nextCursor: '' } : { prompts: [{ name: 'one' }], nextCursor: '2' },
  'resources/list': ({ cursor }) =>
    cursor === undefined && { resources: [{ name: 'only', uri: 'notes://1' }], nextCursor: '' },
};

function answerTo(line) {
  const { id, method, params = {} } = JSON.parse(line);
  if (id === undefined) return undefined;
  if (method === 'tools/call') {
    const [, sent] =
      params.name === 'ticket' ? ['', '{"id":1234567890123456789}'] : /"arguments":(\{[^}]*\})/.exec(line);
    const content = JSON.stringify([{ type: 'text', text: sent }]);
    return `{"jsonrpc":"2.0","id":${id},"result":{"content":${content},"structuredContent":${sent}}}`;
  }
  const result = RESULTS[method]?.(params);
  return JSON.stringify({
    jsonrpc: '2.0',
    id,
    ...(result ? { result } : { error: { code: -32602, message: 'No.' } }),
  });
}

if (process.env.PORT) {
  const server = createServer((request, response) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    void text(request).then((line) => {
      const answer = answerTo(line);
      if (!answer) return response.writeHead(202).end();
      if (request.url === '/json') return response.setHeader('content-type', 'application/json').end(answer);
      const event = answer.replace('"structuredContent":', '$&\r\ndata: ');
      return response.setHeader('content-type', 'text/event-stream').end(`data: ${event}\r\n\r\n`);
    });
  }).listen(process.env.PORT, '127.0.0.1', () => process.stdout.write(`${server.address().port}\n`));
} else {
  for await (const line of createInterface(process.stdin))
    if (answerTo(line)) process.stdout.write(`${answerTo(line)}\n`);
}
