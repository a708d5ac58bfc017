import { isJSONRPCRequest } from '@modelcontextprotocol/server';
import { type Log, type Suite } from '@tutti/core';
import { endpointFor, type McpDoor } from '@tutti/mcp';
import { type Request, type Response, Router } from 'express';
import { readExactBody } from '../http/body.ts';
import type { SignIn } from '../http/sign-in.ts';
import { version } from '../version.ts';
import { writeExactNumbers } from './exact-numbers.ts';
import { HttpSse } from './http-sse.ts';
import { limitMessage } from './limit-message.ts';
import { StreamableHttp } from './streamable-http.ts';

/** `/mcp`, `/mcp/SERVER` and `/mcp/GROUP`, each with `/sse` for the older transport. */
export class McpRoutes {
  readonly router: Router;
  readonly #streamable: StreamableHttp;
  readonly #sse = new HttpSse();

  constructor(suite: Suite, signIn: SignIn, log: Log) {
    this.#streamable = new StreamableHttp(log);

    const doorFor = async (request: Request<{ name?: string }>): Promise<McpDoor> => {
      const caller = await signIn.callerOrClient(request, 'mcp');
      return {
        suite,
        caller,
        endpoint: endpointFor(suite.registry.seenBy(caller), request.params.name),
        version,
      };
    };

    this.router = Router()
      .use((_request, response, next) => {
        writeExactNumbers(response);
        next();
      })
      .get('{/:name}/sse', async (request, response) =>
        this.#sse.open(await doorFor(request), request, response),
      )
      .post('{/:name}/sse', async (request, response) =>
        this.#sse.post(await doorFor(request), request, response, await readMessage(request, response)),
      )
      .all('/{:name}', async (request, response) =>
        this.#streamable.handle(
          await doorFor(request),
          request,
          response,
          await readMessage(request, response),
        ),
      );
  }

  async close(): Promise<void> {
    this.#sse.close();
    await this.#streamable.close();
  }
}

async function readMessage(request: Request, response: Response): Promise<unknown> {
  const body = await readExactBody(request, response, 'message');
  limitMessage(body);
  const run = request.get('X-Tutti-Run');
  if (!run) return body;
  return Array.isArray(body) ? body.map((message) => inRun(message, run)) : inRun(body, run);
}

/** Not every transport hands a request's headers on, so the run's name travels in the call itself. */
function inRun(message: unknown, run: string): unknown {
  if (!isJSONRPCRequest(message) || message.method !== 'tools/call') return message;
  return { ...message, params: { ...message.params, _meta: { ...message.params?._meta, 'tutti/run': run } } };
}
