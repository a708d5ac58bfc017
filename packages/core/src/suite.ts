import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@tutti/events';
import { Access, Accounts, type Caller, SecretBox } from '@tutti/identity';
import { countEvents, type Schema, Store, type StoreLocation } from '@tutti/store';
import { BulkRunner } from './bulk/bulk-runner.ts';
import { type BusFeed, feedBus, peersOnRedis } from './bus/feed.ts';
import { LocalEventBus } from './bus/local-event-bus.ts';
import type { Clock } from './calendar.ts';
import { CallersCatalog } from './context/catalog.ts';
import type { Kernel } from './context/kernel.ts';
import type { Host } from './declare/context.ts';
import type { EventBus } from './declare/event-bus.ts';
import type { Log } from './declare/log.ts';
import type { Catalog } from './declare/lookups.ts';
import type { OutsideServers } from './declare/outside-server.ts';
import type { CallRequest, Outcome } from './declare/request.ts';
import { type Server, subscriptionsOf } from './declare/server.ts';
import type { RunningSuite } from './declare/unattended.ts';
import { createDispatcher } from './dispatch/dispatcher.ts';
import { layoutOf } from './layout.ts';
import { placeNewCursors, readCursor } from './reactions/cursor.ts';
import { Reactor } from './reactions/reactor.ts';
import { Registry } from './registry/registry.ts';
import { OpenSpan } from './trace/open-span.ts';

/** How long a call waits for its server's reactions before it answers with `degraded`. */
const CALL_PATIENCE_MS = 2_000;
const IN_FLIGHT_PATIENCE_MS = 5_000;
const SETTLE_PATIENCE_MS = 20_000;
/** More than the longest chain of built-in reactions: worklog, entry, cost, alert, workflow run. */
const SETTLE_DEPTH = 8;
const LONGEST_LAG = 1_000;

export interface SuiteOptions {
  servers: readonly Server[];
  location: StoreLocation;
  /** A Redis that carries committed events between the workspace's processes. */
  redisUrl?: string | undefined;
  log: Log;
  /** Servers to leave off. Their data is kept up to date in format, and they catch up when back. */
  without?: readonly string[] | undefined;
  /** Sets of servers to offer together over MCP, beyond `team` and `dev`. */
  groups?: Readonly<Record<string, readonly string[]>> | undefined;
  /** The migrations of parts that keep tables but are no servers. */
  schema?: Schema | undefined;
  outside?: OutsideServers | undefined;
  host?: Host | undefined;
  /** By default, what it seals can be opened only by this process. */
  secrets?: SecretBox | undefined;
  bus?: EventBus | undefined;
  clock?: Clock | undefined;
  /** The owner's time zone in a new workspace. By default the machine's. */
  timeZone?: string | undefined;
}

/** A set of servers running on one workspace. Every command of Tutti is a door to one of these. */
export class Suite implements Kernel, RunningSuite {
  readonly registry: Registry;
  readonly store: Store;
  readonly clock: Clock;
  readonly startedAt: Date;
  readonly log: Log;
  readonly host: Host;
  /** Hears every committed event, from this process or another. */
  readonly bus: EventBus;
  readonly access: Access;
  readonly accounts: Accounts;
  readonly secrets: SecretBox;
  /** Unlike `call`, for the calls that others make along their way, which a shutdown need not wait for. */
  readonly dispatch = createDispatcher(this);
  isWindingDown = false;
  readonly #reactors = new Map<string, Reactor>();
  readonly #feed: BusFeed;
  readonly #bulk: BulkRunner;
  readonly #inFlight = new Set<Promise<Outcome>>();

  static async open(options: SuiteOptions): Promise<Suite> {
    const { servers, log, redisUrl } = options;
    const registry = new Registry(servers, options);
    const store = await Store.open(options.location, layoutOf(options).schema);
    await placeNewCursors(store, servers);
    const onError = (err: unknown, event: string) => log.error({ err, event }, 'A subscriber failed');
    const bus = options.bus ?? new LocalEventBus({ onError });
    const peers = redisUrl === undefined ? undefined : await peersOnRedis(redisUrl, store, log);
    return new Suite(options, { registry, store, bus, feed: await feedBus(store, bus, log, peers) });
  }

