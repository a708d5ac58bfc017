import { type Registry, type Server } from '@tutti/core';

/** What one MCP connection is offered. */
export interface Endpoint {
  readonly name: string;
  /** Its built-in servers. */
  readonly servers: readonly Server[];
  /** The names of its outside servers, which may come and go while a connection lasts. */
  readonly outside: readonly string[];
  /** Whether `find-tools` and `call-tool` reach the rest of the suite from here. */
  readonly reachesAll: boolean;
}

/** A server or a group by name. With no name: the team's servers, and a way to all the others. */
export function endpointFor(registry: Registry, name?: string): Endpoint {
  const members = registry.groups.get(name ?? 'team') ?? [name ?? ''];
  if (name !== undefined && !registry.groups.has(name) && !registry.outsideServer(name))
    registry.server(name);
  return {
    name: name ?? 'tutti',
    servers: registry.running.filter((server) => members.includes(server.name)),
    outside: members.filter((member) => !registry.isTaken(member)),
    reachesAll: name === undefined,
  };
}
