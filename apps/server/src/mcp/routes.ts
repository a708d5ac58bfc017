import type { IncomingMessage, ServerResponse } from 'node:http';
import { isJSONRPCRequest } from '@modelcontextprotocol/server';
import { type Log, type Suite } from '@tutti/core';
import { endpointFor } from '@tutti/mcp';
import { bodySizeOf, readExactBody } from '../http/body.ts';
import type { SignIn } from '../http/sign-in.ts';
import { version } from '../version.ts';
import { writeExactNumbers } from './exact-numbers.ts';
import { HttpSse } from './http-sse.ts';
import { limitMessage, MOST_KILOBYTES } from './limit-message.ts';
import type { McpPath } from './path.ts';
import { StreamableHttp } from './streamable-http.ts';

/** MCP over HTTP, on Node's own requests: Express would take a sixth of a call's time. */
export class McpRoutes {
  readonly #suite: Suite;
  readonly #signIn: SignIn;
  readonly #streamable: StreamableHttp;
  readonly #sse = new HttpSse();

  constructor(suite: Suite, signIn: SignIn, log: Log) {
    this.#suite = suite;
    this.#signIn = signIn;
    this.#streamable = new StreamableHttp(log);
  }

  async handle(
    { path, query, name, isSse }: McpPath,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const suite = this.#suite;
    const caller = await this.#signIn.callerOrClient(request, 'mcp');
    const door = { suite, caller, endpoint: endpointFor(suite.registry.seenBy(caller), name), version };
    writeExactNumbers(response);
    if (isSse && request.method === 'GET') return this.#sse.open(door, path, response);

    const body = await readMessage(request, response);
    if (isSse) return this.#sse.post(door, query, request, response, body);
    return this.#streamable.handle(door, request, response, body);
  }

  async close(): Promise<void> {
    this.#sse.close();
    await this.#streamable.close();
  }
}

async function readMessage(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const body = await readExactBody(request, response, 'message');
  if (Array.isArray(body) || bodySizeOf(request) > MOST_KILOBYTES * 2 ** 10) limitMessage(body);
  const run = request.headers['x-tutti-run'];
  if (!run || typeof run !== 'string') return body;
  return Array.isArray(body) ? body.map((message) => inRun(message, run)) : inRun(body, run);
}

/** Not every transport hands a request's headers on, so the run's name travels in the call itself. */
function inRun(message: unknown, run: string): unknown {
  if (!isJSONRPCRequest(message) || message.method !== 'tools/call') return message;
  return { ...message, params: { ...message.params, _meta: { ...message.params?._meta, 'tutti/run': run } } };
}
