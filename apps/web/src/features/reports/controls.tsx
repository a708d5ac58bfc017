import { Group, Select, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useProjects } from '../../api/index.ts';
import { PersonPicker, useToday } from '../../ui/index.ts';
import { type Definition, GROUPINGS, PERIODS, type Report, type Search } from './definition.ts';

interface ControlsProps {
  definition: Definition;
  report: Report | undefined;
  onChange: (changes: Search) => void;
}

const OTHER_DAYS = { value: 'days', label: 'Other days' };
const field = { size: 'xs', flex: '1 1 120px', maw: 190 } as const;

export function Controls({ definition, report, onChange }: ControlsProps) {
  const { period, groupBy, thenBy, measure } = definition;
  const today = useToday();
  const projects = useProjects({ includeArchived: true });
  const clients = new Map(
    projects.flatMap(({ clientId, client }) => (clientId && client ? [[clientId, client]] : [])),
  );
  const choosePeriod = (chosen: string | null) =>
    onChange(
      chosen === OTHER_DAYS.value
        ? { period: undefined, startDate: report?.startDate ?? today, endDate: report?.endDate ?? today }
        : { period: chosen ?? undefined, startDate: undefined, endDate: undefined },
    );
  return (
    <Group gap="xs" align="end">
      <Select
        {...field}
        label="Period"
        allowDeselect={false}
        data={[...PERIODS, OTHER_DAYS]}
        value={period ?? OTHER_DAYS.value}
        onChange={choosePeriod}
      />
      {!period && (
        <DayField label="From" day={definition.startDate} onChange={(startDate) => onChange({ startDate })} />
      )}
      {!period && (
        <DayField label="To" day={definition.endDate} onChange={(endDate) => onChange({ endDate })} />
      )}
      <Select
        {...field}
        label="Group by"
        allowDeselect={false}
        data={GROUPINGS}
        value={groupBy}
        onChange={(chosen) => onChange({ groupBy: chosen ?? undefined })}
      />
      <Select
        {...field}
        label="Then by"
        placeholder="Nothing"
        clearable
        clearButtonProps={{ 'aria-label': 'Group in one way only' }}
        data={GROUPINGS.filter(({ value }) => value !== groupBy)}
        value={thenBy ?? null}
        onChange={(chosen) => onChange({ thenBy: chosen ?? undefined })}
      />
      <Select
        {...field}
        label="Chart"
        allowDeselect={false}
        data={report?.columns.map((column) => ({ value: column.measure, label: column.title })) ?? []}
        value={measure}
        onChange={(chosen) => onChange({ measure: chosen ?? undefined })}
      />
      <Filter
        label="Client"
        options={[...clients]}
        value={definition.client}
        onChange={(client) => onChange({ client })}
      />
      <Filter
        label="Project"
        options={projects.map(({ id, name }) => [id, name])}
        value={definition.projectName}
        onChange={(projectName) => onChange({ projectName })}
      />
      <PersonPicker
        {...field}
        label="Person"
        placeholder="Everyone"
        clearable
        value={definition.userId ?? null}
        onChange={(userId) => onChange({ userId: userId ?? undefined })}
      />
    </Group>
  );
}

/** A year that is still being typed, such as 0020, is no date yet. */
function DayField({
  label,
  day = '',
  onChange,
}: {
  label: string;
  day: string | undefined;
  onChange: (day: string) => void;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      {...field}
      type="date"
      label={label}
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (value >= '1970') onChange(value);
      }}
    />
  );
}

interface FilterProps {
  label: string;
  options: [id: string, name: string][];
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}

function Filter({ label, options, value, onChange }: FilterProps) {
  return (
    <Select
      {...field}
      label={label}
      placeholder="All"
      clearable
      clearButtonProps={{ 'aria-label': `Any ${label.toLowerCase()}` }}
      searchable
      data={options.map(([id, name]) => ({ value: id, label: name }))}
      value={value ?? null}
      onChange={(chosen) => onChange(chosen ?? undefined)}
    />
  );
}
