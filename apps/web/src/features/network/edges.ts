import type { ServerDescription } from '@tutti/core';
import type { Span } from '@tutti/events';
import type { Network } from '@tutti/server/api';

export type Declaration = Pick<ServerDescription, 'name' | 'publishes' | 'subscribes' | 'calls' | 'reads'>;

/** From a publisher to a subscriber, or from a server to one that it asks, or whose view it reads. */
export interface Edge {
  id: string;
  kind: Span['kind'] | 'view';
  from: string;
  to: string;
  /** The events that it carries, the tools that it calls, or the views that it reads. */
  names: string[];
}

export function edgeId(kind: Edge['kind'], from: string | null, to: string): string {
  return `${kind}:${from}:${to}`;
}

/**
 * A subscriber to `*` may hear and call any server, and edges to all would hide the rest. It is drawn
 * as if it had declared what it has really done.
 */
export function withWorkflowTraffic(
  servers: readonly Declaration[],
  traffic: Network['traffic'],
): Declaration[] {
  const events = servers.flatMap(({ publishes }) => publishes);
  return servers.map((server) => {
    if (!server.subscribes.includes('*')) return server;
    const heard = traffic.filter((row) => row.kind === 'reaction' && row.server === server.name);
    const called = traffic.filter((row) => row.kind === 'call' && row.origin === server.name);
    return {
      ...server,
      subscribes: events.filter((event) => heard.some(({ name }) => name === event)),
      calls: called.map((row) => ({ server: row.server, tool: row.name })),
    };
  });
}

/** Every way in which the servers have declared that they work together. */
export function edgesOf(servers: readonly Declaration[]): Edge[] {
  const edge = (kind: Edge['kind'], from: Declaration, to: Declaration, names: string[]): Edge => ({
    id: edgeId(kind, from.name, to.name),
    kind,
    from: from.name,
    to: to.name,
    names,
  });
  return servers
    .flatMap((from) =>
      servers.flatMap((to) => [
        edge(
          'reaction',
          from,
          to,
          to.subscribes.filter((event) => event !== '*' && from.publishes.includes(event)),
        ),
        edge(
          'call',
          from,
          to,
          from.calls.filter(({ server }) => server === to.name).map(({ tool }) => tool),
        ),
        edge(
          'view',
          from,
          to,
          from.reads.filter(({ server }) => server === to.name).map(({ view }) => view),
        ),
      ]),
    )
    .filter(({ from, to, names }) => from !== to && names.length > 0);
}
