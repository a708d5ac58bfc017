import {
  isSpecType,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { OutsideServer } from '@tutti/core';
import { readProjects } from '@tutti/identity';
import type { Connection } from './connection.ts';
import type { McpDoor } from './door.ts';
import { forward, outsideBehind, soleOutside } from './passthrough.ts';
import { offered, outsideResources, uriOf } from './resources.ts';

// A subscription to what does not exist, or may not be seen, would be silent for ever. So it is refused.

/** The first of some URIs that names no built-in resource of the caller's. */
async function firstMissing(door: McpDoor, uris: readonly string[]): Promise<string | undefined> {
  const projects = await readProjects(door.suite.store.db, door.caller);
  const known = new Set(
    offered(door).flatMap((each) =>
      each.personal ? uriOf(each) : projects.map(({ id }) => uriOf(each, id)),
    ),
  );
  return uris.find((uri) => !known.has(uri));
}

/** An outside server may accept any subscription, and need not list all that it has. So what it does not list is read. */
export async function checkExists(
  connection: Connection,
  context: ServerContext,
  uri: string,
  owner: OutsideServer | undefined,
): Promise<void> {
  if (!owner) {
    if ((await firstMissing(connection.door, [uri])) !== undefined) throw new ResourceNotFoundError(uri);
  } else if (!(await outsideResources(connection, context)).some(({ item }) => item.uri === uri)) {
    await forward(owner, 'resources/read', { uri }, connection.channel(context));
  }
}

/**
 * The error with which to answer a message, if it is a `subscriptions/listen` for such a resource. The
 * SDK answers those before any handler, so each transport asks here first.
 */
export async function refusalToListen(door: McpDoor, message: unknown) {
  if (!isSpecType.JSONRPCRequest(message) || message.method !== 'subscriptions/listen') return undefined;
  if (!isSpecType.SubscriptionsListenRequest(message)) return undefined;
  if (soleOutside(door)) return undefined;
  const hasOutside = outsideBehind(door).length > 0;
  const uris = message.params.notifications.resourceSubscriptions ?? [];
  const uri = await firstMissing(
    door,
    uris.filter((each) => !hasOutside || each.startsWith('tutti://')),
  );
  if (uri === undefined) return undefined;
  const { message: reason, data } = new ResourceNotFoundError(uri);
  const error = { code: ProtocolErrorCode.InvalidParams, message: reason, data };
  return { jsonrpc: '2.0', id: message.id, error };
}
