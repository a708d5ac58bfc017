import { Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useMe, useToolMutation } from '../../../api/index.ts';
import { CodeBlock, formatInstant, Section } from '../../../ui/index.ts';
import { CloneHint } from '../../agents/first-agent.tsx';
import { Secret } from '../secret-dialog.tsx';
import { OtherClients } from './other-clients.tsx';

const CHOICES = [
  { value: 'claude-code', label: 'Claude Code' },
  { value: 'codex', label: 'Codex' },
  { value: 'gemini', label: 'Gemini CLI' },
  { value: 'other', label: 'By hand' },
];

export function Connect() {
  const [client, choose] = useState('claude-code');
  const choice = (
    <SegmentedControl aria-label="Coding client" data={CHOICES} value={client} onChange={choose} />
  );
  return (
    <Section title="Connect an agent" actions={choice}>
      {client === 'other' ? <OtherClients /> : <Commands client={client} />}
    </Section>
  );
}

function Commands({ client }: { client: string }) {
  const { stdio, demo } = useMe();
  // Without a code, the command joins the machine's own workspace as its owner.
  const isOnThisMachine = stdio !== null && !demo;
  const create = useToolMutation('workspace', 'create-connect-code');
  const code = create.data?.code;
  return (
    <Stack gap="xs">
      <Text c="dimmed">
        One command gives it a key, and sets up its tools and its cost reports. It shows each change before
        making it.
        {isOnThisMachine && ' On the machine that runs Tutti:'}
      </Text>
      {isOnThisMachine && <CodeBlock code={`tutti connect ${client}`} label="the command" />}
      {create.data && code && (
        <Secret
          label="the command with a code"
          secret={
            code.endsWith('[hidden]')
              ? code
              : `TUTTI_API_KEY=${code} tutti connect ${client} --url ${location.origin}`
          }
        >
          Run this where the agent works. Its code works once, until {formatInstant(create.data.expiresAt)}.
        </Secret>
      )}
      {(isOnThisMachine || code) && <CloneHint />}
      <Group>
        <Button
          size="xs"
          variant={isOnThisMachine || code ? 'default' : 'filled'}
          loading={create.isPending}
          onClick={() => create.mutate({})}
        >
          {code ? 'Make another code' : `Get the command for ${isOnThisMachine ? 'another' : 'your'} machine`}
        </Button>
      </Group>
    </Stack>
  );
}
