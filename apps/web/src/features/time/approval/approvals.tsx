import { Button, Group, Stack, Text } from '@mantine/core';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { callTool, useIsFullAdmin, usePersonName, useTool, useToolMutation } from '../../../api/index.ts';
import {
  EmptyState,
  formatDay,
  formatNumber,
  Loaded,
  PersonAvatar,
  Row,
  Rows,
  Section,
  TextLink,
} from '../../../ui/index.ts';
import { nameOf } from '../periods.ts';
import { WeekStatus } from './week-status.tsx';

type Listed = { userId: string; week: string };

export function Approvals() {
  const query = useTool('time-tracking', 'list-timesheets', {});
  const status = ({ userId, week }: Listed) => <WeekStatus userId={userId} date={week} />;
  return (
    <Loaded query={query}>
      {({ since, submitted, returned, missing, more }) => (
        <Stack>
          <Setting since={since} />
          <Weeks title="Waiting for approval" weeks={submitted} detailOf={status} />
          <Weeks title="Sent back" weeks={returned} detailOf={status} />
          <Weeks
            title="Missing"
            weeks={missing}
            detailOf={({ hours }) => `${formatNumber(hours)} h logged`}
          />
          {more > 0 && <Text c="dimmed">And {more} more, once these are done.</Text>}
          {submitted.length + returned.length + missing.length === 0 && (
            <EmptyState
              icon={ClipboardCheck}
              title={since ? 'No week is waiting or missing' : 'Approval is off'}
            >
              People submit each week from their timesheet, and an admin approves it from the inbox. Approved
              time is locked, and only that is billed.
            </EmptyState>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

function Setting({ since }: { since: string | null }) {
  const write = useToolMutation('time-tracking', 'set-timesheet-approval', {
    toast: (answer) => ({
      message: answer.since ? 'Approval is on from this week' : 'Approval is off',
      undo: () =>
        callTool('time-tracking', 'set-timesheet-approval', {
          enabled: since !== null,
          from: since ?? undefined,
        }),
    }),
  });
  return (
    <Group justify="space-between">
      <Text c="dimmed">
        {since ? `Weeks from ${formatDay(since)} on need approval.` : 'No week needs approval.'}
      </Text>
      {useIsFullAdmin() && (
        <Button
          size="xs"
          variant={since ? 'default' : undefined}
          loading={write.isPending}
          onClick={() => write.mutate({ enabled: !since })}
        >
          {since ? 'Turn approval off' : 'Turn approval on'}
        </Button>
      )}
    </Group>
  );
}

interface WeeksProps<Week> {
  title: string;
  weeks: readonly Week[];
  detailOf: (week: Week) => ReactNode;
}

function Weeks<Week extends Listed>({ title, weeks, detailOf }: WeeksProps<Week>) {
  const personName = usePersonName();
  if (weeks.length === 0) return null;
  return (
    <Section title={title} flush>
      <Rows>
        {weeks.map((each) => (
          <Row
            key={`${each.week} ${each.userId}`}
            lead={<PersonAvatar userId={each.userId} />}
            detail={detailOf(each)}
          >
            <TextLink to="/time" search={{ person: each.userId, date: each.week, projects: 'all' }}>
              {personName(each.userId)}, {nameOf('week', each.week)}
            </TextLink>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
