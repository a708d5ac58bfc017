import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';

/** A webhook's receiver on loopback. Set `status` and `answer` to change what it says; with status 0 it hangs. */
export async function startReceiver() {
  const got: { headers: IncomingHttpHeaders; body: string; json: unknown }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      got.push({ headers: request.headers, body, json: JSON.parse(body) });
      return (
        receiver.status &&
        response.writeHead(receiver.status, { location: '/elsewhere' }).end(receiver.answer)
      );
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const receiver = {
    url: `http://127.0.0.1:${z.object({ port: z.int() }).parse(server.address()).port}`,
    status: 200,
    answer: 'ok',
    got,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
  return receiver;
}
