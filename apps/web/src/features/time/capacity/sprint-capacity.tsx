import { skipToken } from '@tanstack/react-query';
import { useIsRunning, useProject, useTool } from '../../../api/index.ts';
import { formatCount, formatNumber, TextLink } from '../../../ui/index.ts';

/** The hours that a project's people have during a sprint. */
export function SprintCapacity({
  sprint: { startDate, endDate },
}: {
  sprint: { startDate: string; endDate: string };
}) {
  const projectName = useProject()?.id;
  const isKnown =
    useIsRunning('time-tracking') && Date.parse(endDate) - Date.parse(startDate) < 366 * 86_400_000;
  const { data } = useTool(
    'time-tracking',
    'get-capacity',
    isKnown ? { startDate, endDate, projectName } : skipToken,
    {
      changesOn: /^(time:(capacity|days-off)|workspace:person)/,
    },
  );
  if (!data) return null;
  const lines = data.people.map(
    ({ name, capacityHours, daysOff: { length } }) =>
      `${name}: ${formatNumber(capacityHours)} h${length > 0 ? `, ${formatCount(length, 'day off', 'days off')}` : ''}`,
  );
  return (
    <TextLink to="/time" search={{ view: 'capacity', date: startDate }} title={lines.join('\n')}>
      {formatNumber(data.capacityHours)} h of capacity
    </TextLink>
  );
}
