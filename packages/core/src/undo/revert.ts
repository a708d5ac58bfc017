import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EventName } from '@tutti/events';
import { People } from '@tutti/identity';
import { batches, countEvents, type Database, Pace, turnOf, type WriteScope } from '@tutti/store';
import { openTransaction, rehearse } from '../context/transaction.ts';
import type { RevertOptions, TableSet } from '../declare/context.ts';
import type { RevertReport } from '../declare/revert-report.ts';
import { Write } from '../declare/write.ts';
import type { Call } from '../dispatch/call.ts';
import { reporter } from './report.ts';
import { select, selectInPages } from './selection.ts';
import { type Through, Undoing } from './undoing.ts';

/** With `inSlices`, traces of more events than this take several transactions. */
const AT_ONCE = 300;
const REHEARSED_TOGETHER = 20;
/** How long the preview of a large undoing may hold the write lock. Another process gives up on it after 15 seconds. */
const PREVIEW_MS = { alone: 10_000, shared: 200 };

type Outcome = Omit<RevertReport, 'dryRun'>;

/** Gives the call's own transaction. With `inSlices`, what is too much for one has been committed ahead of it. */
export async function prepareRevert<Tables extends TableSet>(
  call: Call,
  traceIds: readonly string[],
  { dryRun, run, inSlices, finish }: RevertOptions<Tables, EventName>,
): Promise<Write<RevertReport>> {
  const { kernel, request, span } = call;
  // A server that is behind would object to all that it has yet to hear of.
  const voices = kernel.registry.running.filter(({ objections }) => objections.length > 0);
  await Promise.all(voices.map(({ name }) => kernel.catchUp(name)));
  const isLarge =
    inSlices && (await countEvents(kernel.store.db, { traceIds, limit: AT_ONCE + 1 })) > AT_ONCE;
  const sliced = isLarge && !dryRun && !request.rehearsal ? await revertInSlices(call, traceIds) : undefined;

  async function last(scope: WriteScope): Promise<RevertReport> {
    const outcome =
      sliced ?? (await (isLarge ? preview(call, scope, traceIds) : revertAtOnce(call, scope, traceIds, run)));
    const report = { dryRun, ...outcome };
    return finish ? finish(openTransaction<Tables>(scope, span, kernel.clock()), report) : report;
  }
  // A dry run does the very same and rolls back, so its report is exact.
  return new Write((scope) => (dryRun ? rehearse(scope, last) : last(scope)));
}

async function undoingFor(
  { kernel, span }: Call,
  db: Database,
  traceIds: readonly string[],
  through: Through,
) {
  const { registry, clock } = kernel;
  return new Undoing(
    { registry, clock, span },
    traceIds,
    through,
    reporter(await new People(db, span).list()),
  );
}

async function revertAtOnce(call: Call, scope: WriteScope, traceIds: readonly string[], run?: string) {
  const undoing = await undoingFor(call, scope.db, traceIds, async (items, work) => {
    if (items.length > 0) await work(scope, items);
  });
  await undoing.takeBack(await select(scope.db, call.kernel.registry, call.span.caller, traceIds, run));
  await undoing.finish();
  return undoing.report();
}

async function revertInSlices(call: Call, traceIds: readonly string[]): Promise<Outcome> {
  const { kernel, request, span } = call;
  const { store, registry } = kernel;
  const turn = turnOf(span.caller.actor);
  const pace = new Pace(store.presence, turn);
  let progress = 0;
  const undoing = await undoingFor(call, store.db, traceIds, async (items, work) => {
    for await (const slice of pace.over(items)) {
      await store.writeInBackground((scope) => work(scope, slice), turn);
      progress += slice.length;
      request.onProgress?.({ progress });
    }
  });
  for await (const page of selectInPages(store.db, registry, span.caller, traceIds))
    await undoing.takeBack(page);
  await undoing.finish();
  return undoing.report();
}

/** A rehearsal cannot be committed in slices, so it goes as far as it can without holding others up. */
async function preview(call: Call, scope: WriteScope, traceIds: readonly string[]): Promise<Outcome> {
  const { store, registry } = call.kernel;
  const { caller } = call.span;
  const began = performance.now();
  const hasTime = () =>
    performance.now() - began <
    PREVIEW_MS[store.presence.hasOthersThan(turnOf(caller.actor)) ? 'shared' : 'alone'];
  let isPartial = false;
  const undoing = await undoingFor(call, scope.db, traceIds, async (items, work) => {
    for (const slice of batches(items, REHEARSED_TOGETHER)) {
      isPartial ||= !hasTime();
      if (isPartial) return;
      await work(scope, slice);
      await nextTurn();
    }
  });
  for await (const page of selectInPages(scope.db, registry, caller, traceIds)) {
    await undoing.takeBack(page);
    if (isPartial) break;
  }
  await undoing.finish();
  return isPartial ? { ...undoing.report(), isPartial } : undoing.report();
}
