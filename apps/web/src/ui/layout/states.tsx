import { Button, Code, Skeleton } from '@mantine/core';
import { CircleAlert, CloudOff, Lock, type LucideIcon, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode } from '../../api/errors.ts';
import classes from './states.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
  /** For a card or a panel, rather than a page. */
  compact?: boolean;
}

export function EmptyState({ icon: Icon, title, children, action, compact }: EmptyStateProps) {
  return (
    <div className={classes.state} data-compact={compact || undefined}>
      <span className={classes.icon}>
        <Icon size={compact ? 16 : 20} />
      </span>
      <p className={classes.title}>{title}</p>
      {children && <div className={classes.text}>{children}</div>}
      {action && <div className={classes.action}>{action}</div>}
    </div>
  );
}

const SKELETON_WIDTHS = ['42%', '88%', '71%', '80%', '56%'];

export function Loading() {
  return (
    <output className={classes.loading} aria-label="Loading">
      {SKELETON_WIDTHS.map((width) => (
        <Skeleton key={width} height={14} width={width} />
      ))}
    </output>
  );
}

export function ErrorState({
  error,
  retry,
  compact,
}: {
  error: Error;
  retry?: () => unknown;
  compact?: boolean;
}) {
  if (hasCode(error, 'forbidden')) {
    return (
      <EmptyState icon={Lock} title="You have no access to this" compact={compact}>
        {error.message}
      </EmptyState>
    );
  }
  const offline = hasCode(error, 'offline');
  const action = retry && (
    <Button variant="default" onClick={() => retry()}>
      Try again
    </Button>
  );
  return (
    <EmptyState
      icon={offline ? CloudOff : CircleAlert}
      title={offline ? 'Tutti cannot be reached' : 'This could not be loaded'}
      action={action}
      compact={compact}
    >
      {offline ? 'This loads by itself once the connection is back.' : error.message}
    </EmptyState>
  );
}

export function ServerOff({ server, compact }: { server: string; compact?: boolean }) {
  return (
    <EmptyState icon={PowerOff} title={`${server} is off`} compact={compact}>
      Start Tutti without <Code>--without {server}</Code>. Its data is kept, and it catches up on what it
      missed.
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  compact?: boolean;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. Data that was loaded stays on show while Tutti is out of reach. */
export function Loaded<Data>({ query: { data, error, refetch }, compact, children }: LoadedProps<Data>) {
  if (data !== undefined && (!error || hasCode(error, 'offline'))) return children(data);
  return error ? <ErrorState error={error} retry={refetch} compact={compact} /> : <Loading />;
}
