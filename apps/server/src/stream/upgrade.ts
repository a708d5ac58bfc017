import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { EventPattern, eventsMatching, type Log, type Suite, ToolError } from '@tutti/core';
import { eventsHead, spansHead } from '@tutti/store';
import type { WebSocketServer } from 'ws';
import { z } from 'zod';
import { type Failure, failureOf } from '../http/failures.ts';
import { Flag, parseQuery, Seq } from '../http/query.ts';
import type { SignIn } from '../http/sign-in.ts';
import type { Site } from '../http/site.ts';
import type { LiveStream } from './live-stream.ts';

const StreamQuery = z.strictObject({
  after: Seq.optional(),
  pattern: EventPattern.optional(),
  spans: Flag,
  light: Flag,
});

interface Parts {
  suite: Suite;
  site: Site;
  signIn: SignIn;
  stream: LiveStream;
  log: Log;
}

/** Admits a client to `/ws` after the same checks as any request. */
export function acceptWatchers({ suite: { store }, site, signIn, stream, log }: Parts) {
  let server: WebSocketServer | undefined;

  async function accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    site.check(request);
    const caller = await signIn.callerOrClient(request, 'api');
    if (request.url?.split('?')[0] !== '/ws') throw new ToolError('not_found', 'The WebSocket is at /ws.');
    const { after = Infinity, pattern, ...wishes } = parseQuery(StreamQuery, request.url);

    const ws = await import('ws');
    // Watchers only listen.
    server ??= new ws.WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 1_024 });

    // Read before the handshake ends, so that "from now on" covers all that the client does next.
    const from = { seq: Math.min(after, await eventsHead(store.db)), spanSeq: await spansHead(store.db) };
    const names = pattern === undefined ? undefined : eventsMatching(pattern);
    stream.checkRoomFor(caller);
    server.handleUpgrade(request, socket, head, (client) =>
      stream.add(client, { caller, names, ...wishes }, from),
    );
  }

  return (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    accept(request, socket, head).catch((cause: unknown) => refuse(socket, failureOf(cause, { store, log })));
  };
}

function refuse(socket: Duplex, { status, body }: Failure): void {
  const json = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(json)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${json}`, () => socket.destroy());
}
