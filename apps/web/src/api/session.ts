import { MutationObserver } from '@tanstack/react-query';
import type { Invited, WaysIn } from '@tutti/server/api';
import { keepFresh, refresher } from './freshness.ts';
import { answerOf, send } from './http.ts';
import { stream } from './live-stream.ts';
import { queryClient } from './query-client.ts';
import { forgetUnsent } from './unsent.ts';
import { basics } from './workspace.ts';

/** Shared by the link and the form, so that the form can say why a link failed. */
export const signIn = {
  mutationKey: ['sign-in'],
  async mutationFn(token: string): Promise<void> {
    await send('/api/session', { method: 'POST', body: { token } });
    stream.connect();
    if (stream.status !== 'connecting') refresher.outdate();
  },
};

/** The page starts anew, since what it has loaded may have been someone else's to see. */
export async function signInWithPassword(body: { name: string; password: string }): Promise<void> {
  await send('/api/session/password', { method: 'POST', body });
  location.reload();
}

export async function changePassword(body: { current: string; password: string }): Promise<void> {
  await send('/api/session/password', { method: 'PUT', body });
  stream.connect();
}

export const waysIn = {
  queryKey: ['ways-in'],
  queryFn: async () => answerOf<WaysIn>(await send('/api/session')),
};

export async function requestReset(body: { name: string }): Promise<void> {
  await send('/api/session/reset', { method: 'POST', body });
}

export async function readInvitation(token: string): Promise<Invited> {
  return answerOf<Invited>(await send('/api/session/invitation', { method: 'POST', body: { token } }));
}

export async function acceptInvitation(body: { token: string; password: string }): Promise<void> {
  await send('/api/session/invitation', { method: 'PUT', body });
  location.replace('/');
}

export async function signOut(): Promise<void> {
  await send('/api/session', { method: 'DELETE' });
  forgetUnsent();
  location.assign('/');
}

export function startSession(): void {
  keepFresh();
  addEventListener('online', () => stream.connect());
  addEventListener('offline', () => stream.drop());
  addEventListener('hashchange', () => void followLink());
  // A browser is not told why a WebSocket was refused. Asking over HTTP shows if the session has ended.
  stream.on('dropped', () => refresher.outdate(basics.me.queryKey));

  void followLink().then((signedIn) => signedIn || stream.connect());
  void queryClient.prefetchQuery(basics.servers);
  void queryClient.prefetchQuery(basics.people);
  void queryClient.prefetchQuery(basics.projects);
}

async function followLink(): Promise<boolean> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return false;
  history.replaceState(history.state, '', location.pathname + location.search);
  return new MutationObserver(queryClient, signIn).mutate(token).then(
    () => true,
    () => false,
  );
}
