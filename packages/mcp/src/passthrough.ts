import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestMethod, ResultTypeMap, ServerContext } from '@modelcontextprotocol/server';
import { type Channel, type OutsideServer, qualified, type Result } from '@tutti/core';
import type { Connection } from './connection.ts';
import { asProtocolError, type McpDoor } from './door.ts';

/** How long a group waits for a member that is still starting before it answers without it. */
const GROUP_PATIENCE_MS = 10_000;
const MOST_PAGES = 100;

type Listing = 'tools/list' | 'prompts/list' | 'resources/list' | 'resources/templates/list';

export function outsideBehind({ suite, endpoint, caller }: McpDoor): OutsideServer[] {
  if (endpoint.outside.length === 0) return [];
  return suite.registry.outsideFor(caller).filter(({ name }) => endpoint.outside.includes(name));
}

/** The outside server that this endpoint is, if it is one: then everything passes under its own name. */
export function soleOutside(door: McpDoor): OutsideServer | undefined {
  return outsideBehind(door).find(({ name }) => name === door.endpoint.name);
}

/** Those of some servers that are up, once the ones that are starting have had a moment. */
export async function thoseUp(servers: readonly OutsideServer[]): Promise<OutsideServer[]> {
  const starting = servers.filter(({ status }) => status === 'starting').map((server) => server.start());
  if (starting.length > 0)
    await Promise.race([Promise.all(starting), sleep(GROUP_PATIENCE_MS, undefined, { ref: false })]);
  return servers.filter(({ status }) => status === 'running');
}

export function forward<M extends RequestMethod>(
  server: OutsideServer,
  method: M,
  params: Result,
  channel: Channel,
) {
  const { _meta, requestState: _state, inputResponses: _responses, ...own } = params;
  return server.request(method, own, channel).catch((error: unknown) => {
    throw asProtocolError(error);
  });
}

/** All the pages of a list, from every outside server behind a door. In a group, one that fails is left out. */
export async function gather<M extends Listing, Item>(
  connection: Connection,
  context: ServerContext,
  method: M,
  itemsOf: (page: ResultTypeMap[M]) => Item[],
): Promise<{ server: OutsideServer; item: Item }[]> {
  const listFrom = async (server: OutsideServer) => {
    const items: Item[] = [];
    let cursor: string | undefined;
    for (let page = 0; page === 0 || (cursor && page < MOST_PAGES); page++) {
      const result = await forward(server, method, cursor ? { cursor } : {}, connection.channel(context));
      items.push(...itemsOf(result));
      cursor = result.nextCursor;
    }
    return items.map((item) => ({ server, item }));
  };

  const sole = soleOutside(connection.door);
  if (sole) return listFrom(sole);
  const members = await thoseUp(outsideBehind(connection.door));
  return (await Promise.all(members.map((server) => listFrom(server).catch(() => [])))).flat();
}

/** A tool or prompt under the name that it has at this door. */
export function renamed<Item extends { name: string }>(
  door: McpDoor,
  { server, item }: { server: OutsideServer; item: Item },
): Item {
  return server.name === door.endpoint.name ? item : { ...item, name: qualified(server.name, item.name) };
}

/** The way back from `SERVER__NAME`. `namesOf` is needed only for a name that had to be cut. */
export async function unqualified(
  servers: readonly OutsideServer[],
  name: string,
  namesOf: (server: OutsideServer) => Promise<readonly { name: string }[]>,
): Promise<{ server: OutsideServer; name: string } | undefined> {
  const server = servers.find((candidate) => name.startsWith(`${candidate.name}__`));
  if (!server) return undefined;
  const known = /_[0-9a-f]{6}$/.test(name) ? await namesOf(server) : [];
  const original = known.find((item) => qualified(server.name, item.name) === name);
  return { server, name: original?.name ?? name.slice(server.name.length + 2) };
}
