import type { Query, QueryClient, QueryKey } from '@tanstack/react-query';
import type { ServerDescription } from '@tutti/core';
import type { Envelope } from '@tutti/events';

const GATHER_MS = 20;
const REST_MS = 250;

type Declaration = Pick<ServerDescription, 'name' | 'subscribes' | 'calls' | 'reads'>;

/**
 * The servers whose answers some events may have changed: publishers, subscribers and their callers.
 * A subscriber to `*` is left out: it would be read again after every event, and publishes its own changes.
 */
export function serversTouchedBy(
  events: readonly Pick<Envelope, 'name' | 'source'>[],
  servers: readonly Declaration[],
): Set<string> {
  const names = new Set(events.map(({ name }) => name));
  const changed = new Set(events.map(({ source }) => source));
  for (const { name, subscribes } of servers) {
    if (subscribes.some((event) => event !== '*' && names.has(event))) changed.add(name);
  }
  const callers = servers.filter(({ calls, reads }) =>
    [...calls, ...reads].some(({ server }) => changed.has(server)),
  );
  return new Set([...changed, ...callers.map(({ name }) => name)]);
}

/**
 * Reads outdated queries again, a few times a second at most. A read in flight may predate the
 * change, so it is left to finish and then repeated: cancelling it would starve a busy page.
 */
export class Refresher {
  readonly #client: QueryClient;
  readonly #outdated = new Set<Query>();
  #running = false;

  constructor(client: QueryClient) {
    this.#client = client;
  }

  outdate(queryKey: QueryKey = []): void {
    for (const query of this.#client.getQueryCache().findAll({ queryKey })) this.#outdated.add(query);
    if (!this.#running) setTimeout(() => this.#refresh(), GATHER_MS);
    this.#running = true;
  }

  #refresh(): void {
    if (this.#outdated.size === 0) {
      this.#running = false;
      return;
    }
    // An answer that arrives during a write would wipe out what the write shows in advance.
    const writing = this.#client.isMutating({ predicate: ({ meta }) => meta?.optimistic === true }) > 0;
    const due = new Set([...this.#outdated].filter(({ state }) => !writing && state.fetchStatus === 'idle'));
    for (const query of due) this.#outdated.delete(query);
    void this.#client.invalidateQueries({ predicate: (query) => due.has(query) });
    setTimeout(() => this.#refresh(), due.size > 0 ? REST_MS : GATHER_MS);
  }
}
