import { Group, NativeSelect, SegmentedControl, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Project } from '@tutti/events';
import type { FileType } from '@tutti/transfer/model';
import { useState } from 'react';
import { addDays, downloadExport, FILE_TYPES, FormDialog, useToday } from '../../ui/index.ts';
import { type Range, rangeOf } from '../time/periods.ts';

const ALL_TIME: Range = { startDate: '', endDate: '' };
const OTHER = 'Other dates';

function periodsAround(today: string): Map<string, Range> {
  const [month, year] = [rangeOf('month', today), rangeOf('year', today)];
  return new Map([
    ['All time', ALL_TIME],
    ['This month', month],
    ['Last month', rangeOf('month', addDays(month.startDate, -1))],
    ['This year', year],
    ['Last year', rangeOf('year', addDays(year.startDate, -1))],
  ]);
}

export function ExportDialog({ project, onClose }: { project: Project; onClose: () => void }) {
  const periods = periodsAround(useToday());
  const [period, setPeriod] = useState('All time');
  const [range, setRange] = useState(ALL_TIME);
  const [type, setType] = useState<FileType>('csv');
  const write = useMutation({
    mutationFn: () => downloadExport('costs', type, { projectName: project.id, ...range }),
    onSuccess: onClose,
  });
  const dayInput = (label: string, end: keyof Range, min?: string) => (
    <TextInput
      label={label}
      type="date"
      min={min}
      value={range[end]}
      onChange={({ currentTarget: { value } }) => {
        setPeriod(OTHER);
        setRange({ ...range, [end]: value });
      }}
    />
  );

  return (
    <FormDialog
      title={`Export the costs of ${project.name}`}
      submitLabel="Download"
      size="sm"
      write={write}
      onSubmit={() => write.mutate()}
      onClose={onClose}
    >
      <NativeSelect
        label="Period"
        data-autofocus
        data={[...periods.keys(), OTHER]}
        value={period}
        onChange={({ currentTarget: { value } }) => {
          setPeriod(value);
          setRange(periods.get(value) ?? range);
        }}
      />
      <Group grow>
        {dayInput('From', 'startDate')}
        {dayInput('To', 'endDate', range.startDate)}
      </Group>
      <SegmentedControl aria-label="File type" data={FILE_TYPES} value={type} onChange={setType} />
    </FormDialog>
  );
}
