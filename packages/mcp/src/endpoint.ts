import { type Audience, type Registry, type Server } from '@tutti/core';

/** What one MCP connection is offered. */
export interface Endpoint {
  readonly name: string;
  /** Its built-in servers. */
  readonly servers: readonly Server[];
  /** The names of its outside servers, which may come and go while a connection lasts. */
  readonly outside: readonly string[];
  /** Whose tools it lists. Its servers' other tools can be called all the same. */
  readonly audiences: readonly Audience[];
  /** Whether `find-tools` and `call-tool` reach the rest of the suite from here. */
  readonly reachesAll: boolean;
  /** Whether it leaves out all that a model can do without, since clients send the list with every request. */
  readonly isLean?: boolean;
}

/** A server or a group by name, or `agent` for an agent's working loop. With no name: the team's servers, and a way to all the others. */
export function endpointFor(registry: Registry, name?: string): Endpoint {
  const group = registry.groups.get(name ?? 'team');
  const isKnown = name === undefined || registry.isTaken(name) || registry.outsideServer(name);
  if (name === 'agent' && !isKnown) {
    const servers = registry.running.filter(({ tools }) =>
      tools.some(({ audience }) => audience === 'agent'),
    );
    return { name, servers, outside: [], audiences: ['agent'], reachesAll: true, isLean: true };
  }
  if (name !== undefined && !group && !registry.outsideServer(name)) registry.server(name);
  const members = group ?? [name ?? ''];
  return {
    name: name ?? 'tutti',
    servers: registry.running.filter((server) => members.includes(server.name)),
    outside: members.filter((member) => !registry.isTaken(member)),
    audiences: group ? ['agent', 'general'] : ['agent', 'general', 'dashboard'],
    reachesAll: name === undefined,
  };
}
