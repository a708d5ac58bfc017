import type { Actor, EventName } from '@tutti/events';
import { ClientEditor, LinkEditor, PeopleEditor, ProjectEditor } from '@tutti/identity';
import { advanceCounter, type WriteScope } from '@tutti/store';
import { bulkEditor } from '../bulk/under-way.ts';
import type { TableSet, Transaction } from '../declare/context.ts';
import { isHistory } from '../declare/history.ts';
import { keepFile } from '../files/receiving.ts';
import { dequeue, enqueue } from '../jobs/outbox.ts';
import type { OpenSpan } from '../trace/open-span.ts';
import { VisibleHistory } from './history.ts';

export function openTransaction<Tables extends TableSet>(
  scope: WriteScope,
  span: OpenSpan,
  now: Date,
  server = span.server,
  signer?: Actor,
): Transaction<Tables, EventName> {
  return {
    db: scope.db.withTables<Tables>(),
    projects: new ProjectEditor(scope, span),
    clients: new ClientEditor(scope, span),
    people: new PeopleEditor(scope, span),
    links: new LinkEditor(scope, span),
    actor: signer ?? span.caller.actor,
    as: (actor) => openTransaction(scope, span, now, server, actor),
    isHistory: isHistory(span.caller.actor),
    traceId: span.traceId,
    spanId: span.id,
    history: new VisibleHistory(scope.db, span.caller),
    now,
    publish: (event, payload) => span.publish(scope, event, payload, server, signer),
    enqueue: (job, input, options) => enqueue(scope.db, { server, span, now }, job, input, options),
    bulk: bulkEditor(scope.db, span, server),
    keepFile: (file) => keepFile(scope.db, file),
    dequeue: (job, key) => dequeue(scope.db, server, job, key),
    async nextId(kind, count) {
      const number = await advanceCounter(scope.db, kind, count);
      return { id: `${kind}-${number}`, number };
    },
  };
}

/** Gives what `work` would give, and keeps none of its rows, events or spans. */
export async function rehearse<Result>(
  scope: WriteScope,
  work: (scope: WriteScope) => Promise<Result>,
): Promise<Result> {
  const done: { result: Result }[] = [];
  const outcome = await scope.attempt(async (inner) => {
    done.push({ result: await work(inner) });
    throw new Error('Only a rehearsal');
  });
  if (done[0]) return done[0].result;
  throw outcome.status === 'rejected' ? outcome.reason : new Error('A rehearsal was kept.');
}