  private constructor(
    {
      log,
      secrets = SecretBox.temporary(),
      clock = () => new Date(),
      host = { roots: [], privatePaths: [], allowExec: false },
    }: SuiteOptions,
    { registry, store, bus, feed }: { registry: Registry; store: Store; bus: EventBus; feed: BusFeed },
  ) {
    this.registry = registry;
    this.store = store;
    this.clock = clock;
    this.startedAt = clock();
    this.log = log;
    this.host = host;
    this.bus = bus;
    this.secrets = secrets;
    this.#feed = feed;
    this.access = new Access({
      store,
      bus,
      clock,
      onOutage: (err) => log.warn({ err }, 'Open connections are waiting for the database'),
    });
    this.accounts = new Accounts({
      store,
      clock,
      access: this.access,
      record(scope, name, caller, event) {
        const span = new OpenSpan({ clock, server: 'workspace', name, caller });
        span.publish(scope, event, { userId: caller.actor.id });
        scope.spans.push(span.end());
      },
    });

    this.#bulk = new BulkRunner(this);
    // Those who call through another process show only by what they write.
    bus.subscribePattern(
      '*',
      (_name, _payload, event) => event?.causeId === null && store.presence.notice(event.actor),
    );

    for (const server of registry.running.filter(({ reactions }) => reactions.length > 0)) {
      const reactor = new Reactor(this, server);
      this.#reactors.set(server.name, reactor);
      for (const event of reactor.events) bus.subscribe(event, reactor.notify);
      bus.subscribe('workspace:retry-requested', reactor.wake);
      bus.subscribe('workspace:event-dismissed', reactor.wake);
      reactor.wake();
    }
  }

  async call(request: CallRequest): Promise<Outcome> {
    this.store.presence.notice(request.caller.actor);
    const outcome = this.dispatch(request);
    this.#inFlight.add(outcome);
    await outcome;
    this.#inFlight.delete(outcome);
    return outcome;
  }

  /** A person as a caller, with the rights that they have now. */
  callerFor(actor: Actor): Promise<Caller> {
    return this.access.current({ actor });
  }

  catalogFor(caller: Caller): Catalog {
    return new CallersCatalog(this.registry, caller);
  }

  async catchUp(server: string, caller?: Actor): Promise<string[]> {
    return (
      (await this.#reactors.get(server)?.catchUp(await this.store.head(), CALL_PATIENCE_MS, caller)) ?? []
    );
  }

  get hasCallsInFlight(): boolean {
    return this.#inFlight.size > 0;
  }

  /** How many events a server has yet to react to, whether it is on or off. It counts to 1,000. */
  async lagOf(name: string): Promise<number> {
    const server = this.registry.all.find((candidate) => candidate.name === name);
    if (!server?.reactions.length) return 0;
    const { db } = this.store;
    const after = Math.max(await readCursor(db, name), this.#reactors.get(name)?.position ?? 0);
    return countEvents(db, { after, names: subscriptionsOf(server), limit: LONGEST_LAG });
  }

  /**
   * Waits for the calls in flight, and until every event, and all that follows, is handled or parked.
   * A busy workspace is never at rest: `depth` follows only that many reactions in a row.
   */
  async settle({
    patienceMs = SETTLE_PATIENCE_MS,
    depth = SETTLE_DEPTH,
    bulkWork = true,
  } = {}): Promise<void> {
    await Promise.race([
      Promise.all(this.#inFlight),
      sleep(IN_FLIGHT_PATIENCE_MS, undefined, { ref: false }),
    ]);
    const deadline = performance.now() + patienceMs;
    for (let handled = -1, round = 0; round < depth && performance.now() < deadline; round++) {
      await this.store.flushed();
      if (bulkWork) await this.#bulk.finish(deadline - performance.now());
      const head = await this.store.head();
      if (head === handled) return;
      const patience = deadline - performance.now();
      await Promise.all([...this.#reactors.values()].map((reactor) => reactor.catchUp(head, patience)));
      handled = head;
    }
  }

  /** For a command that is about to end, and may be the only process there is. */
  async finishBulkWork(): Promise<void> {
    await this.#bulk.finish();
  }

  /** Finishes the reactions that are due, then stops. What is left is in the database for the next start. */
  async close(): Promise<void> {
    this.isWindingDown = true;
    await this.settle({ depth: 1, bulkWork: false }).catch(() => {});
    await Promise.all([
      this.#feed.stop(),
      this.#bulk.stop(),
      this.access.stop(),
      ...[...this.#reactors.values()].map((reactor) => reactor.stop()),
    ]);
    await this.store.close();
  }
}
