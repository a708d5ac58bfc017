import { exactJson, type Suite, traceIdIn } from '@tutti/core';
import { Router } from 'express';
import type { ApiAnswers } from '../api-types.ts';
import { readBody, readExactBody } from '../body.ts';
import type { SignIn } from '../sign-in.ts';

/** The suite's declarations, and its tools. */
export function toolRoutes(suite: Suite, signIn: SignIn): Router {
  return Router()
    .get('/servers', async (request, response) => {
      const servers = suite.registry.describe(await signIn.callerOrClient(request, 'api'));
      response.json({ servers } satisfies ApiAnswers['/api/servers']);
    })
    .post('/tools/:server/:tool', async (request, response) => {
      const caller = await signIn.callerOrClient(request, 'api');
      const hangUp = new AbortController();
      response.on('close', () => response.writableEnded || hangUp.abort());

      const outcome = await suite.call({
        ...request.params,
        args: await (suite.registry.outsideServer(request.params.server)
          ? readExactBody(request, response, 'all')
          : readBody(request, response)),
        caller,
        idempotencyKey: request.get('Idempotency-Key'),
        clues: { name: request.get('X-Tutti-Run') || undefined },
        traceId: traceIdIn(request.get('traceparent')),
        // Only the dashboard, which alone has a cookie, may read without leaving a trace.
        background: caller.sessionId !== undefined && request.get('X-Tutti-Background') === '1',
        signal: hangUp.signal,
      });
      if (outcome.traceId) response.set('X-Trace-Id', outcome.traceId);
      if (!outcome.ok) throw outcome.error;
      response.type('json').send(exactJson(outcome.result));
    });
}
