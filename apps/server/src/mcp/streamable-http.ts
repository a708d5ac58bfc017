import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler, isInitializeRequest } from '@modelcontextprotocol/server';
import { type Log } from '@tutti/core';
import { createMcpServer, createMcpSession, type McpDoor, refusalToListen, watchDoor } from '@tutti/mcp';
import { sendJson } from '../http/body.ts';
import { SessionTransport } from './session-transport.ts';
import { Sessions } from './sessions.ts';

const TOUCH_MS = 600_000;

interface Standalone {
  serve(request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void>;
  close(): Promise<void>;
}

/**
 * MCP over Streamable HTTP. From revision 2026-07-28 on, each request stands alone. Earlier clients
 * begin with `initialize` and get a session, without which the server could send them nothing.
 */
export class StreamableHttp {
  readonly #log: Log;
  readonly #sessions = new Sessions<SessionTransport>();
  /** One for each caller and endpoint, since a handler's notices go to all who listen on it. */
  readonly #standalone = new Map<string, Standalone>();

  constructor(log: Log) {
    this.#log = log;
  }

  async handle(
    door: McpDoor,
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
  ): Promise<void> {
    const sessionId = request.headers['mcp-session-id'];
    if (typeof sessionId === 'string') {
      const transport = this.#sessions.get(sessionId, door);
      using _alive = setInterval(() => this.#sessions.touch(sessionId), TOUCH_MS);
      return await transport.handle(request, response, body);
    }
    if (methodOf(body) === 'initialize' && isInitializeRequest(body))
      return this.#beginSession(door, request, response, body);
    const refusal = await refusalToListen(door, body);
    if (refusal) return sendJson(response, 200, refusal);
    return this.#standaloneFor(door).serve(request, response, body);
  }

  async close(): Promise<void> {
    this.#sessions.close();
    await Promise.all([...this.#standalone.values()].map((handler) => handler.close()));
  }

  async #beginSession(
    door: McpDoor,
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
  ): Promise<void> {
    const transport: SessionTransport = new SessionTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => this.#sessions.add(id, door, transport),
      onsessionclosed: (id) => this.#sessions.end(id),
    });
    await createMcpSession(door).connect(transport);
    await transport.handleRequest(request, response, body);
    // The SDK refused the request, for its headers perhaps.
    if (transport.sessionId === undefined) await transport.close();
  }

  #standaloneFor(door: McpDoor): Standalone {
    const key = JSON.stringify([door.endpoint.name, door.caller]);
    const known = this.#standalone.get(key);
    if (known) return known;

    const handler = createMcpHandler(() => createMcpServer(door));
    const stopNotices = watchDoor(door, handler.notify);
    const standalone: Standalone = {
      // The SDK's own adapter builds a whole web request, body and all. This one builds what is asked for.
      serve: (request, response, parsedBody) =>
        getRequestListener((web) => handler.fetch(web, { parsedBody }), {
          overrideGlobalObjects: false,
          errorHandler: (err) => {
            this.#log.error({ err }, 'An MCP request failed');
            return new globalThis.Response(null, { status: 500 });
          },
        })(request, response),
      close() {
        stopNotices();
        return handler.close();
      },
    };
    this.#standalone.set(key, standalone);
    door.suite.access.watch(door.caller, () => {
      this.#standalone.delete(key);
      standalone.close().catch(() => {});
    });
    return standalone;
  }
}

/** Spares each call a check against a schema that it cannot pass, which is the costly outcome. */
function methodOf(body: unknown): unknown {
  return typeof body === 'object' && body !== null && 'method' in body && body.method;
}
