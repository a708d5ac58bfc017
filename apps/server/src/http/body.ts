import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { checkJson, markNumbers, REQUEST_LIMITS } from '@tutti/core';
import { json, raw } from 'express';

type Request = IncomingMessage & { body?: unknown };

const rawBodies = new WeakMap<object, Buffer>();

// Any content type is read as JSON, since `curl -d` does not say so. Site refuses other pages' forms.
const parse = promisify(
  json({
    limit: `${REQUEST_LIMITS.megabytes}mb`,
    type: () => true,
    strict: false,
    verify: (request, _response, bytes) => {
      checkJson(bytes, REQUEST_LIMITS, 'The request');
      rawBodies.set(request, bytes);
    },
  }),
);

/** Call this after checking who is asking, so that a stranger's body is never read. */
export async function readBody(request: Request, response: ServerResponse): Promise<unknown> {
  await parse(request, response);
  return request.body;
}

/** The same for a body that may be passed on to an outside server, with its long numbers marked. */
export async function readExactBody(
  request: Request,
  response: ServerResponse,
  within: 'all' | 'message',
): Promise<unknown> {
  const body = await readBody(request, response);
  const text = rawBodies.get(request)?.toString() ?? '';
  const marked = markNumbers(text, within);
  return marked === text ? body : JSON.parse(marked.trimStart());
}

/** Of a JSON body that has been read, in bytes once it is unpacked. */
export function bodySizeOf(request: Request): number {
  return rawBodies.get(request)?.length ?? 0;
}

export async function readRawBody(
  request: Request,
  response: ServerResponse,
  megabytes = REQUEST_LIMITS.megabytes,
): Promise<Buffer> {
  await promisify(raw({ limit: `${megabytes}mb`, type: () => true }))(request, response);
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.statusCode = status;
  response.setHeader('Content-Type', 'application/json; charset=utf-8').end(JSON.stringify(body));
}
