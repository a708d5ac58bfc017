import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestMethod, ResultTypeMap, ServerContext } from '@modelcontextprotocol/server';
import { type Channel, type OutsideServer, qualified, type Result } from '@tutti/core';
import type { Connection } from './connection.ts';
import { asProtocolError, type McpDoor } from './door.ts';

/** How long a group waits for a member that is still starting before it answers without it. */
const GROUP_PATIENCE_MS = 10_000;
/** Cursor drops a tool whose name, with the name that its config gives the server, has this many characters. */
const TOO_LONG_FOR_CURSOR = 60;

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

/** A list, from every outside server behind a door. In a group, one that fails is left out. */
export async function gather<M extends Listing, Item>(
  connection: Connection,
  context: ServerContext,
  method: M,
  itemsOf: (page: ResultTypeMap[M]) => Item[],
): Promise<{ server: OutsideServer; item: Item }[]> {
  const listFrom = async (server: OutsideServer) =>
    itemsOf(await forward(server, method, {}, connection.channel(context))).map((item) => ({ server, item }));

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
  if (server.name === door.endpoint.name) return item;
  const room = TOO_LONG_FOR_CURSOR - 1 - `tutti-${door.endpoint.name}`.length;
  return { ...item, name: qualified(server.name, item.name, room) };
}

/** The way back from `SERVER__NAME`. `namesOf` is needed only for a name that had to be cut. */
export async function unqualified(
  servers: readonly OutsideServer[],
  name: string,
  namesOf: (server: OutsideServer) => Promise<readonly { name: string }[]>,
): Promise<{ server: OutsideServer; name: string } | undefined> {
  const server = servers.find((candidate) => name.startsWith(`${candidate.name}__`));
  if (!server) return undefined;
  const hash = /_[0-9a-f]{6}$/.exec(name)?.[0];
  const original = hash
    ? (await namesOf(server)).find((item) => qualified(server.name, item.name, 0).endsWith(hash))
    : undefined;
  return { server, name: original?.name ?? name.slice(server.name.length + 2) };
}
