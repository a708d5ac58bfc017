import type { Actor, Span } from '@tutti/events';
import type { Network } from '@tutti/server/api';
import { type Edge, edgeId } from './edges.ts';

export type Acting = Network['actors'][number];

export const agentId = (keyId: string) => `agent:${keyId}`;

/** An agent is one node, whichever doors it comes in by. */
export function actorId({ id, via, client, key, agent }: Actor): string {
  return agent ? agentId(agent) : ['actor', id, via, client, key].filter(Boolean).join(':');
}

const rowKey = (row: Pick<Span, 'kind' | 'origin' | 'server' | 'name'>) =>
  `${edgeId(row.kind, row.origin, row.server)}:${row.name}`;

/** Brings the server's counts up to date with spans from the stream, skipping those that they include. */
export function withSpans(network: Network, spans: readonly Span[]): Network {
  const traffic = new Map(network.traffic.map((row) => [rowKey(row), row]));
  const actors = new Map(network.actors.map((acting) => [actorId(acting.actor), acting]));
  let { spanSeq } = network;

  for (const span of spans) {
    if (span.seq <= spanSeq) continue;
    const { kind, origin, server, name, actor, startedAt: lastAt } = span;
    spanSeq = span.seq;
    const count = (traffic.get(rowKey(span))?.count ?? 0) + 1;
    traffic.set(rowKey(span), { kind, origin, server, name, count, lastAt });
    if (origin !== null) continue;
    const known = actors.get(actorId(actor));
    const servers = [...new Set([server, ...(known?.servers ?? [])])];
    const calls = { ...known?.calls, [server]: (known?.calls[server] ?? 0) + 1 };
    actors.set(actorId(actor), { actor, servers, calls, lastAt });
  }
  const latestFirst = [...actors.values()].toSorted((a, b) => b.lastAt.localeCompare(a.lastAt));
  return { spanSeq, traffic: [...traffic.values()], actors: latestFirst };
}

/** How often the reactions or calls that fit `where` have run. */
export function countOf(
  network: Network,
  where: Partial<Pick<Span, 'kind' | 'origin' | 'server' | 'name'>>,
): number {
  const fits = (row: Network['traffic'][number]) =>
    (['kind', 'origin', 'server', 'name'] as const).every(
      (key) => where[key] === undefined || where[key] === row[key],
    );
  return network.traffic.filter(fits).reduce((sum, { count }) => sum + count, 0);
}

/** Reading a view leaves no span, and so has no count. */
export function countOn(network: Network, { kind, from, to }: Edge, name?: string): number {
  return kind === 'view' ? 0 : countOf(network, { kind, origin: from, server: to, name });
}
