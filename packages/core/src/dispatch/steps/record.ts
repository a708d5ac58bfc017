import type { Span } from '@tutti/events';
import type { Outcome } from '../../declare/request.ts';
import type { Call, Handler } from '../call.ts';
import { explain } from '../explain.ts';

/** Leaves the span of a call that no transaction has recorded. Reads and refusals so never wait for the write lock. */
export function record(next: Handler<Call>): Handler<Call, Outcome> {
  return async (call) => {
    const { kernel, request, target, span } = call;
    try {
      const answer = await next(call);
      if (!span.hasEnded && !answer.isRepeat && !target.routine) recordSoon(call, null);
      return { ok: true, ...answer };
    } catch (cause) {
      const error = explain(kernel, cause, request, span.traceId);
      recordSoon(call, error);
      return { ok: false, traceId: span.traceId, error };
    }
  };
}

function recordSoon({ kernel: { store, log }, span, isQuiet }: Call, error: Span['error']): void {
  if (isQuiet) return;
  store
    .recordSoon(span.end(error))
    .catch((err: unknown) => log.warn({ err, traceId: span.traceId }, 'A call went unrecorded'));
}
