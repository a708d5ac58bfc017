import { Button, Code, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useMe, useToolMutation, wholeListQuery } from '../../../api/index.ts';
import { JsonBlock, Notice, Section } from '../../../ui/index.ts';
import { Secret } from '../secret-dialog.tsx';
import { CLIENTS, type Client, overHttp, overStdio } from './clients.ts';

const revokedKeysQuery = wholeListQuery('workspace', 'list-api-keys', { includeRevoked: true }, ({ keys }) =>
  keys.filter(({ revokedAt }) => revokedAt),
);

/** For a client that is set up by hand. */
export function OtherClients() {
  const [chosen, choose] = useState(CLIENTS[0].name);
  const client = CLIENTS.find(({ name }) => name === chosen) ?? CLIENTS[0];
  return (
    <Stack gap="sm">
      <SegmentedControl
        aria-label="MCP client"
        data={CLIENTS.map(({ name }) => name)}
        value={chosen}
        onChange={choose}
      />
      <Connect key={chosen} client={client} />
    </Stack>
  );
}

function Connect({ client }: { client: Client }) {
  const { stdio } = useMe();
  const { name, file, speaksHttp, config } = client;
  const create = useToolMutation('workspace', 'create-api-key');
  const revoked = useQuery(revokedKeysQuery).data;
  if (!stdio && !speaksHttp) {
    return (
      <Notice>
        {name} takes only servers that it starts itself, so an admin has to set it up on the machine that runs
        Tutti.
      </Notice>
    );
  }

  const secret = revoked?.some(({ id }) => id === create.data?.id) ? undefined : create.data?.key;
  const key = client.key.from === 'file' ? (secret ?? 'CREATE A KEY FIRST') : client.key.reference;
  return (
    <>
      <Section
        title="1. Give it a key"
        description={`${name} then works as an agent of yours, with a member's rights. It reports its cost only if it calls report-usage.`}
      >
        {secret ? (
          <Stack gap="xs">
            <Secret secret={secret} label="the key">
              <WhereTheKeyGoes client={client} /> It is not shown again.
            </Secret>
          </Stack>
        ) : (
          <Group>
            <Button
              loading={create.isPending}
              onClick={() => create.mutate({ name, kind: 'agent', role: 'member' })}
            >
              Create a key for {name}
            </Button>
          </Group>
        )}
      </Section>
      <Section title="2. Connect it" description={`Add this to ${file}.`}>
        <Stack gap="xs">
          {speaksHttp && <JsonBlock value={config(overHttp(key))} label="the HTTP configuration" />}
          {stdio && (
            <>
              <Text c="dimmed">
                {speaksHttp ? 'Or, on' : 'On'} the machine that runs Tutti, {name} starts it over stdio. That
                works while the dashboard is closed, too.
              </Text>
              <JsonBlock value={config(overStdio(stdio, key))} label="the stdio configuration" />
            </>
          )}
        </Stack>
      </Section>
    </>
  );
}

function WhereTheKeyGoes({ client: { name, key } }: { client: Client }) {
  if (key.from === 'file') return 'The configuration below now holds this key.';
  if (key.from === 'prompt') return `Paste this when ${name} asks for it.`;
  return (
    <>
      Set <Code>TUTTI_API_KEY</Code> to this before you start {name}.
    </>
  );
}
