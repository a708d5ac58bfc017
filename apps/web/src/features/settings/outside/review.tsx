import { Stack, Text, Textarea } from '@mantine/core';
import type { ToolOutput } from '../../../api/index.ts';
import { Notice } from '../../../ui/index.ts';
import { WhatItRuns } from './what-it-runs.tsx';

export type Preview = ToolOutput<'gateway', 'preview-outside-servers'>['servers'];

interface FieldProps {
  description: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
}

export function ConfigField({ onChange, ...field }: FieldProps) {
  return (
    <Textarea
      {...field}
      data-autofocus
      required
      label="Configuration"
      data-field="config"
      rows={11}
      spellCheck={false}
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function ToReview({ servers }: { servers: Preview }) {
  return (
    <>
      <Text c="dimmed">
        A command runs on Tutti's machine, with all the rights of its user. Run only what you trust.
      </Text>
      {servers.map((server) => (
        <Stack key={server.name} gap={4}>
          <Text fw={500}>{server.name}</Text>
          <WhatItRuns {...server} />
          {server.problem && <Notice tone="warning">{server.problem}</Notice>}
        </Stack>
      ))}
    </>
  );
}
