import { Checkbox, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useProject, useToolMutation } from '../../../api/index.ts';
import type { Form, TextProps } from '../../../ui/forms/use-form.ts';
import { addDays, FormDialog, formatCount, useForm, useToday } from '../../../ui/index.ts';
import type { Sprint } from '../work/types.ts';
import { daysFrom, proposeSprint } from './schedule.ts';

type Fields = Pick<Sprint, 'name' | 'startDate' | 'endDate' | 'goals'>;

interface SprintDialogProps {
  sprint: Sprint;
  onClose: () => void;
}

export function NewSprintDialog({
  sprints,
  startNow = false,
  onClose,
}: {
  sprints: Sprint[];
  startNow?: boolean;
  onClose: () => void;
}) {
  const project = useProject();
  const today = useToday(project?.timeZone);
  const form = useForm<Fields>(
    `new sprint in ${project?.id}`,
    { ...proposeSprint(sprints, today), goals: [] },
    { isNew: true },
  );
  const [starts, setStarts] = useState(startNow);
  const canStart = form.values.startDate <= today && sprints.every(({ status }) => status !== 'active');
  const create = useToolMutation('scrum-board', 'create-sprint', {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  const submit = () =>
    create.mutate({ ...form.values, planned: !(starts && canStart), projectName: project?.id });
  return (
    <FormDialog
      title="New sprint"
      submitLabel="Create sprint"
      write={create}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SprintFields form={form} />
      {canStart && (
        <Checkbox
          label="Start it now"
          checked={starts}
          onChange={(event) => setStarts(event.currentTarget.checked)}
        />
      )}
    </FormDialog>
  );
}

export function EditSprintDialog({ sprint, onClose }: SprintDialogProps) {
  const { id: sprintId, name, startDate, endDate, goals, version } = sprint;
  const form = useForm<Fields>(sprintId, { name, startDate, endDate, goals });
  const save = useToolMutation('scrum-board', 'update-sprint', {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Edit ${name}`}
      submitLabel="Save"
      write={save}
      form={form}
      onSubmit={() => save.mutate({ sprintId, ...form.changes, expectedVersion: version })}
      onClose={onClose}
    >
      <SprintFields form={form} fixedDates={sprint.status === 'closed'} />
    </FormDialog>
  );
}

/** A sprint that starts early or late is offered from today, at its planned length. */
export function StartSprintDialog({ sprint, onClose }: SprintDialogProps) {
  const today = useToday(useProject()?.timeZone);
  const form = useForm(
    `start of ${sprint.id}`,
    {
      startDate: today,
      endDate: addDays(today, daysFrom(sprint.startDate, sprint.endDate)),
    },
    { isNew: true },
  );
  const start = useToolMutation('scrum-board', 'start-sprint', {
    inlineError: true,
    toast: ({ name }) => `${name} has started`,
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  return (
    <FormDialog
      title={`Start ${sprint.name}`}
      submitLabel="Start sprint"
      write={start}
      form={form}
      onSubmit={() => start.mutate({ sprintId: sprint.id, ...form.values })}
      onClose={onClose}
    >
      <Text c="dimmed">
        The team commits to {formatCount(sprint.totalPoints, 'point')} in{' '}
        {formatCount(sprint.completedStories + sprint.incompleteStories, 'story', 'stories')}. Work that is
        added later counts as a change of scope.
      </Text>
      <DateFields form={form} />
    </FormDialog>
  );
}

function SprintFields({ form, fixedDates }: { form: Form<Fields>; fixedDates?: boolean }) {
  return (
    <>
      <TextInput
        label="Name"
        required
        withAsterisk={false}
        data-autofocus
        maxLength={200}
        {...form.text('name')}
      />
      {!fixedDates && <DateFields form={form} />}
      <Textarea
        label="Goals"
        placeholder="One on each line"
        data-field="goals"
        autosize
        minRows={2}
        value={form.values.goals.join('\n')}
        onChange={(event) => form.set({ goals: event.currentTarget.value.split('\n') })}
      />
    </>
  );
}

function DateFields({ form }: { form: { text: (field: 'startDate' | 'endDate') => TextProps } }) {
  const field = { type: 'date', required: true, withAsterisk: false };
  const start = form.text('startDate');
  return (
    <Group grow gap="sm">
      <TextInput {...field} label="Start date" {...start} />
      <TextInput {...field} label="End date" min={start.value} {...form.text('endDate')} />
    </Group>
  );
}
