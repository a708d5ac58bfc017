import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { addDays } from '../../ui/index.ts';
import { isoWeekOf, nameOf, rangeOf } from './periods.ts';
import type { Period } from './search.ts';

interface PeriodStepperProps {
  period: Exclude<Period, 'all'>;
  date: string;
  today: string;
  onChange: (date: string | undefined) => void;
}

export function PeriodStepper({ period, date, today, onChange }: PeriodStepperProps) {
  const { startDate, endDate } = rangeOf(period, date);
  const goTo = (day: string) => onChange(rangeOf(period, day).startDate);
  return (
    <Group gap={2} wrap="nowrap">
      <ActionIcon aria-label={`Previous ${period}`} onClick={() => goTo(addDays(startDate, -1))}>
        <ChevronLeft size={16} />
      </ActionIcon>
      <ActionIcon aria-label={`Next ${period}`} onClick={() => goTo(addDays(endDate, 1))}>
        <ChevronRight size={16} />
      </ActionIcon>
      <Text fw={500} mx={6} aria-live="polite">
        {nameOf(period, date)}
        {period === 'week' && (
          <Text span c="dimmed" size="xs" ml={8} visibleFrom="xs" style={{ whiteSpace: 'nowrap' }}>
            {isoWeekOf(date)}
          </Text>
        )}
      </Text>
      {(today < startDate || today > endDate) && (
        <Button size="compact-xs" variant="default" onClick={() => onChange(undefined)}>
          Today
        </Button>
      )}
    </Group>
  );
}
