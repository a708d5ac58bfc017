import { Group, Stack, Text } from '@mantine/core';
import { useIsAdmin, useIsRunning, useTool } from '../../api/index.ts';
import {
  DegradedNotice,
  formatDay,
  formatDollars,
  formatDuration,
  formatNumber,
  Loaded,
  Muted,
  Section,
  ServerOff,
  TextLink,
} from '../../ui/index.ts';
import { hasAmounts, type Status } from '../budget/answers.ts';
import { Meter } from '../budget/meter.tsx';
import { formatQuantity } from '../budget/quantity.ts';
import { ShareSpent } from '../budget/share-spent.tsx';

export function BudgetHealth({ projectName }: { projectName: string | undefined }) {
  const enabled = useIsRunning('project-economics');
  const query = useTool('project-economics', 'get-budget-status', { projectName }, { enabled });
  const isAdmin = useIsAdmin();
  const runsOut = useTool(
    'project-economics',
    'forecast-budget',
    { projectName },
    { enabled: enabled && isAdmin },
  ).data?.estimatedRunOutDate;
  return (
    <Section title="Budget health">
      {enabled ? (
        <Loaded query={query} compact>
          {(status) =>
            !hasAmounts(status) ? (
              <ShareSpent status={status} />
            ) : (
              <Stack gap={6}>
                <DegradedNotice degraded={status.degraded} />
                <Group gap={10} align="baseline">
                  <Text size="lg">
                    <TextLink to="/budget">
                      {formatQuantity(status.totalSpent, status)} spent
                      {status.period !== 'total' && ` this ${status.period}`}
                    </TextLink>
                  </Text>
                  {status.totalBudget !== null && (
                    <Muted>
                      {formatNumber(status.percentageUsed ?? 0)}% of{' '}
                      {formatQuantity(status.totalBudget, status)}
                    </Muted>
                  )}
                </Group>
                {status.totalBudget !== null && <Meter status={status} />}
                <Text c={status.status === 'exceeded' ? 'var(--danger)' : 'dimmed'}>
                  {outlook(status, runsOut)}{' '}
                  {status.unpricedMinutes > 0 &&
                    `No rate covers ${formatDuration(status.unpricedMinutes)} yet. `}
                  {status.needsDollarRate &&
                    `${formatDollars(status.unconvertedUsd)} of agents' usage is unconverted. `}
                  {status.unpricedRequests > 0 && "Some of agents' usage is unpriced."}
                </Text>
              </Stack>
            )
          }
        </Loaded>
      ) : (
        <ServerOff compact server="project-economics" />
      )}
    </Section>
  );
}

function outlook({ status, remaining, ...measure }: Status, runsOut: string | null | undefined): string {
  if (remaining === null) return 'No budget is set.';
  if (status === 'reached') return 'The whole budget is spent.';
  const amount = formatQuantity(Math.abs(remaining), measure);
  if (status === 'exceeded') return `${amount} over budget.`;
  return runsOut
    ? `${amount} is left, which lasts until ${formatDay(runsOut)} at this pace.`
    : `${amount} is left.`;
}
