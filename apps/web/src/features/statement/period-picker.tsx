import { ActionIcon, Group, TextInput } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { addDays } from '../../ui/index.ts';
import { type Range, rangeOf } from '../time/periods.ts';

export function PeriodPicker({ range, onChange }: { range: Range; onChange: (range: Range) => void }) {
  const { startDate, endDate } = rangeOf('month', range.startDate);
  return (
    <Group gap={4} wrap="nowrap">
      <ActionIcon
        aria-label="Previous month"
        onClick={() => onChange(rangeOf('month', addDays(startDate, -1)))}
      >
        <ChevronLeft size={16} />
      </ActionIcon>
      <DayInput
        label="From"
        day={range.startDate}
        onChange={(day) => onChange({ ...range, startDate: day })}
      />
      <DayInput label="To" day={range.endDate} onChange={(day) => onChange({ ...range, endDate: day })} />
      <ActionIcon aria-label="Next month" onClick={() => onChange(rangeOf('month', addDays(endDate, 1)))}>
        <ChevronRight size={16} />
      </ActionIcon>
    </Group>
  );
}

/** Keeps what is being typed, since the URL follows only a moment later. */
function DayInput({ label, day, onChange }: { label: string; day: string; onChange: (day: string) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="date"
      size="xs"
      aria-label={label}
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        if (value >= '1970') onChange(value);
      }}
    />
  );
}
