import { MutationCache, QueryClient } from '@tanstack/react-query';
import { hasCode } from './errors.ts';
import { stream } from './live-stream.ts';
import { noteWrite } from './presses.ts';

/** Nothing else would repeat a read that was lost while the stream stayed up. */
function retry(failures: number, error: Error): boolean {
  return failures < 3 && hasCode(error, 'offline') && stream.status === 'live';
}

export const queryClient = new QueryClient({
  mutationCache: new MutationCache({ onMutate: noteWrite }),
  defaultOptions: {
    // Data goes stale through events alone, and all is read again when the stream comes back.
    // A browser that calls itself offline can still reach loopback, so requests never pause.
    queries: { staleTime: Number.POSITIVE_INFINITY, networkMode: 'always', retry },
    mutations: { networkMode: 'always' },
  },
});
