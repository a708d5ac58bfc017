import { Badge, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import {
  type ToolOutput,
  useIsAdmin,
  useIsMember,
  useMe,
  usePersonName,
  useProjects,
  useTool,
  useToolMutation,
} from '../../../api/index.ts';
import { FormDialog, formatCount, formatNumber, useForm } from '../../../ui/index.ts';
import { closing } from '../../billing/answers.ts';

type Week = ToolOutput<'time-tracking', 'get-timesheet-status'>;

const STATUSES = {
  open: { label: 'Not submitted', color: 'gray' },
  submitted: { label: 'Waiting for approval', color: 'var(--accent)' },
  approved: { label: 'Approved', color: 'var(--success)' },
  returned: { label: 'Sent back', color: 'var(--warning)' },
};

export const useWeekStatus = (userId: string, date: string) =>
  useTool('time-tracking', 'get-timesheet-status', { userId, date }).data;

/** Where a week stands, with what the reader can do about it. Nothing, where it needs no approval. */
export function WeekStatus({ userId, date }: { userId: string; date: string }) {
  const week = useWeekStatus(userId, date);
  const projects = useProjects({ includeArchived: true });
  const nameOf = usePersonName();
  if (!week) return null;
  const { status, hours, billableHours, parts, draftCount, approvalSince } = week;
  if (status === 'open' && (!approvalSince || week.week < approvalSince)) return null;

  const isMixed = parts.some((part) => part.status !== status);
  const shares = parts.flatMap((part) => {
    const name = projects.find(({ id }) => id === part.projectId)?.name;
    return name
      ? `${name} ${formatNumber(part.hours)} h${isMixed ? ` (${STATUSES[part.status].label.toLowerCase()})` : ''}`
      : [];
  });
  const facts = [
    `${formatNumber(hours)} h, ${formatNumber(billableHours)} billable`,
    ...shares,
    draftCount > 0 && `${formatCount(draftCount, 'draft')} left out`,
    week.hasChanged && 'edited since it was submitted',
  ];
  const notes = new Set(
    parts.flatMap(({ note, decidedBy }) => (note ? `${nameOf(decidedBy ?? userId)}: ${note}` : [])),
  );
  return (
    <Stack gap={4} role="group" aria-label={`Approval of ${nameOf(userId)}'s week`}>
      <Group gap="xs">
        <Badge variant="dot" color={STATUSES[status].color} tt="none" fw={500}>
          {STATUSES[status].label}
        </Badge>
        <Text c="dimmed" flex="1 1 200px">
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <Actions week={week} />
      </Group>
      {[...notes].map((note) => (
        <Text key={note} dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {note}
        </Text>
      ))}
    </Stack>
  );
}

function Actions({ week }: { week: Week }) {
  const { userId, week: date, status, parts, revision: expectedRevision } = week;
  const [isAdmin, isMember, isMine] = [useIsAdmin(), useIsMember(), useMe().person.id === userId];
  const [isReturning, setReturning] = useState(false);
  const submit = useToolMutation('time-tracking', 'submit-timesheet');
  const approve = useToolMutation('time-tracking', 'review-timesheet');
  const has = (wanted: Week['status']) => parts.some((part) => part.status === wanted);
  const maySubmit =
    week.approvalSince && (isAdmin || (isMember && isMine)) && (status === 'open' || status === 'returned');
  return (
    <Group gap="xs">
      {isAdmin && (has('submitted') || has('approved')) && (
        <Button size="xs" variant="default" onClick={() => setReturning(true)}>
          {has('submitted') ? 'Send back' : 'Reopen'}
        </Button>
      )}
      {week.mayApprove && has('submitted') && (
        <Button
          size="xs"
          loading={approve.isPending}
          onClick={() => approve.mutate({ userId, date, decision: 'approve', expectedRevision })}
        >
          Approve
        </Button>
      )}
      {maySubmit && (
        <Button
          size="xs"
          variant={isMine ? undefined : 'default'}
          loading={submit.isPending}
          onClick={() => submit.mutate({ userId, date })}
        >
          {isMine ? 'Submit week' : 'Submit for them'}
        </Button>
      )}
      {isReturning && <ReturnDialog userId={userId} date={date} onClose={() => setReturning(false)} />}
    </Group>
  );
}

function ReturnDialog({ userId, date, onClose }: { userId: string; date: string; onClose: () => void }) {
  const form = useForm(`return:${userId}:${date}`, { note: '' }, { isNew: true });
  const write = useToolMutation('time-tracking', 'review-timesheet', closing(form, onClose));
  return (
    <FormDialog
      title={`Send the week back to ${usePersonName()(userId)}`}
      submitLabel="Send back"
      write={write}
      form={form}
      onClose={onClose}
      onSubmit={() => write.mutate({ userId, date, decision: 'return', note: form.values.note })}
    >
      <Textarea
        label="What is to be put right"
        data-autofocus
        rows={3}
        maxLength={2_000}
        {...form.text('note')}
      />
    </FormDialog>
  );
}
