import { Code, Group, NativeSelect, Switch, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import { useServers } from '../../api/index.ts';
import { NumberField, PanelSection, PersonPicker, readNumber, writeNumber } from '../../ui/index.ts';
import { fieldOf } from '../inspector/arguments/fields.ts';
import { SchemaForm } from '../inspector/arguments/schema-form.tsx';
import { ConditionsField } from './conditions-field.tsx';
import type { Step } from './draft.ts';
import classes from './editor.module.css';

const AFTER_FALLBACK = [
  { value: 'continue', label: 'Go on to the next step' },
  { value: 'end', label: 'End the run' },
];

interface StepFormProps {
  step: Step;
  /** What its placeholders and conditions can name. */
  fields: string[];
  valuesOf: (field: string) => string[];
  onChange: (changes: Partial<Step>) => void;
}

export function StepForm(props: StepFormProps) {
  const { step, onChange } = props;
  const Fields = { tool: ToolFields, condition: ConditionFields, approval: ApprovalFields }[step.type];
  return (
    <>
      <Fields {...props} />
      {step.fallback && (
        <NativeSelect
          label="After its fallback"
          data={AFTER_FALLBACK}
          value={step.afterFallback ?? (step.type === 'tool' ? 'continue' : 'end')}
          onChange={({ currentTarget }) => onChange({ afterFallback: currentTarget.value })}
        />
      )}
    </>
  );
}

function ToolFields({ step, fields, onChange }: StepFormProps) {
  const [asJson, setAsJson] = useState(false);
  const servers = useServers();
  const tools = servers.find(({ name }) => name === step.server)?.tools ?? [];
  const tool = tools.find(({ name }) => name === step.tool);
  const choices = (offered: readonly { name: string }[], current = '') =>
    [...new Set([current, ...offered.map(({ name }) => name)])].toSorted();
  return (
    <>
      <Group grow gap="xs">
        <NativeSelect
          label="Server"
          data={choices(servers, step.server)}
          value={step.server ?? ''}
          onChange={({ currentTarget }) =>
            onChange({ server: currentTarget.value, tool: undefined, arguments: undefined })
          }
        />
        <NativeSelect
          label="Tool"
          disabled={!step.server}
          data={choices(tools, step.tool)}
          value={step.tool ?? ''}
          onChange={({ currentTarget }) => onChange({ tool: currentTarget.value, arguments: undefined })}
        />
      </Group>
      {step.tool && (
        <>
          <Text size="xs" c="dimmed">
            {tool?.description}
          </Text>
          <Placeholders fields={fields} />
          <PanelSection title="Arguments">
            <Switch
              size="xs"
              mb="xs"
              label="As JSON, where any field takes a placeholder"
              checked={asJson}
              onChange={() => setAsJson(!asJson)}
            />
            <SchemaForm
              path="arguments"
              secrets={[]}
              field={fieldOf(asJson ? {} : (tool?.inputSchema ?? {}))}
              value={step.arguments ?? {}}
              onChange={(args) => onChange({ arguments: args })}
            />
          </PanelSection>
          <Group grow gap="xs" align="end">
            <Amount label="Time limit" suffix=" s" usual={60} {...bind(step, 'timeoutSeconds', onChange)} />
            <Amount label="Retries" usual={0} {...bind(step, 'retries', onChange)} />
            <Amount
              label="First pause"
              suffix=" s"
              usual={1}
              {...bind(step, 'retryDelaySeconds', onChange)}
            />
          </Group>
        </>
      )}
    </>
  );
}

function ConditionFields({ step, fields, valuesOf, onChange }: StepFormProps) {
  return (
    <ConditionsField
      label="Go on only if all of these hold"
      fields={fields}
      valuesOf={valuesOf}
      defaultValue={step.conditions}
      onChange={(conditions) => onChange({ conditions })}
    />
  );
}

const HOUR = 3_600;

function ApprovalFields({ step, fields, onChange }: StepFormProps) {
  return (
    <>
      <Textarea
        label="Question"
        autosize
        minRows={2}
        value={step.message ?? ''}
        onChange={({ currentTarget }) => onChange({ message: currentTarget.value || undefined })}
      />
      <Placeholders fields={fields} />
      <PersonPicker
        label="Who decides"
        description="An admin may always decide."
        placeholder="The workflow's author"
        clearable
        value={step.approver ?? null}
        onChange={(approver) => onChange({ approver: approver ?? undefined })}
      />
      <Amount
        label="Time limit"
        suffix=" h"
        usual={168}
        value={step.timeoutSeconds && step.timeoutSeconds / HOUR}
        onChange={(hours) => onChange({ timeoutSeconds: hours && hours * HOUR })}
      />
    </>
  );
}

function Placeholders({ fields }: { fields: string[] }) {
  return (
    <details className={classes.placeholders}>
      <summary>Placeholders that this step can use</summary>
      {fields.map((field) => (
        <Code key={field}>{`{{${field}}}`}</Code>
      ))}
    </details>
  );
}

interface AmountProps {
  label: string;
  suffix?: string;
  /** What applies while it is empty. */
  usual: number;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
}

function Amount({ label, suffix = '', usual, value, onChange }: AmountProps) {
  const [typed, setTyped] = useState(writeNumber(value));
  return (
    <NumberField
      label={label}
      rightSection={suffix}
      placeholder={String(usual)}
      min={0}
      value={typed}
      onChange={(text) => {
        setTyped(text);
        onChange(readNumber(text));
      }}
    />
  );
}

function bind(
  step: Step,
  field: 'timeoutSeconds' | 'retries' | 'retryDelaySeconds',
  onChange: StepFormProps['onChange'],
) {
  return { value: step[field], onChange: (value: number | undefined) => onChange({ [field]: value }) };
}
