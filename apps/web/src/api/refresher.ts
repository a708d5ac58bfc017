import type { Query, QueryClient, QueryKey } from '@tanstack/react-query';

const GATHER_MS = 20;
const REST_MS = 250;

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

  outdate(queryKey: QueryKey = [], predicate?: (query: Query) => boolean): void {
    for (const query of this.#client.getQueryCache().findAll({ queryKey, predicate }))
      this.#outdated.add(query);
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
