import { useDebouncedValue } from '@mantine/hooks';
import { useStreamStatus } from '../api/index.ts';
import { Notice } from '../ui/messages/notice.tsx';
import classes from './shell.module.css';

const LABELS = { connecting: 'Connecting', live: 'Live', offline: 'Offline' };

export function ConnectionDot() {
  const status = useStreamStatus();
  return (
    <span className={classes.connection} data-status={status} data-testid="connection">
      {LABELS[status]}
    </span>
  );
}

export function OfflineNotice() {
  const offline = useStreamStatus() === 'offline';
  // A stream that is back at the first retry is not worth moving the page for.
  const [lasting] = useDebouncedValue(offline, 600);
  if (!offline || !lasting) return null;
  return (
    <Notice banner tone="warning">
      You are offline, so changes cannot be saved. This page catches up by itself when Tutti is back.
    </Notice>
  );
}
