import { NativeSelect, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { apiQuery } from '../../api/index.ts';
import { callToolWith } from '../../api/writes.ts';
import { FormDialog, formatInstant, JsonBlock } from '../../ui/index.ts';
import type { Draft } from './draft.ts';

export function DryRun({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const past = useQuery({
    ...apiQuery('/api/events', { pattern: draft.triggerEvent, latest: true, limit: 20 }),
    gcTime: 0,
  });
  const events = past.data?.events.toReversed() ?? [];
  const [chosen, setChosen] = useState<number>();
  const eventSeq = draft.triggerEvent ? (chosen ?? events[0]?.seq) : undefined;
  const run = useMutation({
    mutationFn: () =>
      callToolWith('workflow-orchestrator', 'dry-run-workflow', { workflow: draft, eventSeq }),
  });
  return (
    <FormDialog
      size="lg"
      title="Dry run"
      submitLabel="Try it"
      write={run}
      onSubmit={run.mutate}
      onClose={onClose}
    >
      {eventSeq === undefined ? (
        <Text c="dimmed">No past event fits its trigger, so it is tried with an empty payload.</Text>
      ) : (
        <NativeSelect
          label="Past event"
          data={events.map(({ seq, name, at }) => ({
            value: String(seq),
            label: `${name}, ${formatInstant(at)}`,
          }))}
          value={eventSeq}
          onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
        />
      )}
      {run.data?.whyNot && <Text>It would not start. {run.data.whyNot}</Text>}
      {run.data?.steps.map(({ path, title, verdict, detail, arguments: args }) => (
        <div key={path}>
          <Text>
            <b>{title}</b>: {verdict.replace('-', ' ')}. {detail}
          </Text>
          {args && <JsonBlock value={args} label={`the arguments of ${title}`} />}
        </div>
      ))}
    </FormDialog>
  );
}
