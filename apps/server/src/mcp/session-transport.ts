import type { IncomingMessage, ServerResponse } from 'node:http';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import {
  isJSONRPCRequest,
  isSpecType,
  type JSONRPCMessage,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';

const KEEP_ALIVE_MS = 15_000;

/**
 * The SDK's transport for a session, with a short cut for tool calls. The SDK opens an event stream
 * for every request, which costs both ends more than most calls do. Here a call's answer is plain
 * JSON, and becomes a stream only if something has to be sent before it.
 */
export class SessionTransport extends NodeStreamableHTTPServerTransport {
  readonly #calls = new Map<RequestId, ServerResponse>();

  async handle(request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void> {
    if (
      isOrdinary(request) &&
      isJSONRPCRequest(body) &&
      body.method === 'tools/call' &&
      !this.#calls.has(body.id)
    ) {
      const keepAlive = setInterval(() => streamOf(response).write(': keep-alive\n\n'), KEEP_ALIVE_MS);
      this.#calls.set(body.id, response);
      response.on('close', () => {
        clearInterval(keepAlive);
        if (this.#calls.get(body.id) === response) this.#calls.delete(body.id);
      });
      return this.onmessage?.(body);
    }

    await this.handleRequest(request, response, body);
    // A cancelled call gets no answer, so nothing else would end its response.
    if (isSpecType.CancelledNotification(body)) this.#abandon(body.params.requestId);
  }

  override async send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    const isAnswer = !('method' in message);
    const id = isAnswer ? message.id : options?.relatedRequestId;
    const response = id === undefined ? undefined : this.#calls.get(id);
    if (id === undefined || !response) return super.send(message, options);

    const json = JSON.stringify(message);
    if (isAnswer) this.#calls.delete(id);
    if (isAnswer && !response.headersSent) response.setHeader('Content-Type', 'application/json').end(json);
    else streamOf(response)[isAnswer ? 'end' : 'write'](`event: message\ndata: ${json}\n\n`);
  }

  override async close(): Promise<void> {
    for (const id of this.#calls.keys()) this.#abandon(id);
    await super.close();
  }

  #abandon(id: RequestId | undefined): void {
    const response = id === undefined ? undefined : this.#calls.get(id);
    if (id === undefined || !response) return;
    this.#calls.delete(id);
    streamOf(response).end();
  }
}

/** Anything else is left to the SDK, which knows how to refuse it. */
function isOrdinary(request: IncomingMessage): boolean {
  const { accept = '', 'content-type': type = '' } = request.headers;
  return (
    request.method === 'POST' &&
    /^application\/json(;|$)/.test(type) &&
    accept.includes('application/json') &&
    accept.includes('text/event-stream') &&
    SUPPORTED_PROTOCOL_VERSIONS.includes(String(request.headers['mcp-protocol-version']))
  );
}

function streamOf(response: ServerResponse): ServerResponse {
  if (response.headersSent) return response;
  return response.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-cache',
    'X-Accel-Buffering': 'no',
  });
}
