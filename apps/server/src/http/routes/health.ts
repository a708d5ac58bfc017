import type { Suite } from '@tutti/core';
import { readTimings } from '@tutti/store';
import type { Health } from '../api-types.ts';

const WINDOW_MINUTES = 5;

/** Each server's calls over the last five minutes, and the events that it has yet to react to. */
export async function readHealth(suite: Suite): Promise<Health[]> {
  const since = new Date(suite.clock().getTime() - WINDOW_MINUTES * 60_000).toISOString();
  const timings = await readTimings(suite.store.db, since);
  const names = new Set([
    ...suite.registry.all.map(({ name }) => name),
    ...timings.map(({ server }) => server),
  ]);
  return Promise.all(
    [...names].map(async (server) => {
      const { calls = 0, failures = 0, totalMs = 0 } = timings.find((row) => row.server === server) ?? {};
      return {
        server,
        callsPerMinute: calls / WINDOW_MINUTES,
        errorRate: calls === 0 ? null : failures / calls,
        meanMs: calls === 0 ? null : totalMs / calls,
        behind: await suite.lagOf(server),
      };
    }),
  );
}
