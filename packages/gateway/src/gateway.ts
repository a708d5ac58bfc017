import { isDeepStrictEqual } from 'node:util';
import {
  didYouMean,
  type Log,
  OpenSpan,
  type OutsideServers,
  Pump,
  type SecretBox,
  type Suite,
  SYSTEM,
  ToolError,
} from '@tutti/core';
import { entriesIn, isDisabled, type Sections } from './config/dialects.ts';
import { type Launch, type Place, prepareLaunch } from './config/launch.ts';
import { isSealed, opened } from './sealing.ts';
import { SignIn } from './sign-in/sign-in.ts';
import { Supervisor } from './supervisor.ts';
import type { Tables } from './tables.ts';

export interface GatewayOptions {
  config: Sections;
  /** Where Tutti works. Of the servers that Claude Code keeps for single projects, only those of these begin on. */
  folders: readonly string[];
  place: Place;
  secrets: SecretBox;
  /** Names to leave off in this process. */
  without: readonly string[];
  /** Whether to start every server now and keep it running, as `serve` does. Otherwise each starts on first use. */
  keepAlive: boolean;
  version: string;
  log: Log;
}

export interface Member {
  entry: unknown;
  source: 'config' | 'settings';
  enabled: boolean;
  supervisor: Supervisor;
}

/** The outside servers of one process: those in the config, and those that an admin has pasted. */
export class Gateway implements OutsideServers {
  readonly members = new Map<string, Member>();
  readonly secrets: SecretBox;
  readonly #options: GatewayOptions;
  readonly #configured: ReadonlyMap<string, unknown>;
  readonly #listeners = new Set<(server: string) => void>();
  readonly #restarts = new Set<string>();
  readonly #announced = new Map<string, string>();
  readonly #pump: Pump;
  #suite: Suite | undefined;
  #syncing: Promise<void> = Promise.resolve();

