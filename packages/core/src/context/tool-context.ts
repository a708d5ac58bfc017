import type { EventName } from '@tutti/events';
import { type Caller, mayUse, People, Projects } from '@tutti/identity';
import { eventsHead, type Store, type WriteScope } from '@tutti/store';
import type { Clock } from '../calendar.ts';
import type { Host, TableSet, ToolContext, Work } from '../declare/context.ts';
import type { Tool } from '../declare/tool.ts';
import { revert } from '../undo/revert.ts';
import { Catalog } from './catalog.ts';
import type { ClientManager } from './asking.ts';
import { History } from './history.ts';
import { LinkDirectory } from './link-directory.ts';
import type { OpenSpan } from '../trace/open-span.ts';
import type { Registry } from '../registry/registry.ts';
import type { Answer, CallRequest } from '../declare/request.ts';
import { openTransaction, Write } from './transaction.ts';

const NEVER_ABORTED = new AbortController().signal;

interface Surroundings {
  registry: Registry;
  store: Store;
  clock: Clock;
  host: Host;
  catchUp(server: string, head: () => Promise<number>): Promise<string[]>;
}

/** One run of a tool: the context that it gets, and what it leaves for the dispatcher. */
export class ToolRun {
  readonly #world: Surroundings;
  readonly #request: CallRequest;
  readonly #span: OpenSpan;
  readonly #clients: ClientManager;
  readonly #afterwards: Write<unknown>[] = [];

  constructor(world: Surroundings, request: CallRequest, span: OpenSpan, clients: ClientManager) {
    this.#world = world;
    this.#request = request;
    this.#span = span;
    this.#clients = clients;
  }

  readonly context = <Tables extends TableSet>(): ToolContext<Tables, EventName> => {
    const { store, clock, host, registry } = this.#world;
    const span = this.#span;
    const write = <Result>(work: Work<Tables, EventName, Result>) =>
      new Write((scope) => work(openTransaction<Tables>(scope, span, clock())));
    return {
      db: store.db.withTables<Tables>(),
      projects: new Projects(store.db, span),
      people: new People(store.db, span),
      links: new LinkDirectory(store.db, this.#world),
      history: new History(store.db, span.caller),
      catalog: new Catalog(registry, span.caller),
      caller: span.caller,
      now: span.startedAt,
      host: hostFor(span.caller, host),
      signal: this.#request.signal ?? NEVER_ABORTED,
      progress: (progress) => this.#request.onProgress?.(progress),
      degrade: (reason) => this.#clients.degraded.add(reason),
      ask: this.#clients.ask,
      write,
      revert: async (traceIds, options) => {
        const voices = registry.running.filter(({ objections }) => objections.length > 0);
        await Promise.all(voices.map(({ name }) => this.#world.catchUp(name, () => eventsHead(store.db))));
        return new Write((scope) => revert(scope, { registry, clock, span }, traceIds, options));
      },
      rehearse: this.#clients.rehearse,
      afterwards: (work) => this.#afterwards.push(write(work)),
    };
  };

  /** Checks what the tool returned against its declared output, which also drops undeclared fields. */
  answer(tool: Tool, returned: unknown): Answer {
    const result = tool.output.parse(returned);
    const degraded = [...this.#clients.degraded];
    return { traceId: this.#span.traceId, result: degraded.length > 0 ? { ...result, degraded } : result };
  }

  get hasMoreToTell(): boolean {
    return this.#afterwards.length > 0;
  }

  async finishIn(scope: WriteScope): Promise<void> {
    for (const write of this.#afterwards) await write.runIn(scope);
  }
}

/** The machine as one caller's tools see it. */
function hostFor(caller: Caller, host: Host): Host {
  if (caller.projects === null) return host;
  return { ...host, roots: host.roots.filter((root) => mayUse(caller, 'root', root)), onlyLinkedRoots: true };
}
