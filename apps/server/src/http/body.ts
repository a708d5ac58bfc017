import { promisify } from 'node:util';
import { checkJson, markNumbers, REQUEST_LIMITS } from '@tutti/core';
import { json, type Request, type Response, raw } from 'express';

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
export async function readBody(request: Request, response: Response): Promise<unknown> {
  await parse(request, response);
  return request.body;
}

/** The same for a body that may be passed on to an outside server, with its long numbers marked. */
export async function readExactBody(
  request: Request,
  response: Response,
  within: 'all' | 'message',
): Promise<unknown> {
  const body = await readBody(request, response);
  const text = rawBodies.get(request)?.toString() ?? '';
  const marked = markNumbers(text, within);
  return marked === text ? body : JSON.parse(marked.trimStart());
}

export async function readRawBody(
  request: Request,
  response: Response,
  megabytes = REQUEST_LIMITS.megabytes,
): Promise<Buffer> {
  await promisify(raw({ limit: `${megabytes}mb`, type: () => true }))(request, response);
  const body: unknown = request.body;
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
