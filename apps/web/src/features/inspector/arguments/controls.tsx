import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { digitsOf, exactJson } from '@tutti/events/numbers';
import { useState } from 'react';
import { type Field, readJson, readNumber } from './fields.ts';

export interface ControlProps {
  /** Its place among the arguments, such as `steps.0.tool`, which is also its accessible name. */
  path: string;
  field: Field;
  value: unknown;
  /** `undefined` leaves the key out. */
  onChange: (value: unknown) => void;
}

const SHORT_TEXT = 500;
const EXAMPLES: Record<string, string> = { date: 'YYYY-MM-DD', 'date-time': 'YYYY-MM-DDThh:mm:ss+01:00' };

export function asText(value: unknown): string {
  return typeof value === 'string' ? (digitsOf(value) ?? value) : (JSON.stringify(value) ?? '');
}

function placeholderOf({ keywords }: Field): string | undefined {
  return asText(keywords.default) === ''
    ? EXAMPLES[keywords.format ?? '']
    : `Default: ${asText(keywords.default)}`;
}

export function TextControl({ path, field, value, onChange, secret }: ControlProps & { secret: boolean }) {
  const props = {
    'aria-label': path,
    placeholder: placeholderOf(field),
    autoComplete: 'off',
    value: asText(value),
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange(currentTarget.value || undefined),
  };
  const { maxLength = Infinity, format } = field.keywords;
  // A password field drops line breaks, which a whole document, such as a diff, needs.
  const isDocument = maxLength >= 1_000_000 && maxLength < Infinity;
  if (secret && !isDocument) return <TextInput type="password" {...props} />;
  if (format || maxLength <= SHORT_TEXT) return <TextInput {...props} />;
  return <Textarea autosize maxRows={12} {...props} />;
}

export function NumberControl({ path, field, value, onChange }: ControlProps) {
  // "-74.0" is on its way to "-74.01", so the text stays as typed while it still means the value.
  const [typed, setTyped] = useState('');
  return (
    <TextInput
      aria-label={path}
      placeholder={placeholderOf(field)}
      autoComplete="off"
      value={readNumber(typed) === value ? typed : asText(value)}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(readNumber(currentTarget.value));
      }}
    />
  );
}

export function ChoiceControl({
  path,
  field,
  value,
  onChange,
  options,
}: ControlProps & { options: unknown[] }) {
  const { enum: values = [], enumNames } = field.keywords;
  const labelOf = (option: unknown) => enumNames?.[values.indexOf(option)] ?? asText(option);
  // A value from JSON mode that is none of the options is still sent, so it has to show.
  const offered = [
    ...new Set(
      [...options, value].filter((option) => option !== undefined).map((option) => JSON.stringify(option)),
    ),
  ];
  return (
    <NativeSelect
      aria-label={path}
      data={[
        { value: '', label: placeholderOf(field) ?? 'Not set' },
        ...offered.map((json) => ({ value: json, label: labelOf(JSON.parse(json)) })),
      ]}
      value={JSON.stringify(value) ?? ''}
      onChange={({ currentTarget }) =>
        onChange(currentTarget.value ? JSON.parse(currentTarget.value) : undefined)
      }
    />
  );
}

/** For a value that may have any shape. Text that is not JSON keeps the form from being sent. */
export function JsonControl({ path, value, onChange }: ControlProps) {
  const [typed, setTyped] = useState<string>();
  const error = typed === undefined ? undefined : readJson(typed).error;
  return (
    <Textarea
      ref={(element) => element?.setCustomValidity(error ?? '')}
      autosize
      aria-label={path}
      placeholder="JSON"
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
      error={error}
      value={typed ?? (value === undefined ? '' : exactJson(value, 2))}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        const json = readJson(currentTarget.value);
        if (json.error === undefined) onChange(json.value);
      }}
      onBlur={() => error ?? setTyped(undefined)}
    />
  );
}
