import type { IncomingMessage, ServerResponse } from 'node:http';
import type { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { ToolError } from '@tutti/core';
import { createMcpSession, type McpDoor } from '@tutti/mcp';
import { Sessions } from './sessions.ts';

const KEEP_ALIVE_MS = 15_000;

/** The transport of revision 2024-11-05: answers come down one long GET, and calls go up as POSTs. */
export class HttpSse {
  readonly #sessions = new Sessions<SSEServerTransport>();

  async open(door: McpDoor, path: string, response: ServerResponse): Promise<void> {
    // Only the first version of the SDK still has this transport, and few clients need it.
    const { SSEServerTransport } = await import('@modelcontextprotocol/sdk/server/sse.js');
    if (response.closed) return;
    const transport = new SSEServerTransport(path, response);
    const { sessionId } = transport;
    this.#sessions.add(sessionId, door, transport);

    const keepAlive = setInterval(() => {
      this.#sessions.touch(sessionId);
      response.write(': keep-alive\n\n');
    }, KEEP_ALIVE_MS);
    response.on('close', () => {
      clearInterval(keepAlive);
      this.#sessions.end(sessionId);
    });
    await createMcpSession(door).connect(transport);
  }

  async post(
    door: McpDoor,
    query: string,
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
  ): Promise<void> {
    const sessionId = new URLSearchParams(query).get('sessionId');
    if (sessionId === null || request.method !== 'POST') {
      throw new ToolError(
        'not_found',
        'This is the HTTP+SSE endpoint: GET it first, or leave out /sse for Streamable HTTP.',
      );
    }
    await this.#sessions.get(sessionId, door).handlePostMessage(request, response, body ?? {});
  }

  close(): void {
    this.#sessions.close();
  }
}
