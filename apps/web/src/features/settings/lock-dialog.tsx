import { Text, TextInput } from '@mantine/core';
import { skipToken } from '@tanstack/react-query';
import type { Project } from '@tutti/events';
import { useIsRunning, useTool, useToolMutation } from '../../api/index.ts';
import { addDays, doubtAboutDay, FormDialog, useForm, useQuestion, useToday } from '../../ui/index.ts';
import { DraftsNotice } from '../time/drafts-notice.tsx';

export function LockDialog({ project, onClose }: { project: Project; onClose: () => void }) {
  const { id: projectName, lockedUntil, version } = project;
  const form = useForm(`lock:${projectName}`, { until: lockedUntil ?? '' });
  const { until } = form.values;
  const today = useToday();
  const { ask, question } = useQuestion();
  const lock = useToolMutation('workspace', 'lock-project', {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  });

  // A year that is still being typed reads as 0002.
  const locksMore = until > (lockedUntil ?? '1970');
  const period = {
    projectName,
    startDate: lockedUntil ? addDays(lockedUntil, 1) : undefined,
    endDate: until,
  };
  const drafts = useTool(
    'time-tracking',
    'list-time-drafts',
    locksMore ? { ...period, limit: 1 } : skipToken,
    {
      enabled: useIsRunning('time-tracking'),
    },
  );

  return (
    <FormDialog
      title={`Lock ${project.name}`}
      size="sm"
      submitLabel={until || !project.lockedUntil ? 'Lock' : 'Lift the lock'}
      write={lock}
      form={form}
      onSubmit={() =>
        ask(until > today ? doubtAboutDay(until, today) : undefined, () =>
          lock.mutate({ projectName, until: until || null, expectedVersion: version }),
        )
      }
      onClose={onClose}
    >
      <Text c="dimmed">No one can change time, costs or prices up to this day. Locking bills nothing.</Text>
      <TextInput
        type="date"
        label="Last locked day"
        description={project.lockedUntil && 'Clear it to lift the lock.'}
        required={!project.lockedUntil}
        data-autofocus
        {...form.text('until')}
      />
      <DraftsNotice count={drafts.data?.draftCount}>which no one can confirm once it is locked</DraftsNotice>
      {question}
    </FormDialog>
  );
}
