import { Group, Progress, Text } from '@mantine/core';
import { useProject } from '../../../api/index.ts';
import { formatCount, formatDayRange, formatNumber, useToday } from '../../../ui/index.ts';
import type { Sprint } from '../work/types.ts';
import { daysFrom } from './schedule.ts';

export function SprintDates({ sprint }: { sprint: Sprint }) {
  const left = daysFrom(useToday(useProject()?.timeZone), sprint.endDate);
  const late = sprint.status === 'active' && left < 0;
  return (
    <Text span size="xs" c="dimmed">
      {formatDayRange(sprint.startDate, sprint.endDate)} ·{' '}
      <Text span inherit c={late ? 'var(--warning)' : undefined}>
        {standing(sprint, left)}
      </Text>
    </Text>
  );
}

function standing({ status }: Sprint, left: number): string {
  if (status !== 'active') return status === 'planned' ? 'Planned' : 'Closed';
  if (left === 0) return 'Ends today';
  return left > 0 ? `${formatCount(left, 'day')} left` : `${formatCount(-left, 'day')} overdue`;
}

export function SprintProgress({ completed, total }: { completed: number; total: number }) {
  if (total === 0) return null;
  return (
    <Group gap={8} wrap="nowrap">
      <Progress w={64} size={5} value={(completed / total) * 100} aria-label="Points done" />
      <Text span size="xs" c="dimmed">
        {formatNumber(completed)} of {formatCount(total, 'point')}
      </Text>
    </Group>
  );
}
