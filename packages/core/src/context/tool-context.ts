import type { EventName } from '@tutti/events';
import { type Caller, Clients, mayUse, People, Projects } from '@tutti/identity';
import { Pace, turnOf } from '@tutti/store';
import { openStaging } from '../bulk/staging.ts';
import type { Host, TableSet, ToolContext, Work } from '../declare/context.ts';
import { Write } from '../declare/write.ts';
import type { Call } from '../dispatch/call.ts';
import { giveFile } from '../files/giving.ts';
import { receiveFile } from '../files/receiving.ts';
import { prepareRevert } from '../undo/revert.ts';
import type { Asking } from './asking.ts';
import { CallersCatalog } from './catalog.ts';
import { VisibleHistory } from './history.ts';
import { SuiteLinks } from './link-directory.ts';
import { openTransaction } from './transaction.ts';

const LEAST_ITEMS = 100;
const NEVER_ABORTED = new AbortController().signal;

interface Run {
  call: Call;
  asking: Asking;
  /** Collects what the tool wants done `afterwards`. */
  later: Write<unknown>[];
}

export function toolContext<Tables extends TableSet>(run: Run): ToolContext<Tables, EventName> {
  const { call, asking, later } = run;
  const { kernel, request, span } = call;
  const { store, clock, host, registry } = kernel;
  const write = <Result>(work: Work<Tables, EventName, Result>) =>
    new Write((scope) => work(openTransaction<Tables>(scope, span, clock())));
  return {
    db: store.db.withTables<Tables>(),
    readLong: (query) => store.readLong(query, turnOf(span.caller.actor)),
    inSlices: (items) => inSlices(call, items),
    openStaging: () => openStaging(call),
    files: {
      receive: (given) => receiveFile(call, given),
      give: (fileId, offset) => giveFile(call, fileId, offset),
    },
    projects: new Projects(store.db, span),
    people: new People(store.db, span),
    clients: new Clients(store.db, span),
    links: new SuiteLinks(store.db, kernel),
    history: new VisibleHistory(store.db, span.caller, (ranMs) =>
      store.presence.giveWay(turnOf(span.caller.actor), ranMs, { heldLock: false }),
    ),
    catalog: new CallersCatalog(registry, span.caller),
    secrets: kernel.secrets,
    caller: span.caller,
    now: span.startedAt,
    host: hostFor(span.caller, host),
    signal: request.signal ?? NEVER_ABORTED,
    isWindingDown: () => kernel.isWindingDown,
    progress: (progress) => request.onProgress?.(progress),
    degrade: (reason) => asking.degraded.add(reason),
    ask: asking.ask,
    read: asking.read,
    write,
    revert: (traceIds, options) => prepareRevert(call, traceIds, options),
    rehearse: asking.rehearse,
    afterwards: (work) => later.push(write(work)),
  };
}

async function* inSlices<Item>(
  { kernel, request, span }: Call,
  items: readonly Item[],
): AsyncGenerator<Item[]> {
  const pace = new Pace(kernel.store.presence, turnOf(span.caller.actor), {
    least: LEAST_ITEMS,
    holdsLock: false,
  });
  for await (const slice of pace.over(items)) {
    request.signal?.throwIfAborted();
    yield slice;
  }
}

/** The machine as one caller's tools see it. */
function hostFor(caller: Caller, host: Host): Host {
  if (caller.projects === null) return host;
  return { ...host, roots: host.roots.filter((root) => mayUse(caller, 'root', root)), onlyLinkedRoots: true };
}
