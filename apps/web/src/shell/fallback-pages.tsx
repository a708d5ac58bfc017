import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { MapPinOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { ApiError, useStreamStatus } from '../api/index.ts';
import { stream } from '../api/live-stream.ts';
import { Page } from '../ui/layout/page.tsx';
import { EmptyState, ErrorState } from '../ui/layout/states.tsx';

export function MissingPage(): ReactNode {
  return (
    <Page title="Not found">
      <EmptyState
        icon={MapPinOff}
        title="There is no page at this address"
        action={
          <Button component={Link} to="/" variant="default">
            Go to the start
          </Button>
        }
      />
    </Page>
  );
}

export function CrashedPage({ error }: { error: unknown }): ReactNode {
  return (
    <Page title="Something went wrong">
      <ErrorState
        error={error instanceof Error ? error : new Error(String(error))}
        retry={() => location.reload()}
      />
    </Page>
  );
}

/** The router answers a script that fails to load with a reload, which offline would leave no page at all. */
export function standInWhileOffline(error: unknown): { default: () => ReactNode } {
  if (stream.status !== 'offline') throw error;
  return { default: UnloadedPage };
}

function UnloadedPage(): ReactNode {
  const isBack = useStreamStatus() === 'live';
  // A browser does not try a failed import again.
  useEffect(() => {
    if (isBack) location.reload();
  }, [isBack]);
  return (
    <Page title="Offline">
      <ErrorState error={new ApiError({ code: 'offline', message: 'This page could not be loaded.' })} />
    </Page>
  );
}
