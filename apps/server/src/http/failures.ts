import type { ServerResponse } from 'node:http';
import { type ErrorCode, type Log, ToolError, TooManyRequests } from '@tutti/core';
import { messageOf, StorageError, type Store } from '@tutti/store';
import type { ErrorRequestHandler } from 'express';
import { z } from 'zod';
import { sendJson } from './body.ts';

const STATUS: Record<ErrorCode, number> = {
  invalid_argument: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  tool_failed: 422,
  held: 423,
  too_many_requests: 429,
  cancelled: 499,
  internal: 500,
  interrupted: 502,
  unavailable: 503,
  timeout: 504,
};

/** What Express throws for a request that it cannot read. One that is too large has its `limit`, in bytes. */
const RequestFault = z.object({ status: z.int().min(400).max(499), limit: z.int().optional() });

export interface Failure {
  status: number;
  body: { error: Pick<ToolError, 'code' | 'message' | 'field' | 'reason'> };
}

/** Every failure has the same shape, and none shows a caller the inside of Tutti. */
export function failureOf(cause: unknown, { store, log }: { store: Store; log: Log }): Failure {
  const { code, message, field, reason } = explain(cause, store);
  if (code === 'internal' && !(cause instanceof ToolError)) log.error({ err: cause }, 'A request failed');
  return { status: STATUS[code], body: { error: { code, message, field, reason } } };
}

function explain(cause: unknown, store: Store): ToolError {
  if (cause instanceof ToolError) return cause;
  if (store.isFailure(cause)) return new ToolError('unavailable', StorageError.from(cause).message);

  const { status, limit } = RequestFault.safeParse(cause).data ?? {};
  if (status === undefined)
    return new ToolError('internal', 'The request failed through a fault in Tutti. See its log.');
  if (limit !== undefined) {
    const most = limit < 2 ** 20 ? `${limit / 2 ** 10} kB` : `${limit / 2 ** 20} MB`;
    return new ToolError('too_large', `The request is too large: ${most} is the most.`);
  }
  if (status === 404) return new ToolError('not_found', 'There is no such file.');
  const fault = cause instanceof SyntaxError ? 'The body is not JSON' : 'The request cannot be read';
  return new ToolError('invalid_argument', `${fault}: ${messageOf(cause)}.`);
}

export function answerFailure(
  response: ServerResponse,
  cause: unknown,
  parts: { store: Store; log: Log },
): void {
  const { status, body } = failureOf(cause, parts);
  // Ending it in the usual way would pass half a file off as a whole one.
  if (response.headersSent) return void response.destroy();
  if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  if (cause instanceof TooManyRequests) response.setHeader('Retry-After', cause.retryAfterSeconds);
  response.removeHeader('Content-Length');
  sendJson(response, status, body);
}

export function answerFailures(parts: { store: Store; log: Log }): ErrorRequestHandler {
  return (cause: unknown, _request, response, _next) => answerFailure(response, cause, parts);
}
