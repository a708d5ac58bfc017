import { type Caller, readVisibleSpans, seesServer } from '@tutti/core';
import type { Span } from '@tutti/events';
import { readTraffic, type Store } from '@tutti/store';
import type { Network } from '../api-types.ts';

/** How many of the latest spans tell who is acting. */
const RECENT_SPANS = 500;

/** What has really run between the servers, summed over the projects that the caller may see. */
export async function readNetwork(store: Store, caller: Caller): Promise<Network> {
  const { spanSeq, traffic } = await readTraffic(store.db);
  const edges = new Map<string, Network['traffic'][number]>();
  for (const { projectId, kind, origin, server, name, count, lastAt } of traffic) {
    if (caller.projects?.includes(projectId) === false || !seesServer(caller, server)) continue;
    const key = [kind, origin, server, name].join(' ');
    const edge = edges.get(key) ?? { kind, origin: origin || null, server, name, count: 0, lastAt };
    edges.set(key, {
      ...edge,
      count: edge.count + count,
      lastAt: lastAt > edge.lastAt ? lastAt : edge.lastAt,
    });
  }

  const { items: recent } = await readVisibleSpans(store.db, caller, { latest: true, limit: RECENT_SPANS });
  return { spanSeq, traffic: [...edges.values()], actors: actorsOf(recent) };
}

function actorsOf(spans: readonly Span[]): Network['actors'] {
  const actors = new Map<string, Network['actors'][number]>();
  for (const { actor, origin, server, startedAt } of spans.toReversed()) {
    if (origin !== null) continue;
    const key = actor.agent ?? JSON.stringify([actor.id, actor.via, actor.client, actor.key]);
    const entry = actors.get(key) ?? { actor, servers: [], calls: {}, lastAt: startedAt };
    if (!entry.servers.includes(server)) entry.servers.push(server);
    entry.calls[server] = (entry.calls[server] ?? 0) + 1;
    actors.set(key, entry);
  }
  return [...actors.values()];
}
