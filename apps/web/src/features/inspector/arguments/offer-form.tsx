import { Badge, Button, Code, Group, SegmentedControl, Text } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { exactJson } from '@tutti/events/numbers';
import { Play } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { JsonBlock, Notice, PanelSection } from '../../../ui/index.ts';
import type { Session } from '../connection/session.ts';
import { Subscription } from '../connection/subscription.tsx';
import type { Call, Outcome } from '../connection/use-calls.ts';
import classes from '../inspector.module.css';
import type { Offer } from '../offers.ts';
import { CommandView } from './command-view.tsx';
import { CompletionContext } from './completion.tsx';
import { Arguments, completed, fieldOf, readArguments } from './fields.ts';
import { JsonEditor } from './json-editor.tsx';
import { SchemaForm } from './schema-form.tsx';
import { useUnsentArguments } from './use-unsent-arguments.ts';

type Mode = 'Form' | 'JSON' | 'Schema' | 'Command';

const WAYS: Record<Offer['kind'], { verb: string; modes: Mode[] }> = {
  tool: { verb: 'Call', modes: ['Form', 'JSON', 'Schema', 'Command'] },
  resource: { verb: 'Read', modes: ['Form', 'Command'] },
  template: { verb: 'Read', modes: ['Form', 'JSON', 'Command'] },
  prompt: { verb: 'Get', modes: ['Form', 'JSON', 'Command'] },
};

interface OfferFormProps {
  session: Session;
  offer: Offer;
  /** Those of a call that is opened again. Without them, what was last typed here. */
  initial: Arguments | undefined;
  running: boolean;
  onCall: (call: Call) => Promise<Outcome>;
  onSave: (call: Call) => void;
  onCancel: () => void;
}

export function OfferForm({ session, offer, initial, running, onCall, onSave, onCancel }: OfferFormProps) {
  const field = useMemo(() => fieldOf(offer.inputSchema), [offer.inputSchema]);
  const { verb, modes } = WAYS[offer.kind];
  const form = useRef<HTMLFormElement>(null);
  const submit = useRef<HTMLButtonElement>(null);
  const unsent = useUnsentArguments(offer);
  const [mode, setMode] = useState<Mode>(!initial && unsent.json ? 'JSON' : 'Form');
  const [filled, setFilled] = useState<unknown>(initial ?? unsent.args ?? {});
  const [json, setJson] = useState(unsent.json ?? '');
  const [error, setError] = useState<string>();
  const formArgs = Arguments.parse(completed(field, filled));

  /** The arguments as they stand, or nothing if they cannot be read, which is then shown. */
  function read(): Arguments | undefined {
    if (mode !== 'JSON') return form.current?.reportValidity() ? formArgs : undefined;
    const parsed = readArguments(json);
    setError(parsed.error);
    return parsed.error === undefined ? parsed.args : undefined;
  }

  function switchTo(next: Mode) {
    const args = read();
    if (!args) return;
    setFilled(args);
    setJson(exactJson(args, 2));
    setMode(next);
  }

  function fill(args: unknown) {
    setFilled(args);
    unsent.keepArguments(Arguments.parse(args));
  }

  function type(text: string) {
    setJson(text);
    unsent.keepJson(text);
  }

  function call() {
    const args = read();
    if (args && !running) void onCall({ offer, args }).then((outcome) => outcome.error ?? unsent.forget());
  }

  function save() {
    const args = read();
    if (args) onSave({ offer, args });
  }

  return (
    <form
      ref={form}
      className={classes.form}
      aria-label={offer.name}
      onSubmit={(event) => {
        event.preventDefault();
        call();
      }}
    >
      <div
        className={classes.formBody}
        role="presentation"
        onKeyDown={getHotkeyHandler([['mod+Enter', () => submit.current?.click()]])}
      >
        <Heading offer={offer} />
        {offer.kind === 'resource' && (
          <Subscription
            session={session}
            resource={offer}
            onUpdated={() => void onCall({ offer, args: {}, unasked: true })}
          />
        )}
        <SegmentedControl
          aria-label="Edit as"
          w="fit-content"
          data={modes}
          value={mode}
          onChange={switchTo}
        />
        {mode === 'Form' && (
          <CompletionContext value={offer.kind === 'tool' ? undefined : { session, offer, args: formArgs }}>
            <SchemaForm path="" field={field} secrets={offer.secrets} value={formArgs} onChange={fill} />
          </CompletionContext>
        )}
        {mode === 'Form' && Object.keys({ ...offer.inputSchema.properties, ...formArgs }).length === 0 && (
          <Text c="dimmed">It names no arguments.</Text>
        )}
        {mode === 'JSON' && <JsonEditor initial={json} onChange={type} />}
        {mode === 'Schema' && (
          <>
            <PanelSection title="Input">
              <JsonBlock value={offer.inputSchema} label="the input schema" />
            </PanelSection>
            {offer.outputSchema && (
              <PanelSection title="Output">
                <JsonBlock value={offer.outputSchema} label="the output schema" />
              </PanelSection>
            )}
          </>
        )}
        {mode === 'Command' && <CommandView offer={offer} args={formArgs} />}
        {error && <Notice tone="danger">{error}</Notice>}
      </div>
      <Group gap="xs" className={classes.formBar}>
        <Button ref={submit} type="submit" leftSection={<Play size={13} />} loading={running}>
          {verb}
        </Button>
        {running ? (
          <Button variant="default" onClick={onCancel}>
            Cancel
          </Button>
        ) : (
          <Text size="xs" c="dimmed" visibleFrom="sm">
            Ctrl or ⌘ + Enter
          </Text>
        )}
        <Button variant="default" ml="auto" onClick={save}>
          Save
        </Button>
      </Group>
    </form>
  );
}

function Heading({ offer: { server, name, label, description, traits } }: { offer: Offer }) {
  return (
    <div>
      <h2 className={classes.toolName}>
        {label} <span>on {server}</span>
      </h2>
      {name !== label && <Code>{name}</Code>}
      <Text c="dimmed">{description}</Text>
      <Group gap={6} mt={8}>
        {traits.map((trait) => (
          <Badge key={trait} variant="default">
            {trait}
          </Badge>
        ))}
      </Group>
    </div>
  );
}
