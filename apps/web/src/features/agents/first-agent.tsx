import { Button, Code, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Bot } from 'lucide-react';
import { useIsMember } from '../../api/index.ts';
import { CodeBlock, EmptyState } from '../../ui/index.ts';

export function CloneHint() {
  return (
    <Text size="xs" c="dimmed">
      In a clone of Tutti, <Code>tutti</Code> is <Code>node dist/tutti.js</Code>.
    </Text>
  );
}

/** What the page shows until there has been a run. */
export function FirstAgent({ connected }: { connected: string | undefined }) {
  const isMember = useIsMember();
  const settings = (
    <Button
      variant="default"
      renderRoot={(props) => <Link to="/settings" search={{ tab: 'agents' }} {...props} />}
    >
      {connected ? 'Set a limit' : 'Other clients and machines'}
    </Button>
  );
  if (connected) {
    return (
      <EmptyState icon={Bot} title={`${connected} is connected`} action={settings}>
        Start it, and tell it: “Claim a task in Tutti and do it.” Its run shows here as it works.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Bot} title="No agent has worked here yet" action={isMember && settings}>
      <Stack gap="sm">
        An agent claims tasks, asks when it is unsure, stops at its cost limit, and leaves a receipt for you
        to review.
        {isMember && ' One command connects Claude Code, Codex or Gemini CLI:'}
        {isMember && <CodeBlock code="tutti connect claude-code" label="the command" />}
        {isMember && <CloneHint />}
      </Stack>
    </EmptyState>
  );
}
