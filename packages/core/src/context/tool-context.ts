import type { EventName } from '@tutti/events';
import { type Caller, mayUse, People, Projects } from '@tutti/identity';
import type { Host, TableSet, ToolContext, Work } from '../declare/context.ts';
import type { CallRequest } from '../declare/request.ts';
import { Write } from '../declare/write.ts';
import type { OpenSpan } from '../trace/open-span.ts';
import { revert } from '../undo/revert.ts';
import type { Asking } from './asking.ts';
import { CallersCatalog } from './catalog.ts';
import { VisibleHistory } from './history.ts';
import type { Kernel } from './kernel.ts';
import { SuiteLinks } from './link-directory.ts';
import { openTransaction } from './transaction.ts';

const NEVER_ABORTED = new AbortController().signal;

interface Run {
  kernel: Kernel;
  request: CallRequest;
  span: OpenSpan;
  asking: Asking;
  /** Collects what the tool wants done `afterwards`. */
  later: Write<unknown>[];
}

export function toolContext<Tables extends TableSet>(run: Run): ToolContext<Tables, EventName> {
  const { kernel, request, span, asking, later } = run;
  const { store, clock, host, registry } = kernel;
  const write = <Result>(work: Work<Tables, EventName, Result>) =>
    new Write((scope) => work(openTransaction<Tables>(scope, span, clock())));
  return {
    db: store.db.withTables<Tables>(),
    projects: new Projects(store.db, span),
    people: new People(store.db, span),
    links: new SuiteLinks(store.db, kernel),
    history: new VisibleHistory(store.db, span.caller),
    catalog: new CallersCatalog(registry, span.caller),
    caller: span.caller,
    now: span.startedAt,
    host: hostFor(span.caller, host),
    signal: request.signal ?? NEVER_ABORTED,
    progress: (progress) => request.onProgress?.(progress),
    degrade: (reason) => asking.degraded.add(reason),
    ask: asking.ask,
    read: asking.read,
    write,
    async revert(traceIds, options) {
      const voices = registry.running.filter(({ objections }) => objections.length > 0);
      await Promise.all(voices.map(({ name }) => kernel.catchUp(name)));
      return new Write((scope) => revert(scope, { registry, clock, span }, traceIds, options));
    },
    rehearse: asking.rehearse,
    afterwards: (work) => later.push(write(work)),
  };
}

/** The machine as one caller's tools see it. */
function hostFor(caller: Caller, host: Host): Host {
  if (caller.projects === null) return host;
  return { ...host, roots: host.roots.filter((root) => mayUse(caller, 'root', root)), onlyLinkedRoots: true };
}
