import { Stack, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import { type ToolOutput, useToolMutation } from '../../../api/index.ts';
import { FormDialog, formatCount, Notice } from '../../../ui/index.ts';
import { WhatItRuns } from './what-it-runs.tsx';

const EXAMPLE = `{
  "mcpServers": {
    "files": {
      "command": "npx",
      "args": ["-y", "@modelcontextprotocol/server-filesystem", "/path/to/notes"]
    }
  }
}`;

type Preview = ToolOutput<'gateway', 'preview-outside-servers'>['servers'];

/** Two steps, so that nothing runs before its command has been shown. */
export function AddServersDialog({ onClose }: { onClose: () => void }) {
  const [config, setConfig] = useState('');
  const [servers, setServers] = useState<Preview>();
  const preview = useToolMutation('gateway', 'preview-outside-servers', {
    inlineError: true,
    onSuccess: (result) => setServers(result.servers),
  });
  const add = useToolMutation('gateway', 'add-outside-servers', {
    inlineError: true,
    toast: ({ names }) => `Added ${names.join(', ')}`,
    onSuccess: onClose,
  });

  if (servers) {
    return (
      <FormDialog
        key="review"
        size="lg"
        title="Run these?"
        submitLabel={`Add and start ${formatCount(servers.length, 'server')}`}
        write={add}
        onSubmit={() => add.mutate({ config })}
        onClose={() => setServers(undefined)}
      >
        <Text c="dimmed">
          A command runs on Tutti's machine, with all the rights of its user. Add only what you trust.
        </Text>
        {servers.map((server) => (
          <Stack key={server.name} gap={4}>
            <Text fw={500}>{server.name}</Text>
            <WhatItRuns {...server} />
            {server.problem && <Notice tone="warning">{server.problem}</Notice>}
          </Stack>
        ))}
      </FormDialog>
    );
  }
  return (
    <FormDialog
      size="lg"
      title="Add outside servers"
      submitLabel="Review"
      write={preview}
      onSubmit={() => preview.mutate({ config })}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        required
        label="Configuration"
        data-field="config"
        description="As Claude Desktop, Claude Code, Cursor or VS Code has it. It is stored encrypted. ${NAME} takes a value from the .env beside Tutti's config."
        placeholder={EXAMPLE}
        rows={11}
        spellCheck={false}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
        value={config}
        onChange={(event) => setConfig(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
