import { MutationCache, QueryClient } from '@tanstack/react-query';
import { hasCode } from './errors.ts';
import { stream } from './live-stream.ts';
import { noteWrite } from './presses.ts';

/** Nothing else would repeat a read that was lost while the stream stayed up. */
function retry(failures: number, error: Error): boolean {
  return failures < 3 && hasCode(error, 'offline') && stream.status === 'live';
}

/** No event need tell that a server has caught up, or that its bulk work is done. So such an answer is read again. */
const DEGRADED_MS = 5_000;

function isDegraded(data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return 'pages' in data && Array.isArray(data.pages) ? data.pages.some(isDegraded) : 'degraded' in data;
}

export const queryClient = new QueryClient({
  mutationCache: new MutationCache({ onMutate: noteWrite }),
  defaultOptions: {
    // Whole data goes stale through events alone, and all is read again when the stream comes back.
    // A browser that calls itself offline can still reach loopback, so requests never pause.
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      networkMode: 'always',
      retry,
      refetchInterval: ({ state }) => isDegraded(state.data) && DEGRADED_MS,
    },
    mutations: { networkMode: 'always' },
  },
});
