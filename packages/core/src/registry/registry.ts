import { type Caller, mayCall, seesServer } from '@tutti/identity';
import { didYouMean, listed, ToolError } from '@tutti/wording';
import { type ServerDescription } from '../declare/description.ts';
import type { Guard } from '../declare/guard.ts';
import { OUTSIDE_TOOL, type OutsideServer, type OutsideServers } from '../declare/outside-server.ts';
import { defineServer, type Server } from '../declare/server.ts';
import type { Tool } from '../declare/tool.ts';
import { describeServer } from './describe.ts';
import { describeOutside } from './describe-outside.ts';

/** Some clients refuse a server with 128 tools, and models choose badly well before that. */
const MOST_TOOLS = 100;

const NO_OUTSIDE: OutsideServers = { list: () => [], onChange: () => () => {} };

interface Selection {
  without?: readonly string[] | undefined;
  groups?: Readonly<Record<string, readonly string[]>> | undefined;
  outside?: OutsideServers | undefined;
}

/** The servers that this process knows, and which of them it runs. */
export class Registry {
  /** The built-in ones. */
  readonly all: readonly Server[];
  readonly running: readonly Server[];
  readonly outside: OutsideServers;
  /** The names of each group's members. */
  readonly groups = new Map<string, readonly string[]>();
  /** Those of the running servers. */
  readonly guards: readonly { server: string; guard: Guard }[];
  readonly #without: readonly string[];
  readonly #tools = new Map<string, { server: Server; tool: Tool }>();
  #ofClients: Registry | undefined;

  constructor(
    servers: readonly Server[],
    { without = [], groups = {}, outside = NO_OUTSIDE }: Selection = {},
  ) {
    this.all = servers;
    this.running = servers.filter(({ name }) => !without.includes(name));
    this.outside = outside;
    this.guards = this.running.flatMap(({ name, guards }) =>
      guards.map((guard) => ({ server: name, guard })),
    );
    this.#without = without;

    for (const server of servers) {
      for (const tool of server.tools) {
        if (this.#tools.has(tool.name)) throw new Error(`Two tools are named ${tool.name}. Rename one.`);
        this.#tools.set(tool.name, { server, tool });
      }
    }

    for (const group of ['team', 'dev']) {
      this.groups.set(
        group,
        servers.filter((server) => server.group === group).map(({ name }) => name),
      );
    }
    for (const [group, names] of Object.entries(groups)) this.#addGroup(group, names);
  }

  /** For a client the suite is just the tools that are open to clients, so that no listing or hint tells of more. */
  seenBy({ role }: Caller): Registry {
    if (role !== 'client') return this;
    this.#ofClients ??= new Registry(this.all.flatMap(openPartOf), { without: this.#without });
    return this.#ofClients;
  }

  has(serverName: string, toolName: string): boolean {
    return this.#tools.get(toolName)?.server.name === serverName;
  }

  /** Refuses a name that is no server's: by default, in a group or in `without`, once the outside ones are known. */
  checkNames(names = [...this.#without, ...[...this.groups.values()].flat()]): void {
    for (const name of names) {
      if (!this.outsideServer(name)) this.#named(name);
    }
  }

  isRunning(name: string): boolean {
    const status = this.outsideServer(name)?.status;
    return status === undefined ? this.running.some((server) => server.name === name) : status !== 'off';
  }

  /** A built-in server keeps its name against an outside one. */
  outsideServer(name: string): OutsideServer | undefined {
    const server = this.outside.list().find((candidate) => candidate.name === name);
    return server && !this.isTaken(name) ? server : undefined;
  }

  /** Whether a name is that of a built-in server or of a group. */
  isTaken(name: string): boolean {
    return this.groups.has(name) || this.all.some((server) => server.name === name);
  }

  server(name: string): Server {
    const server = this.#named(name);
    if (this.running.includes(server)) return server;
    throw new ToolError('unavailable', `${name} is off. Start Tutti without "--without ${name}" to use it.`);
  }

  tool(serverName: string, toolName: string): { server: Server; tool: Tool } {
    const server = this.server(serverName);
    const found = this.#tools.get(toolName);
    if (found?.server === server) return found;

    const names = server.tools.map((tool) => tool.name);
    const hint = found
      ? ` It belongs to ${found.server.name}.`
      : didYouMean(toolName, names) || ` It has ${listed(names)}.`;
    throw new ToolError('not_found', `${serverName} has no tool "${toolName}".${hint}`);
  }

  /** An outside tool is taken to, unless its server says that it only reads. */
  async writes(serverName: string, toolName: string): Promise<boolean> {
    const outside = this.outsideServer(serverName);
    if (!outside) return this.tool(serverName, toolName).tool.effect !== 'reads';
    await outside.start();
    return outside.about.tools.some(
      ({ name, annotations }) => name === toolName && !annotations?.readOnlyHint,
    );
  }

  /** Built-in tools' names are unique, so a name alone tells its server. */
  serverOf(toolName: string): Server {
    const found = this.#tools.get(toolName);
    if (found) return found.server;
    const hint = didYouMean(toolName, [...this.#tools.keys()]);
    throw new ToolError('not_found', `There is no tool "${toolName}".${hint}`);
  }

  /** The outside servers that a caller may use. */
  outsideFor(caller: Caller): OutsideServer[] {
    return this.outside
      .list()
      .filter(({ name }) => !this.isTaken(name) && mayCall(caller, name, OUTSIDE_TOOL));
  }

  /** Every server, with the tools that the caller may use. */
  describe(caller: Caller): ServerDescription[] {
    const builtIn = this.seenBy(caller)
      .all.filter(({ name }) => seesServer(caller, name))
      .map((server) => {
        const tools = server.tools.filter((tool) => mayCall(caller, server.name, tool));
        return describeServer({ ...server, tools }, this.isRunning(server.name) ? 'running' : 'off');
      });
    return [...builtIn, ...this.outsideFor(caller).map(describeOutside)];
  }

  #addGroup(name: string, members: readonly string[]): void {
    if (this.isTaken(name)) {
      throw new ToolError('conflict', `A server or group is named "${name}" already. Rename your group.`);
    }
    const count = this.all
      .filter((server) => members.includes(server.name))
      .flatMap(({ tools }) => tools)
      .filter(({ audience }) => audience !== 'dashboard').length;
    if (count > MOST_TOOLS) {
      throw new ToolError(
        'too_large',
        `The group "${name}" has ${count} tools. Split it: ${MOST_TOOLS} is the most.`,
      );
    }
    this.groups.set(name, members);
  }

  #named(name: string): Server {
    const server = this.all.find((candidate) => candidate.name === name);
    if (server) return server;
    // Not everyone may know which outside servers there are.
    const builtIn = this.all.map((candidate) => candidate.name);
    const outside = this.outside.list().map((candidate) => candidate.name);
    const hint = didYouMean(name, [...builtIn, ...outside]) || ` The suite has ${listed(builtIn)}.`;
    throw new ToolError('not_found', `There is no server "${name}".${hint}`);
  }
}

function openPartOf({ name, description, group, tools }: Server): Server[] {
  const open = tools.filter(({ openToClients }) => openToClients);
  return open.length > 0 ? [{ ...defineServer({ name, description, group, tools: [] }), tools: open }] : [];
}
