import { Button, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { callTool, useIsFullAdmin, useTool } from '../../api/index.ts';
import {
  ConfirmDialog,
  EmptyState,
  EventBadge,
  formatCount,
  Notice,
  toast,
  toastError,
  WhyLink,
} from '../../ui/index.ts';

const MOST_LISTED = 100;

/** A reaction or a job that a server could not do. */
interface Failure {
  kind: 'event' | 'job';
  id: string;
  server: string;
  name: string;
  attempts: number;
  error: string | null;
  heading: ReactNode;
  retry: () => Promise<unknown>;
  dismiss: () => Promise<unknown>;
}

export function useFailures(): Failure[] {
  const options = { enabled: useIsFullAdmin() };
  const { parked = [] } =
    useTool('workspace', 'list-parked-events', { limit: MOST_LISTED }, options).data ?? {};
  const { jobs = [] } = useTool('workspace', 'list-failed-jobs', { limit: MOST_LISTED }, options).data ?? {};
  return [
    ...parked.map(
      ({ server, seq, eventName, traceId, ...event }): Failure => ({
        ...event,
        kind: 'event',
        id: `${server} ${seq}`,
        server,
        name: eventName,
        heading: (
          <>
            <EventBadge name={eventName} /> <WhyLink traceId={traceId} seq={seq} />
          </>
        ),
        retry: () => callTool('workspace', 'retry-parked-event', { server, seq }),
        dismiss: () => callTool('workspace', 'dismiss-parked-event', { server, seq }),
      }),
    ),
    ...jobs.map(
      (job): Failure => ({
        ...job,
        kind: 'job',
        heading: (
          <>
            The job <b>{job.name}</b> <WhyLink traceId={job.traceId} />
          </>
        ),
        retry: () => callTool('workspace', 'retry-job', { jobId: job.id }),
        dismiss: () => callTool('workspace', 'dismiss-job', { jobId: job.id }),
      }),
    ),
  ];
}

export function FailuresNotice() {
  const failures = useFailures();
  if (failures.length === 0) return null;
  const sentence = (kind: Failure['kind'], one: string, many: string, rest: string) => {
    const { length } = failures.filter((failure) => failure.kind === kind);
    return (
      length > 0 && `${length === MOST_LISTED ? 'At least ' : ''}${formatCount(length, one, many)} ${rest} `
    );
  };
  const review = (
    <Button
      size="compact-xs"
      variant="default"
      renderRoot={(props) => <Link to="/network" search={{ open: 'parked' }} {...props} />}
    >
      Review
    </Button>
  );
  return (
    <Notice banner tone="warning" action={review}>
      {sentence('event', 'event is', 'events are', 'parked: a server failed to react, and keeps retrying.')}
      {sentence('job', 'job has', 'jobs have', 'failed for good.')}
    </Notice>
  );
}

export function FailureList({ server }: { server?: string }) {
  const failures = useFailures().filter((failure) => server === undefined || failure.server === server);
  if (failures.length === 0) return <EmptyState compact icon={CircleCheck} title="Nothing is parked" />;
  return (
    <Stack gap="xs">
      {failures.map((failure) => (
        <FailureNotice key={failure.id} {...failure} />
      ))}
    </Stack>
  );
}

function FailureNotice({ kind, server, name, attempts, error, heading, ...actions }: Failure) {
  const [asking, setAsking] = useState(false);
  const retry = useMutation({
    mutationFn: actions.retry,
    onSuccess: () => toast(`Retrying ${name}`),
    onError: toastError,
  });
  const dismiss = useMutation({ mutationFn: actions.dismiss });
  const buttons = (
    <Stack gap={4}>
      <Button size="compact-xs" variant="default" onClick={() => retry.mutate()}>
        Retry
      </Button>
      <Button size="compact-xs" variant="default" onClick={() => setAsking(true)}>
        Dismiss
      </Button>
    </Stack>
  );
  return (
    <Notice tone="warning" action={buttons}>
      {heading}
      <Text size="xs" c="dimmed">
        {server} has failed {formatCount(attempts, 'time')}: {error}
      </Text>
      {asking && (
        <ConfirmDialog
          title={`Dismiss this ${kind}?`}
          confirmLabel="Dismiss"
          write={dismiss}
          onConfirm={dismiss.mutate}
          onClose={() => setAsking(false)}
        >
          {server} will never {kind === 'job' ? 'run' : 'react to'} it, so its effects stay missing.
        </ConfirmDialog>
      )}
    </Notice>
  );
}
