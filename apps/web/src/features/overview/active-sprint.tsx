import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { SquareKanban } from 'lucide-react';
import { useIsRunning, useTool } from '../../api/index.ts';
import {
  EmptyState,
  formatCount,
  formatNumber,
  Loaded,
  Muted,
  Section,
  ServerOff,
  TextLink,
} from '../../ui/index.ts';
import { SprintDates } from '../board/sprints/sprint-facts.tsx';
import { STATUS_NAMES, STATUSES, StatusIcon } from '../board/work/marks.tsx';
import { RiskLabel } from '../metrics/risk.tsx';

export function ActiveSprint({ projectName }: { projectName: string | undefined }) {
  const hasBoard = useIsRunning('scrum-board');
  const query = useTool('scrum-board', 'sprint-board', { projectName, limit: 1 }, { enabled: hasBoard });
  const risk = useTool(
    'agile-metrics',
    'predict-risk',
    { projectName },
    { enabled: useIsRunning('agile-metrics') },
  ).data?.riskLevel;
  const toRisk = hasBoard && risk && (
    <Link to="/metrics" style={{ textDecoration: 'none' }}>
      <RiskLabel level={risk} />
    </Link>
  );

  return (
    <Section title="Active sprint" actions={toRisk}>
      {hasBoard ? (
        <Loaded query={query} compact>
          {({ sprint, counts }) =>
            sprint ? (
              <Stack gap={8}>
                <div>
                  <Group gap={10} align="baseline">
                    <Text size="lg" miw={0}>
                      <TextLink to="/board">{sprint.name}</TextLink>
                    </Text>
                    <SprintDates sprint={sprint} />
                    <Text size="xs" c="dimmed" ml="auto">
                      {formatNumber(sprint.completedPoints)} of {formatCount(sprint.totalPoints, 'point')}{' '}
                      done
                    </Text>
                  </Group>
                  <Text c="dimmed">{sprint.goals.join(' · ')}</Text>
                </div>
                <Progress
                  size={6}
                  value={(100 * sprint.completedPoints) / (sprint.totalPoints || 1)}
                  aria-label="Points done"
                />
                <Group gap="md" style={{ rowGap: 4 }}>
                  {STATUSES.filter((status) => status !== 'cancelled').map((status) => (
                    <Group key={status} gap={5}>
                      <StatusIcon status={status} />{' '}
                      <span>
                        {counts[status]} <Muted>{STATUS_NAMES[status]}</Muted>
                      </span>
                    </Group>
                  ))}
                </Group>
              </Stack>
            ) : (
              <EmptyState
                compact
                icon={SquareKanban}
                title="No sprint is under way"
                action={
                  <Button size="xs" renderRoot={(props) => <Link to="/backlog" {...props} />}>
                    Plan the next one
                  </Button>
                }
              />
            )
          }
        </Loaded>
      ) : (
        <ServerOff compact server="scrum-board" />
      )}
    </Section>
  );
}
