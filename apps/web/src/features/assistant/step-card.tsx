import { Button, Group, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import type { Step } from '@tutti/assistant';
import { Ban, Check, CircleDashed, type LucideIcon, ShieldQuestion, X } from 'lucide-react';
import { Fragment, useState } from 'react';
import { inWords } from '../../api/errors.ts';
import { CodeBlock, JsonBlock } from '../../ui/index.ts';
import classes from './assistant.module.css';

/** Longer than a double press, so that one meant for the step before cannot decide this one. */
const SETTLING_MS = 600;

const STATES: Record<Step['state'], { icon: LucideIcon; label: string }> = {
  queued: { icon: CircleDashed, label: 'Queued' },
  waiting: { icon: ShieldQuestion, label: 'Needs your approval' },
  running: { icon: CircleDashed, label: 'Running' },
  done: { icon: Check, label: 'Done' },
  failed: { icon: X, label: 'Failed' },
  declined: { icon: Ban, label: 'Not run' },
};

interface StepCardProps {
  step: Step;
  /** Those of its result, if it ran while this page was open. */
  secrets: Record<string, unknown> | undefined;
  canDecide: boolean;
  onDecide: (approve: boolean) => void;
}

export function StepCard({ step, secrets, canDecide, onDecide }: StepCardProps) {
  const { server, tool, summary, state, outcome } = step;
  const { icon: Icon, label } = STATES[state];
  const isOpen = state === 'waiting' || secrets !== undefined;
  return (
    <details className={classes.step} data-state={state} open={isOpen || undefined}>
      <summary>
        <Icon size={14} />
        {summary ? <b>{summary}</b> : <code>{tool}</code>}
        <span className={classes.where}>{summary ? <code>{tool}</code> : server && `on ${server}`}</span>
        <span>{label}</span>
      </summary>
      <div className={classes.stepBody}>
        <Fields value={step.wholeArguments ?? step.arguments} />
        {secrets ? (
          <Secrets fields={secrets} />
        ) : (
          outcome && <CodeBlock label={`the result of ${tool}`} code={outcome} />
        )}
        {state === 'waiting' && <Decision canDecide={canDecide} onDecide={onDecide} />}
      </div>
    </details>
  );
}

/** Every argument, since what is approved is all of them. */
function Fields({ value }: { value: unknown }) {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (!(value instanceof Object)) return 'None';
  if (Array.isArray(value)) {
    if (value.length === 0) return 'None';
    return value.map((item: unknown, index) => (
      <div key={index}>
        <Fields value={item} />
      </div>
    ));
  }
  return (
    <dl className={classes.fields}>
      {Object.entries(value).map(([name, held]: [string, unknown]) => (
        <Fragment key={name}>
          <dt>{inWords(name)}</dt>
          <dd>
            <Fields value={held} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Secrets({ fields }: { fields: Record<string, unknown> }) {
  return (
    <>
      <Text size="xs">Copy this now. The model has not seen it, and it is not shown again.</Text>
      {Object.entries(fields).map(([name, value]) =>
        typeof value === 'string' ? (
          <CodeBlock key={name} label={`the ${name}`} code={value} />
        ) : (
          <JsonBlock key={name} label={`the ${name}`} value={value} />
        ),
      )}
    </>
  );
}

function Decision({ canDecide, onDecide }: Pick<StepCardProps, 'canDecide' | 'onDecide'>) {
  const [hasSettled, setHasSettled] = useState(false);
  useTimeout(() => setHasSettled(true), SETTLING_MS, { autoInvoke: true });
  const disabled = !canDecide || !hasSettled;
  return (
    <Group gap="xs">
      <Button size="xs" disabled={disabled} onClick={() => onDecide(true)}>
        Approve
      </Button>
      <Button size="xs" variant="default" disabled={disabled} onClick={() => onDecide(false)}>
        Decline
      </Button>
    </Group>
  );
}
