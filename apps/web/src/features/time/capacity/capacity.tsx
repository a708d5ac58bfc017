import { Button, Group, Progress } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type ToolOutput, useIsAdmin, useIsMember, useMe, useTool } from '../../../api/index.ts';
import { formatDay, formatNumber, Loaded, PersonName, Section } from '../../../ui/index.ts';
import { LedgerTable, Muted } from '../../budget/ledger-table.tsx';
import { rangeOf } from '../periods.ts';
import { CapacityDialog } from './capacity-dialog.tsx';
import { DaysOffDialog } from './days-off-dialog.tsx';

type Answer = ToolOutput<'time-tracking', 'get-capacity'>;

export function Capacity({ date }: { date: string }) {
  const query = useTool('time-tracking', 'get-capacity', rangeOf('week', date), { keepPrevious: true });
  return <Loaded query={query}>{(capacity) => <CapacityTable capacity={capacity} />}</Loaded>;
}

interface CapacityTableProps {
  capacity: Answer;
  /** Stands beside its actions. */
  children?: ReactNode;
}

export function CapacityTable({
  capacity: { people, startDate, capacityHours },
  children,
}: CapacityTableProps) {
  const [isAdmin, isMember, me] = [useIsAdmin(), useIsMember(), useMe().person];
  const [edited, setEdited] = useState<string>();
  const [isAddingDays, setAddingDays] = useState(false);
  const person = people.find(({ userId }) => userId === edited);
  const actions = isMember && (
    <Button size="xs" variant="default" onClick={() => setAddingDays(true)}>
      Days off
    </Button>
  );
  return (
    <Section
      title="People"
      description={`${formatNumber(capacityHours)} h of capacity`}
      actions={
        <>
          {children}
          {actions}
        </>
      }
      flush
    >
      <LedgerTable
        rows={people}
        keyOf={({ userId }) => userId}
        columns={[
          { title: 'Person', cell: ({ userId }) => <PersonName userId={userId} /> },
          {
            title: 'Days off',
            minor: true,
            cell: ({ daysOff }) =>
              daysOff.length > 0 ? (
                <Muted>{daysOff.map((day) => formatDay(day, { weekday: 'short' })).join(', ')}</Muted>
              ) : null,
          },
          { title: 'Billable', minor: true, cell: ({ billableHours }) => `${formatNumber(billableHours)} h` },
          { title: 'Logged', cell: ({ loggedHours }) => `${formatNumber(loggedHours)} h` },
          {
            title: 'Capacity',
            cell: ({ userId, name, capacityHours: hours }) =>
              isAdmin || (isMember && userId === me.id) ? (
                <Button
                  size="compact-xs"
                  variant="default"
                  aria-label={`${formatNumber(hours)} h: change the capacity of ${name}`}
                  onClick={() => setEdited(userId)}
                >
                  {formatNumber(hours)} h
                </Button>
              ) : (
                `${formatNumber(hours)} h`
              ),
          },
          {
            title: 'Used',
            cell: (row) =>
              row.capacityHours > 0 ? <Used percent={(100 * row.loggedHours) / row.capacityHours} /> : null,
          },
        ]}
      />
      {person && <CapacityDialog person={person} from={startDate} onClose={() => setEdited(undefined)} />}
      {isAddingDays && <DaysOffDialog date={startDate} onClose={() => setAddingDays(false)} />}
    </Section>
  );
}

function Used({ percent }: { percent: number }) {
  return (
    <Group gap={8} wrap="nowrap" justify="flex-end">
      {formatNumber(percent, 0)}%
      <Progress
        w={90}
        size="sm"
        visibleFrom="sm"
        value={percent}
        color={percent > 100 ? 'orange' : undefined}
        aria-label="Share of capacity"
      />
    </Group>
  );
}
