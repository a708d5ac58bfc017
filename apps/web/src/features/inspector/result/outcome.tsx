import { Group, Text } from '@mantine/core';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { z } from 'zod';
import { DegradedNotice, formatLatency, Loaded, Notice, PanelSection, WhyLink } from '../../../ui/index.ts';
import { chainsOf } from '../../events/chain.ts';
import { ChainTree } from '../../events/chain-tree.tsx';
import { useTrace } from '../../events/use-trace.ts';
import { Arguments } from '../arguments/fields.ts';
import type { Outcome } from '../connection/use-calls.ts';
import { AnswerView } from './answer.tsx';
import { ExactBlock } from './exact-block.tsx';

const Degraded = z.array(z.string()).catch([]);

/** On a narrow screen the result lies below the form. */
export const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'start' });

export function OutcomeView({ outcome }: { outcome: Outcome }) {
  const { call, answer, error } = outcome;
  const traceId = z.string().safeParse(answer?.result._meta?.['tutti/traceId']).data;
  const structured = Arguments.safeParse(answer?.result.structuredContent).data;
  return (
    <>
      <Group ref={call.unasked ? undefined : reveal} gap={6} role="status">
        {error ? (
          <CircleAlert size={16} color="var(--danger)" />
        ) : (
          <CircleCheck size={16} color="var(--success)" />
        )}
        <Text fw={600}>{error?.title ?? 'Succeeded'}</Text>
        <Text c="dimmed" flex={1}>
          in {formatLatency(outcome.ms)}
        </Text>
        {traceId && <WhyLink traceId={traceId}>Open the trace</WhyLink>}
      </Group>
      {error ? (
        <Notice tone="danger">{error.message}</Notice>
      ) : (
        <DegradedNotice degraded={Degraded.parse(structured?.degraded)} />
      )}
      {traceId && <Effects traceId={traceId} />}
      {error?.data !== undefined && <ExactBlock value={error.data} label="the error's data" />}
      {answer && <AnswerView call={call} answer={answer} />}
    </>
  );
}

function Effects({ traceId }: { traceId: string }) {
  return (
    <PanelSection title="What it caused">
      <Loaded query={useTrace(traceId)} compact>
        {(trace) => (
          <>
            <ChainTree links={chainsOf(trace)} />
            {trace.events.length === 0 && (
              <Text c="dimmed" size="xs" pl={26}>
                No events.
              </Text>
            )}
          </>
        )}
      </Loaded>
    </PanelSection>
  );
}
