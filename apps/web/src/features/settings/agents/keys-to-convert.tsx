import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { callTool, usePersonName, useToolMutation } from '../../../api/index.ts';
import { Notice } from '../../../ui/index.ts';
import { type Key, keysQuery } from '../keys.tsx';

/** Nothing stored says what an older key is for, but one that has spoken MCP is likely an agent's. */
export function KeysToConvert() {
  const keys = useQuery(keysQuery).data ?? [];
  return keys
    .filter(({ kind, spokeMcp }) => kind === 'person' && spokeMcp)
    .map((key) => <Conversion key={key.id} apiKey={key} />);
}

function Conversion({ apiKey: { id, name, userId } }: { apiKey: Key }) {
  const nameOf = usePersonName();
  const convert = useToolMutation('workspace', 'convert-api-key', {
    toast: () => ({
      message: `${name} is an agent now`,
      undo: () => callTool('workspace', 'convert-api-key', { id, kind: 'person' }),
    }),
  });
  const action = (
    <Button
      size="compact-sm"
      variant="default"
      flex="none"
      aria-label={`Make ${name} an agent`}
      loading={convert.isPending}
      onClick={() => convert.mutate({ id })}
    >
      Make it an agent
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      An MCP client uses the key <b>{name}</b>, whose work counts as {nameOf(userId)}'s own. As an agent it
      has runs, limits and its own time.
    </Notice>
  );
}
