import { Switch } from '@mantine/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { useStreamStatus } from '../../../api/index.ts';
import { toastError } from '../../../ui/index.ts';
import type { Offer } from '../offers.ts';
import type { Session } from './session.ts';

interface SubscriptionProps {
  session: Session;
  resource: Offer;
  onUpdated: () => void;
}

/** Lasts for as long as the switch is on and on show. */
export function Subscription({ session, resource: { server, name: uri }, onUpdated }: SubscriptionProps) {
  const [wanted, setWanted] = useState(false);
  const [updates, setUpdates] = useState<number>();
  // Tutti forgets subscriptions when it restarts.
  const isOffline = useStreamStatus() === 'offline';
  const updated = useEffectEvent(() => {
    setUpdates((count = 0) => count + 1);
    onUpdated();
  });

  useEffect(() => {
    if (!wanted || isOffline) return undefined;
    const watching = session.watch(server, uri, updated).then(
      () => setUpdates(0),
      (error: unknown) => {
        setWanted(false);
        toastError(`${server} refused the subscription. ${error instanceof Error ? error.message : ''}`);
      },
    );
    // A server that has gone holds no subscription.
    return () => {
      setUpdates(undefined);
      void watching.then(() => session.unwatch(server, uri)).catch(() => {});
    };
  }, [session, server, uri, wanted, isOffline]);

  return (
    <Switch
      label="Subscribe"
      description={
        wanted && updates !== undefined
          ? `Subscribed. Updates so far: ${updates}`
          : 'Reads it again whenever it changes.'
      }
      checked={wanted}
      onChange={({ currentTarget }) => setWanted(currentTarget.checked)}
    />
  );
}
