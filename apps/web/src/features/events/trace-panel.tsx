import { Button, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import {
  CopyButton,
  EventBadge,
  formatInstant,
  JsonBlock,
  Loaded,
  PanelSection,
  SidePanel,
} from '../../ui/index.ts';
import { callsBehind, chainsOf } from './chain.ts';
import { ChainTree } from './chain-tree.tsx';
import { TakeBack } from './take-back.tsx';
import { useTrace } from './use-trace.ts';
import { Waterfall } from './waterfall.tsx';

const MOST_CALLS = 10;

interface TracePanelProps {
  traceId: string;
  seq: number | undefined;
  /** With no `seq`, the first event that names this id is the one shown. */
  about: string | undefined;
  onClose: () => void;
}

export function TracePanel({ traceId, seq, about, onClose }: TracePanelProps) {
  const trace = useTrace(traceId);
  const event = trace.data?.events.find((candidate) =>
    seq === undefined && about ? Object.values(candidate.payload).includes(about) : candidate.seq === seq,
  );
  const chains = trace.data ? chainsOf(trace.data) : [];
  return (
    <SidePanel
      label="Causes and effects"
      title={event ? <EventBadge name={event.name} /> : 'Trace'}
      onClose={onClose}
    >
      <Loaded query={trace} compact>
        {(data) => (
          <>
            {event && (
              <Text c="dimmed">
                Event {event.seq}, published by {event.source} on {formatInstant(event.at)}
              </Text>
            )}
            {data.hasMore && <Text c="dimmed">This trace is long, so only its beginning is shown.</Text>}
            <PanelSection title="Chain">
              <ChainTree links={chains} selected={event?.seq} takenBack={data.takenBack} />
            </PanelSection>
            <PanelSection title="Waterfall">
              <Waterfall spans={data.spans} />
            </PanelSection>
            <Group gap="xs">
              <Button
                size="xs"
                variant="default"
                renderRoot={(props) => <Link to="/network" search={{ trace: traceId }} {...props} />}
              >
                Show on the graph
              </Button>
              {data.events.length > 0 && <TakeBack key={traceId} traceIds={[traceId]} />}
            </Group>
            {event && (
              <PanelSection title="Payload">
                <JsonBlock value={event.payload} label="the payload" />
              </PanelSection>
            )}
            {callsBehind(chains, event?.seq)
              .slice(0, MOST_CALLS)
              .map(
                (call) =>
                  call.arguments && (
                    <PanelSection key={call.id} title={`Arguments of ${call.name}`}>
                      <JsonBlock value={call.arguments} label="the arguments" />
                    </PanelSection>
                  ),
              )}
            <Group gap={4} wrap="nowrap">
              <Text c="dimmed" size="xs" truncate>
                Trace {traceId}
              </Text>
              <CopyButton value={traceId} label="Copy the trace id" />
            </Group>
          </>
        )}
      </Loaded>
    </SidePanel>
  );
}