  constructor(options: GatewayOptions) {
    this.secrets = options.secrets;
    this.#options = options;
    this.#configured = entriesIn(options.config, {
      folders: options.folders,
      open: (entry) => opened(options.secrets, entry),
    });
    this.#pump = new Pump(
      () => this.sync(),
      (err) => options.log.warn({ err }, 'The list of outside servers is waiting for the database'),
    );
  }

  /** The suite needs the gateway to open, and the gateway keeps its list in the suite's database. */
  async attach(suite: Suite): Promise<void> {
    this.#suite = suite;
    suite.bus.subscribePattern('gateway:server-{added,updated,removed,toggled}', this.#pump.wake);
    suite.bus.subscribe('gateway:restart-requested', ({ server }) => {
      this.#restarts.add(server);
      this.#pump.wake();
    });
    await this.sync();
  }

  list(): Supervisor[] {
    return [...this.members.values()].map(({ supervisor }) => supervisor);
  }

  onChange(listener: (server: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  member(name: string): Member {
    const member = this.members.get(name);
    if (member) return member;
    throw new ToolError(
      'not_found',
      `name: there is no outside server "${name}".${didYouMean(name, [...this.members.keys()])}`,
    );
  }

  /** Throws if the entry cannot be used, and says why. */
  launchOf(name: string, entry: unknown): Launch {
    if (name === 'sse' || this.suite.registry.isTaken(name)) {
      throw new ToolError('conflict', `Tutti uses the name "${name}" itself. Give this server another.`);
    }
    if (isSealed(entry)) {
      throw new ToolError(
        'unavailable',
        'Its entry is encrypted under a key that is not here. Set TUTTI_SECRET_KEY to that key, or give its entry again.',
      );
    }
    return prepareLaunch(entry, this.#options.place);
  }

  /** Undefined for a server that runs as a command. */
  signInOf(name: string, { target }: Launch): SignIn | undefined {
    return target.kind === 'stdio' ? undefined : new SignIn(this.suite, name, target);
  }

  /** The scopes that a server has asked for and its sign-in lacks. */
  async missingScopeOf(name: string): Promise<string | null> {
    const { launch } = this.member(name).supervisor;
    return (launch && (await this.signInOf(name, launch)?.stored.read()))?.missingScope ?? null;
  }

  get suite(): Suite {
    if (!this.#suite) throw new Error('The gateway is not attached to a suite yet.');
    return this.#suite;
  }

  /** Brings the running servers in line with the config and the database. Calls take turns. */
  sync(): Promise<void> {
    this.#syncing = this.#syncing.catch(() => {}).then(() => this.#reconcile());
    return this.#syncing;
  }

  async close(): Promise<void> {
    await this.#pump.stop();
    await this.#syncing.catch(() => {});
    await Promise.all(this.list().map((supervisor) => supervisor.stop()));
  }

  async #reconcile(): Promise<void> {
    const wanted = await this.#wanted();
    const stopping = new Map<string, Promise<void>>();
    for (const [name, { supervisor, ...current }] of this.members) {
      if (!this.#restarts.delete(name) && isDeepStrictEqual(wanted.get(name), current)) continue;
      stopping.set(name, supervisor.stop());
      this.members.delete(name);
      this.#announced.delete(name);
      for (const listener of this.#listeners) listener(name);
    }
    for (const [name, member] of wanted) {
      if (this.members.has(name)) continue;
      const supervisor = this.#supervise(name, member, stopping.get(name));
      this.members.set(name, { ...member, supervisor });
      if (this.#options.keepAlive) void supervisor.start();
    }
    await Promise.all(stopping.values());
  }

  async #wanted(): Promise<Map<string, Omit<Member, 'supervisor'>>> {
    const rows = await this.suite.store.db
      .withTables<Tables>()
      .selectFrom('gateway_servers')
      .selectAll()
      .orderBy('name')
      .execute();
    const wanted = new Map<string, Omit<Member, 'supervisor'>>();
    for (const [name, entry] of this.#configured) {
      const toggled = rows.find((row) => row.name === name);
      wanted.set(name, {
        entry,
        source: 'config',
        enabled: toggled ? toggled.enabled === 1 : !isDisabled(entry),
      });
    }
    for (const { name, entry, enabled } of rows) {
      if (entry === null || wanted.has(name)) continue;
      wanted.set(name, {
        entry: opened(this.secrets, JSON.parse(entry)),
        source: 'settings',
        enabled: enabled === 1,
      });
    }
    return wanted;
  }

  #supervise(
    name: string,
    { entry, enabled }: Omit<Member, 'supervisor'>,
    after?: Promise<void>,
  ): Supervisor {
    const { version, keepAlive, without } = this.#options;
    const supervisor: Supervisor = new Supervisor({
      name,
      version,
      keepAlive,
      after,
      enabled: enabled && !without.includes(name),
      launch: () => this.launchOf(name, entry),
      signInOf: (launch) => this.signInOf(name, launch),
      onMissingScope: () => void this.#announceMissingScope(supervisor).catch(() => {}),
      onChange: () => {
        for (const listener of this.#listeners) listener(name);
        if (keepAlive) this.#announce(supervisor);
      },
    });
    return supervisor;
  }

  async #announceMissingScope(supervisor: Supervisor): Promise<void> {
    this.#announce(supervisor, await this.missingScopeOf(supervisor.name));
  }

  /** Open dashboards learn of a server's state as of any other: by an event. */
  #announce({ name: server, status, problem, about }: Supervisor, missingScope?: string | null): void {
    const state = JSON.stringify([status, problem, about.tools, missingScope]);
    if (this.#announced.get(server) === state) return;
    this.#announced.set(server, state);

    const { log } = this.#options;
    if (problem) log.warn({ server, problem }, 'An outside server is not running');
    const caller = { actor: SYSTEM, role: 'admin', projects: null } as const;
    const span = new OpenSpan({ clock: () => new Date(), server: 'gateway', name: 'supervise', caller });
    this.suite.store
      .write(async (scope) =>
        span.publish(scope, 'gateway:server-changed', { server, status, toolCount: about.tools.length }),
      )
      .catch((err: unknown) => log.warn({ err, server }, "An outside server's state went unrecorded"));
  }
}
