import type { EventName } from '@tutti/events';
import { People } from '@tutti/identity';
import { batches, countEvents, type Database, Pace, turnOf, type WriteScope } from '@tutti/store';
import { openTransaction, rehearse } from '../context/transaction.ts';
import type { RevertOptions, TableSet } from '../declare/context.ts';
import type { RevertReport } from '../declare/revert-report.ts';
import { Write } from '../declare/write.ts';
import type { Call } from '../dispatch/call.ts';
import { reporter } from './report.ts';
import { PAGE, type Selection, select, selectInPages } from './selection.ts';
import { type Through, Undoing } from './undoing.ts';

/** How long a large preview may hold the write lock. Another process's waiting shows late, and may be its mere upkeep. */
const PREVIEW_MS = { alone: 10_000, shared: 700 };

type Outcome = Omit<RevertReport, 'dryRun'>;

interface Plan {
  traceIds: readonly string[];
  /** Whether it is too much for one transaction. */
  isLarge: boolean;
  /** Newest first. */
  pagesIn: (db: Database) => Iterable<Selection> | AsyncIterable<Selection>;
}

/** Gives the call's own transaction. What is too much for one has been committed ahead of it, in slices. */
export async function prepareRevert<Tables extends TableSet>(
  call: Call,
  traceIds: readonly string[],
  options: RevertOptions<Tables, EventName>,
): Promise<Write<RevertReport>> {
  const { kernel, request, span } = call;
  const { dryRun, finish } = options;
  // A server that is behind would object to all that it has yet to hear of.
  const voices = kernel.registry.running.filter(({ objections }) => objections.length > 0);
  await Promise.all(voices.map(({ name }) => kernel.catchUp(name)));
  const plan = await planFor(call, traceIds, options);
  const sliced = plan.isLarge && !dryRun && !request.rehearsal ? await inSlices(call, plan) : undefined;

  async function last(scope: WriteScope): Promise<RevertReport> {
    const report = { dryRun, ...(sliced ?? (await (plan.isLarge ? preview : atOnce)(call, plan, scope))) };
    return finish ? finish(openTransaction<Tables>(scope, span, kernel.clock()), report) : report;
  }
  // A dry run does the very same and rolls back, so its report is exact as far as it goes.
  return new Write((scope) => (dryRun ? rehearse(scope, last) : last(scope)));
}

async function planFor(
  { kernel: { store, registry }, span: { caller } }: Call,
  traceIds: readonly string[],
  { run, ofAnySize }: { run?: string; ofAnySize?: boolean },
): Promise<Plan> {
  if (ofAnySize && (await countEvents(store.db, { traceIds, limit: PAGE + 1 })) > PAGE)
    return { traceIds, isLarge: true, pagesIn: (db) => selectInPages(db, registry, caller, traceIds) };

  const { changes, irreversible } = await select(store, registry, caller, traceIds, run);
  // What one transaction did, one takes back.
  const isLarge = changes.length > PAGE && new Set(changes.map(({ event }) => event.spanId)).size > 1;
  const [latest = [], ...earlier] = isLarge ? batches(changes, PAGE) : [changes];
  const pages = [
    { changes: latest, irreversible },
    ...earlier.map((page) => ({ changes: page, irreversible: [] })),
  ];
  return { traceIds, isLarge, pagesIn: () => pages };
}

async function undoingFor({ kernel, span }: Call, { traceIds }: Plan, db: Database, through: Through) {
  const { registry, clock } = kernel;
  const people = await new People(db, span).list();
  return new Undoing({ registry, clock, span }, new Set(traceIds), through, reporter(people));
}

async function takeAllBack(call: Call, plan: Plan, db: Database, through: Through): Promise<Outcome> {
  const undoing = await undoingFor(call, plan, db, through);
  for await (const page of plan.pagesIn(db)) await undoing.takeBack(page);
  await undoing.finish();
  return undoing.report();
}

function atOnce(call: Call, plan: Plan, scope: WriteScope): Promise<Outcome> {
  return takeAllBack(call, plan, scope.db, allIn(scope));
}

const allIn =
  (scope: WriteScope): Through =>
  async (items, work) => {
    if (items.length > 0) await work(scope, items);
  };

async function inSlices(call: Call, plan: Plan): Promise<Outcome> {
  const { kernel, request, span } = call;
  const { store } = kernel;
  const turn = turnOf(span.caller.actor);
  const pace = new Pace(store.presence, turn);
  using _flood = store.presence.flood(turn);
  let progress = 0;
  return await takeAllBack(call, plan, store.db, async (items, work) => {
    for await (const slice of pace.over(items)) {
      await store.writeInBackground((scope) => work(scope, slice), turn);
      progress += slice.length;
      request.onProgress?.({ progress });
    }
  });
}

/** A rehearsal cannot be committed in slices. So after its first page, it goes on only until it holds someone up. */
async function preview(call: Call, plan: Plan, scope: WriteScope): Promise<Outcome> {
  const { store } = call.kernel;
  const turn = turnOf(call.span.caller.actor);
  const pace = new Pace(store.presence, turn);
  const began = performance.now();
  async function isInTheWay(): Promise<boolean> {
    const heldMs = performance.now() - began;
    if (store.hasWaitingCaller || heldMs > PREVIEW_MS.alone) return true;
    return heldMs > PREVIEW_MS.shared && (store.presence.hasOthersThan(turn) || store.hasWaitingProcess());
  }
  let isFirstPage = true;
  let isPartial = false;

  const undoing = await undoingFor(call, plan, scope.db, async (items, work) => {
    if (isFirstPage) return allIn(scope)(items, work);
    for await (const slice of pace.over(items)) {
      isPartial ||= await isInTheWay();
      if (isPartial) return;
      await work(scope, slice);
    }
  });
  for await (const page of plan.pagesIn(scope.db)) {
    await undoing.takeBack(page);
    isFirstPage &&= page.changes.length === 0;
    if (isPartial) break;
  }
  await undoing.finish();
  return isPartial ? { ...undoing.report(), isPartial } : undoing.report();
}
