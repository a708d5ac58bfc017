import { Button, Group, Text } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { exactJson } from '@tutti/events/numbers';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useEffect, useState } from 'react';
import { z } from 'zod';
import { type ToolOutput, useTool } from '../../../api/index.ts';
import { CodeBlock, Loaded, PanelSection } from '../../../ui/index.ts';
import { asText } from '../arguments/controls.tsx';
import { readJson } from '../arguments/fields.ts';
import type { LogMessage } from '../connection/session.ts';
import classes from './content.module.css';

type Message = ToolOutput<'gateway', 'get-outside-server-log'>['messages'][number];

const Envelope = z
  .object({ id: z.union([z.string(), z.number()]), method: z.string(), error: z.unknown() })
  .partial()
  .catch({});

const timeOf = (at: string | number) => new Date(at).toLocaleTimeString();

export function LogView({ log }: { log: readonly LogMessage[] }) {
  if (log.length === 0) return null;
  return (
    <PanelSection title="Log">
      <ol className={classes.lines}>
        {log.map(({ id, at, level, logger, data }) => (
          <li key={id}>
            <small>{timeOf(at)}</small> <b>{level}</b> {logger && `${logger}: `}
            {asText(data)}
          </li>
        ))}
      </ol>
    </PanelSection>
  );
}

/** The JSON-RPC between Tutti and an outside server. It is read again whenever `traffic` changes. */
export function WireView({ server, traffic }: { server: string; traffic: number }) {
  const journal = useTool('gateway', 'get-outside-server-log', {
    name: server,
    includeMessages: true,
    limit: 400,
  });
  const { refetch } = journal;
  const lately = useThrottledValue(traffic, 500);
  useEffect(() => void refetch(), [refetch, lately]);

  return (
    <>
      <Group justify="space-between" wrap="nowrap">
        <Text c="dimmed" size="xs">
          Between Tutti and {server}, for all callers, newest first.
        </Text>
        <Button size="compact-xs" variant="default" flex="none" onClick={() => void refetch()}>
          Refresh
        </Button>
      </Group>
      <Loaded query={journal} compact>
        {({ messages }) => (
          <ol className={classes.lines} aria-label="JSON-RPC messages">
            {messages.length === 0 && <li>Nothing has been said.</li>}
            {messages.toReversed().map((message) => (
              <MessageRow key={JSON.stringify(message)} message={message} />
            ))}
          </ol>
        )}
      </Loaded>
    </>
  );
}

function MessageRow({ message: { at, connection, direction, text } }: { message: Message }) {
  const [open, setOpen] = useState(false);
  // A long message was cut, and is no longer JSON.
  const json = readJson(text);
  const value = json.error === undefined ? json.value : undefined;
  const { id, method, error } = Envelope.parse(value);
  const answer = error ? 'error' : 'result';
  const Arrow = direction === 'sent' ? ArrowRight : ArrowLeft;
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <Arrow size={13} aria-label={direction} color={error ? 'var(--danger)' : 'var(--text-muted)'} />
          <span>
            {method ?? (value ? answer : 'long message')}
            {id !== undefined && ` #${id}`}
          </span>
          <small>
            connection {connection} · {timeOf(at)}
          </small>
        </summary>
        {open && <CodeBlock json code={value ? exactJson(value, 2) : text} label="the message" />}
      </details>
    </li>
  );
}
