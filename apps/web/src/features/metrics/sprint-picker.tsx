import { useQuery } from '@tanstack/react-query';
import { useIsRunning, useTool, wholeListQuery } from '../../api/index.ts';
import { SprintSelect } from '../../ui/forms/sprint-select.tsx';

interface SprintPickerProps {
  projectName: string | undefined;
  value: string | undefined;
  onChange: (sprintId: string | undefined) => void;
}

export function SprintPicker({ projectName, value, onChange }: SprintPickerProps) {
  const hasBoard = useIsRunning('scrum-board');
  const onBoard = useQuery({
    ...wholeListQuery('scrum-board', 'list-sprints', { projectName }, (page) => page.sprints),
    enabled: hasBoard,
  }).data;
  const current = useTool('agile-metrics', 'generate-burndown', { projectName }).data?.sprint;
  const closed = useTool(
    'agile-metrics',
    'calculate-velocity',
    { projectName, lastSprints: 100 },
    { enabled: !hasBoard },
  ).data?.sprints;

  const sprints = onBoard ?? [
    ...(current?.status === 'active' ? [current] : []),
    ...(closed ?? []).toReversed(),
  ];
  return <SprintSelect sprints={sprints} value={value} usual={current?.id} onChange={onChange} />;
}
