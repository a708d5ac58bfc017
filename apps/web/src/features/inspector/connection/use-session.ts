import { type QueryKey, skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ServerDescription } from '@tutti/core';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { listOffers } from '../offers.ts';
import { Session, type SessionState } from './session.ts';

const offersKey = (server: string | undefined): QueryKey => ['inspector', 'offers', server];

/** A session that ends when the page is left. */
export function useSession(): Session {
  const queryClient = useQueryClient();
  const [session] = useState(
    () => new Session((server) => void queryClient.invalidateQueries({ queryKey: offersKey(server) })),
  );
  useEffect(() => {
    addEventListener('pagehide', session.end);
    return () => {
      removeEventListener('pagehide', session.end);
      session.end();
    };
  }, [session]);
  return session;
}

export function useSessionState(session: Session): SessionState {
  return useSyncExternalStore(session.subscribe, () => session.state);
}

export function useOffers(session: Session, server: ServerDescription | undefined) {
  return useQuery({
    queryKey: [...offersKey(server?.name), server?.status],
    queryFn: server?.status === 'running' ? () => listOffers(session, server) : skipToken,
    gcTime: 0,
  });
}
