import { useHash } from '@mantine/hooks';
import { useQueries, useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { hasCode } from '../api/index.ts';
import { BasicsContext, basics } from '../api/workspace.ts';
import { ErrorState } from '../ui/layout/states.tsx';
import classes from './shell.module.css';

const SignIn = lazy(() => import('./account/sign-in.tsx'));
const ClientApp = lazy(() => import('../features/client/client-app.tsx'));
const SignedOn = lazy(() => import('./account/sign-on.tsx'));
const Invitation = lazy(() => import('./account/invitation.tsx'));

/** Shows the app once it knows who is signed in, and has the servers, people and projects. */
export function SessionGate({ children }: { children: ReactNode }) {
  const enabled = useQuery(basics.me).data?.person.role !== 'client';
  const queries = useQueries({
    queries: [basics.me, basics.servers, { ...basics.people, enabled }, { ...basics.projects, enabled }],
  });
  const [me, { data: suite }, { data: people }, { data: projects }] = queries;
  const loaded = useMemo(
    () => me.data && suite && people && projects && { me: me.data, servers: suite.servers, people, projects },
    [me.data, suite, people, projects],
  );
  const [hash] = useHash({ getInitialValueInEffect: false });
  const invitation = new URLSearchParams(hash.slice(1)).get('invitation');
  // A query without data forgets its error while it tries again, which would blank the screen.
  const [error, setError] = useState(me.error);
  const latest = me.error ?? queries.find((query) => query.error)?.error ?? null;
  if (latest !== error && (latest || me.isSuccess)) setError(latest);

  if (location.pathname === '/signed-in')
    return (
      <Suspense>
        <SignedOn />
      </Suspense>
    );
  if (invitation)
    return (
      <Suspense>
        <Invitation token={invitation} />
      </Suspense>
    );
  if (hasCode(me.isSuccess ? null : error, 'unauthenticated'))
    return (
      <Suspense>
        <SignIn />
      </Suspense>
    );
  if (me.data && !enabled)
    return <Suspense>{suite && <ClientApp me={me.data} servers={suite.servers} />}</Suspense>;
  if (loaded) return <BasicsContext value={loaded}>{children}</BasicsContext>;
  if (!error || hasCode(error, 'unauthenticated')) return null;
  return (
    <main className={classes.door}>
      <ErrorState error={error} retry={() => location.reload()} />
    </main>
  );
}
