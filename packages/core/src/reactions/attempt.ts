import type { Envelope } from '@tutti/events';
import { messageOf, type WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { Asking } from '../context/asking.ts';
import type { Kernel } from '../context/kernel.ts';
import { openTransaction } from '../context/transaction.ts';
import type { Server } from '../declare/server.ts';
import { coreTables } from '../tables.ts';
import { OpenSpan } from '../trace/open-span.ts';
import { park } from './parking.ts';

export interface Attempt {
  readonly event: Envelope;
  readonly span: OpenSpan;
  /** Applies the reaction in a transaction, or parks its event there. `failures` counts earlier tries. */
  run(scope: WriteScope, failures: number): Promise<void>;
}

/** Does a reaction's asking, which must happen outside the write lock. Only a storage failure rejects. */
export async function prepareAttempt(kernel: Kernel, server: Server, event: Envelope): Promise<Attempt> {
  const { store, clock, log } = kernel;
  const span = new OpenSpan({
    clock,
    server: server.name,
    name: event.name,
    // The call that published the event was authorised; what follows from it is the suite's own doing.
    caller: { actor: event.actor, role: 'admin', projects: null },
    cause: event,
  });

  // An event stays parked across releases, and a release may drop the reaction that it waits for.
  const reaction = server.reactions.find(({ on }) => on.includes(event.name));
  const apply = await reaction
    ?.prepare(event, new Asking(kernel, span, { onlyReads: true }))
    .catch((error: unknown) => {
      if (store.isFailure(error instanceof ToolError ? error.cause : error)) throw error;
      return () => Promise.reject(error);
    });

  const run: Attempt['run'] = async (scope, failures) => {
    const outcome = await scope.attempt(async (inner) =>
      apply?.(() => openTransaction(inner, span, new Date(event.at))),
    );
    const subject = {
      server: server.name,
      eventSeq: event.seq,
      eventName: event.name,
      projectId: event.projectId,
    };

    if (outcome.status === 'fulfilled') {
      if (failures > 0) span.publish(scope, 'workspace:event-recovered', subject, 'workspace');
      scope.spans.push(span.end());
      return;
    }

    const err: unknown = outcome.reason;
    const failure = { attempts: failures + 1, error: messageOf(err) };
    log.error({ err, ...subject, traceId: span.traceId }, 'A reaction failed; its event is parked');
    await park(coreTables(scope.db), {
      server: server.name,
      seq: event.seq,
      eventName: event.name,
      traceId: event.traceId,
      ...failure,
    });
    span.publish(scope, 'workspace:event-parked', { ...subject, ...failure }, 'workspace');
    scope.spans.push(
      span.end({ code: err instanceof ToolError ? err.code : 'internal', message: failure.error }),
    );
  };
  return { event, span, run };
}
