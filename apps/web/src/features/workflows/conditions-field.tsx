import { ActionIcon, Autocomplete, Button, Input, NativeSelect, TagsInput } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { type ConditionRow, clash, conditionsOf, rowsOf, TESTS } from './condition-rows.ts';
import type { Conditions } from './draft.ts';
import classes from './editor.module.css';

const TEST_OPTIONS = Object.entries(TESTS).map(([value, label]) => ({ value, label }));

interface ConditionsFieldProps {
  label: string;
  /** The fields to suggest. */
  fields: string[];
  /** The values to offer for a field. */
  valuesOf: (field: string) => string[];
  defaultValue: Conditions | undefined;
  onChange: (conditions: Conditions | undefined) => void;
}

export function ConditionsField({ label, fields, valuesOf, defaultValue, onChange }: ConditionsFieldProps) {
  const [rows, setRows] = useState(() => rowsOf(defaultValue));
  function change(next: ConditionRow[]) {
    setRows(next);
    onChange(conditionsOf(next));
  }
  return (
    <fieldset className={classes.conditions}>
      <Input.Label labelElement="div" renderRoot={(props) => <legend {...props} />}>
        {label}
      </Input.Label>
      {rows.map((row, index) => (
        <Condition
          key={index}
          row={row}
          fields={fields}
          offered={valuesOf(row.field.trim())}
          repeats={row.field !== '' && rows.slice(0, index).some((earlier) => clash(earlier, row))}
          onChange={(changes) => change(rows.with(index, { ...row, ...changes }))}
          onRemove={() => change(rows.toSpliced(index, 1))}
        />
      ))}
      <Button
        size="compact-xs"
        variant="default"
        w="fit-content"
        leftSection={<Plus size={12} />}
        onClick={() => change([...rows, { field: '', test: 'eq', values: [] }])}
      >
        Add a test
      </Button>
    </fieldset>
  );
}

interface ConditionProps {
  row: ConditionRow;
  fields: string[];
  offered: string[];
  repeats: boolean;
  onChange: (changes: Partial<ConditionRow>) => void;
  onRemove: () => void;
}

function Condition({
  row: { field, test, values },
  fields,
  offered,
  repeats,
  onChange,
  onRemove,
}: ConditionProps) {
  const error = repeats ? 'This field has that test already.' : '';
  return (
    <div className={classes.condition}>
      <Autocomplete
        ref={(input) => input?.setCustomValidity(error)}
        aria-label="Field"
        placeholder="Field"
        required
        data={fields}
        error={error}
        value={field}
        onChange={(text) => onChange({ field: text })}
      />
      <NativeSelect
        aria-label="Test"
        data={TEST_OPTIONS}
        value={test}
        onChange={({ currentTarget }) => onChange({ test: currentTarget.value })}
      />
      <ActionIcon size={36} aria-label="Remove this test" onClick={onRemove}>
        <X size={14} />
      </ActionIcon>
      {test === 'in' && (
        <TagsInput
          aria-label="Values"
          placeholder="A value, then Enter"
          data={offered}
          value={values}
          onChange={(next) => onChange({ values: next })}
        />
      )}
      {!['in', 'exists', 'missing'].includes(test) && (
        <Autocomplete
          aria-label="Value"
          placeholder={`Such as ${offered[0] ?? '80, done or true'}`}
          data={offered}
          value={values[0] ?? ''}
          onChange={(text) => onChange({ values: [text] })}
        />
      )}
    </div>
  );
}
