import { stream } from './live-stream.ts';
import { apiKey, toolKey } from './queries.ts';
import { queryClient } from './query-client.ts';
import { Refresher } from './refresher.ts';
import { mayOutdate, serversTouchedBy, withRuns } from './scope.ts';
import { basics } from './workspace.ts';

export const refresher = new Refresher(queryClient);

/** Ties the cache to the stream. */
export function keepFresh(): void {
  stream.on('spans', () => refresher.outdate(apiKey('/api/spans')));
  stream.on('events', (events) => {
    refresher.outdate(apiKey('/api/events'));
    if (events.some(({ source }) => source === 'gateway')) refresher.outdate(basics.servers.queryKey);
    if (events.some(({ actor, undoes }) => actor.via === 'import' || undoes))
      refresher.outdate(toolKey('workspace', 'list-imports'));
    const servers = queryClient.getQueryData(basics.servers.queryKey)?.servers;
    if (!servers || events.some(({ source }) => source === 'workspace')) {
      refresher.outdate(toolKey());
      refresher.outdate(basics.me.queryKey);
      return;
    }
    const touched = events.map((event) => withRuns(event, serversTouchedBy(event, servers)));
    for (const server of new Set(touched.flatMap((names) => [...names]))) {
      const heard = events.filter((_, index) => touched[index]?.has(server));
      refresher.outdate(toolKey(server), (query) => {
        const only = query.meta?.changesOn;
        const changes = only instanceof RegExp ? heard.filter(({ name }) => only.test(name)) : heard;
        return mayOutdate(
          changes.map(({ payload }) => payload),
          query,
        );
      });
    }
  });

  let wasOffline = false;
  stream.on('status', (status) => {
    if (status === 'live' && wasOffline) refresher.outdate();
    wasOffline = status === 'offline';
  });

  stream.on('replaced', () => location.reload());
}
