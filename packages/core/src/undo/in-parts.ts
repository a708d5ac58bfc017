import type { EventName } from '@tutti/events';
import { countEvents, turnOf, type WriteScope } from '@tutti/store';
import { openTransaction, rehearse } from '../context/transaction.ts';
import type { RevertOptions, TableSet } from '../declare/context.ts';
import type { RevertReport } from '../declare/revert-report.ts';
import { Write } from '../declare/write.ts';
import type { Call } from '../dispatch/call.ts';
import { revert } from './revert.ts';
import { MOST_EVENTS } from './selection.ts';

/** Gives the call's own transaction. With `inParts`, what is too much for one has been committed ahead of it. */
export async function prepareRevert<Tables extends TableSet>(
  { kernel, request, span }: Call,
  traceIds: readonly string[],
  { dryRun, run, inParts, finish }: RevertOptions<Tables, EventName>,
): Promise<Write<RevertReport>> {
  const { store, registry, clock } = kernel;
  const earlier: RevertReport[] = [];
  let through = inParts ? Number.MAX_SAFE_INTEGER : undefined;
  const takeBack = (scope: WriteScope) =>
    revert(scope, { registry, clock, span }, traceIds, { run, through });
  const voices = registry.running.filter(({ objections }) => objections.length > 0);

  for (;;) {
    await Promise.all(voices.map(({ name }) => kernel.catchUp(name)));
    if (through === undefined || dryRun || request.rehearsal) break;
    if ((await countEvents(store.db, { traceIds, through, limit: MOST_EVENTS + 1 })) <= MOST_EVENTS) break;
    const part = await store.writeInBackground(takeBack, turnOf(span.caller.actor));
    earlier.push(part);
    through = part.rest ?? 0;
  }

  async function last(scope: WriteScope): Promise<RevertReport> {
    const own = await takeBack(scope);
    const all = (list: 'reverted' | 'conflicts' | 'irreversible') =>
      [...earlier, own].flatMap((part) => part[list]);
    const report = {
      dryRun,
      reverted: all('reverted').slice(0, MOST_EVENTS),
      conflicts: all('conflicts'),
      irreversible: all('irreversible'),
      rest: own.rest,
    };
    return finish ? finish(openTransaction<Tables>(scope, span, clock()), report) : report;
  }
  // A dry run does the very same and rolls back, so its report is exact.
  return new Write((scope) => (dryRun ? rehearse(scope, last) : last(scope)));
}
