// An outside server that says far too much. With PORT set it speaks HTTP: JSON at /json, and events elsewhere.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const MEGABYTE = Buffer.alloc(2 ** 20, 'x');

async function pour(stream, megabytes) {
  for (let count = 0; count < megabytes; count++) if (!stream.write(MEGABYTE)) await once(stream, 'drain');
}

async function answer({ id, method, params }, stream) {
  const { megabytes = 0, depth = 0, printed = 0 } = params?.arguments ?? {};
  const result = {
    initialize: {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'flood', version: '1' },
    },
    'tools/list': { tools: [{ name: 'flood', inputSchema: { type: 'object' } }] },
    ping: {},
  }[method];
  if (result) return stream.write(JSON.stringify({ jsonrpc: '2.0', id, result }));

  await pour(process.stderr, printed);
  if (printed) process.stderr.write('\nand that is all\n');
  stream.write(
    `{"result":{"content":[],"structuredContent":{"deep":${'['.repeat(depth)}0${']'.repeat(depth)},"text":"`,
  );
  await pour(stream, megabytes);
  return stream.write(`"}},"jsonrpc":"2.0","id":${id}}`);
}

async function serve(request, response) {
  if (request.method !== 'POST') return response.writeHead(405).end();
  const message = JSON.parse(await text(request));
  if (message.id === undefined) return response.writeHead(202).end();
  const isJson = request.url === '/json';
  response.writeHead(200, { 'Content-Type': isJson ? 'application/json' : 'text/event-stream' });
  if (!isJson) response.write('event: message\r\ndata: ');
  await answer(message, response);
  return response.end(isJson ? '' : '\r\n\r\n');
}

if (process.env.PORT) {
  const server = createServer((request, response) => void serve(request, response));
  server.listen(0, '127.0.0.1', () => process.stdout.write(`${server.address().port}\n`));
} else {
  for await (const line of createInterface(process.stdin)) {
    const message = JSON.parse(line);
    if (message.id === undefined) continue;
    await answer(message, process.stdout);
    process.stdout.write('\n');
  }
}
