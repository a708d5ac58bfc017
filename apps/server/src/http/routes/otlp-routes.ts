import { finished } from 'node:stream/promises';
import { batches, type Suite } from '@tutti/core';
import { recordClientUsage } from '@tutti/team';
import { type ErrorRequestHandler, type Request, type Response, Router } from 'express';
import { recordsInJson } from '../../clients/otlp/from-json.ts';
import { BATCH_LIMITS } from '../../clients/otlp/log-record.ts';
import { requestsIn } from '../../clients/otlp/usage-records.ts';
import { agentWith, report } from '../../clients/reporting.ts';
import { readRawBody } from '../body.ts';
import { failureOf } from '../failures.ts';
import { bearerOf } from '../sign-in.ts';

const PROTOBUF = 'application/x-protobuf';

const isProtobuf = (request: Request) =>
  /^application\/(x-)?protobuf/i.test(request.get('Content-Type') ?? '');
const protobuf = () => import('../../clients/otlp/protobuf.ts');

/** OTLP over HTTP. An exporter sends a batch again after 429, 502, 503 or 504, and gives it up after any other refusal. */
export function otlpRoutes(suite: Suite): Router {
  const answerFailure: ErrorRequestHandler = async (cause: unknown, request, response, _next) => {
    const { status, body } = failureOf(cause, suite);
    const { message } = body.error;
    if (status === 401) response.set('WWW-Authenticate', 'Bearer');
    response.status(status);
    if (isProtobuf(request)) response.type(PROTOBUF).end((await protobuf()).statusInProtobuf(message));
    else response.json({ message, ...body });
  };

  return Router()
    .post('/v1/logs', async (request, response) => {
      const caller = await agentWith(suite, bearerOf(request));
      const bytes = await readRawBody(request, response, BATCH_LIMITS.megabytes);
      const read = isProtobuf(request) ? (await protobuf()).recordsInProtobuf : recordsInJson;
      const { requests, faults } = requestsIn(read(bytes));

      for (const part of batches(requests))
        await report(suite, caller, recordClientUsage, { requests: part });
      await accept(request, response, faults);
    })
    .post(['/v1/metrics', '/v1/traces'], async (request, response) => {
      await agentWith(suite, bearerOf(request));
      await finished(request.resume()).catch(() => {});
      await accept(request, response, []);
    })
    .use(answerFailure);
}

async function accept(request: Request, response: Response, faults: readonly string[]): Promise<void> {
  const errorMessage = `Some usage records were left out, for a wrong ${[...new Set(faults)].join(' or ')}.`;
  if (!isProtobuf(request))
    response.json(
      faults.length > 0
        ? { partialSuccess: { rejectedLogRecords: String(faults.length), errorMessage } }
        : {},
    );
  else if (faults.length === 0) response.type(PROTOBUF).end();
  else response.type(PROTOBUF).end((await protobuf()).partialSuccessInProtobuf(faults.length, errorMessage));
}
