import { Stack, Text } from '@mantine/core';
import type { AnyStatus } from './answers.ts';
import { Meter } from './meter.tsx';

/** A budget as everyone may see it. */
export function ShareSpent({ status }: { status: AnyStatus }) {
  if (status.percentageUsed === null) return <Text c="dimmed">No budget is set.</Text>;
  return (
    <Stack gap={6}>
      <Text size="lg" c={status.status === 'exceeded' ? 'var(--danger)' : undefined}>
        {status.percentageUsed}% of {status.period === 'total' ? 'the' : `this ${status.period}'s`} budget is
        spent
      </Text>
      <Meter status={status} />
      <Text c="dimmed">Only admins see amounts and rates.</Text>
    </Stack>
  );
}
