import { isDeepStrictEqual } from 'node:util';
import { identityOf, ToolError } from '@tutti/core';
import { type McpDoor } from '@tutti/mcp';
import { LRUCache } from 'lru-cache';

const MOST_SESSIONS = 2_000;
const MOST_FOR_A_CALLER = 200;
const IDLE_LIFE_MS = 12 * 3_600_000;

/** Older clients' sessions. Many never say goodbye, so idle ones expire, the oldest first. */
export class Sessions<Transport extends { close(): Promise<void> }> {
  readonly #open = new LRUCache<string, { door: McpDoor; transport: Transport; unwatch: () => void }>({
    max: MOST_SESSIONS,
    ttl: IDLE_LIFE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    disposeAfter: ({ transport, unwatch }) => {
      unwatch();
      transport.close().catch(() => {});
    },
  });

  add(id: string, door: McpDoor, transport: Transport): void {
    this.#makeRoom(identityOf(door.caller));
    const unwatch = door.suite.access.watch(door.caller, () => this.end(id));
    this.#open.set(id, { door, transport, unwatch });
  }

  /** A session serves only the endpoint, the caller and the rights that it began with. 404 tells a client to start anew. */
  get(id: string, { caller, endpoint }: McpDoor): Transport {
    const session = this.#open.get(id);
    if (session?.door.endpoint.name === endpoint.name && isDeepStrictEqual(session.door.caller, caller)) {
      return session.transport;
    }
    throw new ToolError('not_found', 'This MCP session has ended. Initialize a new one.');
  }

  /** Keeps a session alive for as long as its client holds a stream open. */
  touch(id: string): void {
    this.#open.get(id);
  }

  end(id: string): void {
    this.#open.delete(id);
  }

  close(): void {
    this.#open.clear();
  }

  /** A caller at the limit loses their own idlest session. When all the room is taken, whoever holds most does. */
  #makeRoom(caller: string): void {
    if (this.#open.size < MOST_FOR_A_CALLER) return;
    const own: string[] = [];
    const held = new Map([[caller, own]]);
    for (const [id, { door }] of this.#open.entries()) {
      const holder = identityOf(door.caller);
      if (!held.get(holder)?.push(id)) held.set(holder, [id]);
    }
    if (own.length < MOST_FOR_A_CALLER && this.#open.size < MOST_SESSIONS) return;
    const most = [...held.values()].reduce((a, b) => (b.length > a.length ? b : a));
    this.end(most.at(-1) ?? '');
  }
}
