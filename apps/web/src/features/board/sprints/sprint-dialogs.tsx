import { Checkbox, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState } from 'react';
import { useProject, useToolMutation } from '../../../api/index.ts';
import { addDays, FormDialog, formatCount, useToday } from '../../../ui/index.ts';
import type { Sprint } from '../work/types.ts';
import { daysFrom, proposeSprint } from './schedule.ts';

interface Dates {
  startDate: string;
  endDate: string;
}

interface Fields extends Dates {
  name: string;
  goals: string;
}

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
  const [fields, set] = useSetState<Fields>({ ...proposeSprint(sprints, today), goals: '' });
  const [starts, setStarts] = useState(startNow);
  const canStart = fields.startDate <= today && sprints.every(({ status }) => status !== 'active');
  const create = useToolMutation('scrum-board', 'create-sprint', { inlineError: true, onSuccess: onClose });
  const submit = () => create.mutate({ ...fields, planned: !(starts && canStart), projectName: project?.id });
  return (
    <FormDialog
      title="New sprint"
      submitLabel="Create sprint"
      write={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <SprintFields fields={fields} set={set} />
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
  const { id: sprintId, name, startDate, endDate } = sprint;
  const [fields, set] = useSetState<Fields>({ name, startDate, endDate, goals: sprint.goals.join('\n') });
  const save = useToolMutation('scrum-board', 'update-sprint', { inlineError: true, onSuccess: onClose });
  return (
    <FormDialog
      title={`Edit ${name}`}
      submitLabel="Save"
      write={save}
      onSubmit={() => save.mutate({ sprintId, ...fields })}
      onClose={onClose}
    >
      <SprintFields fields={fields} set={set} fixedDates={sprint.status === 'closed'} />
    </FormDialog>
  );
}

/** A sprint that starts early or late is offered from today, at its planned length. */
export function StartSprintDialog({ sprint, onClose }: SprintDialogProps) {
  const today = useToday(useProject()?.timeZone);
  const [dates, set] = useSetState<Dates>({
    startDate: today,
    endDate: addDays(today, daysFrom(sprint.startDate, sprint.endDate)),
  });
  const start = useToolMutation('scrum-board', 'start-sprint', {
    inlineError: true,
    toast: ({ name }) => `${name} has started`,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={`Start ${sprint.name}`}
      submitLabel="Start sprint"
      write={start}
      onSubmit={() => start.mutate({ sprintId: sprint.id, ...dates })}
      onClose={onClose}
    >
      <Text c="dimmed">
        The team commits to {formatCount(sprint.totalPoints, 'point')} in{' '}
        {formatCount(sprint.completedStories + sprint.incompleteStories, 'story', 'stories')}. Work that is
        added later counts as a change of scope.
      </Text>
      <DateFields dates={dates} set={set} />
    </FormDialog>
  );
}

function SprintFields({
  fields,
  set,
  fixedDates,
}: {
  fields: Fields;
  set: (changes: Partial<Fields>) => void;
  fixedDates?: boolean;
}) {
  return (
    <>
      <TextInput
        label="Name"
        required
        withAsterisk={false}
        data-autofocus
        maxLength={200}
        value={fields.name}
        onChange={(event) => set({ name: event.currentTarget.value })}
      />
      {!fixedDates && <DateFields dates={fields} set={set} />}
      <Textarea
        label="Goals"
        placeholder="One on each line"
        autosize
        minRows={2}
        value={fields.goals}
        onChange={(event) => set({ goals: event.currentTarget.value })}
      />
    </>
  );
}

function DateFields({ dates, set }: { dates: Dates; set: (changes: Partial<Dates>) => void }) {
  const field = { type: 'date', required: true, withAsterisk: false };
  return (
    <Group grow gap="sm">
      <TextInput
        {...field}
        label="Start date"
        value={dates.startDate}
        onChange={(event) => set({ startDate: event.currentTarget.value })}
      />
      <TextInput
        {...field}
        label="End date"
        min={dates.startDate}
        value={dates.endDate}
        onChange={(event) => set({ endDate: event.currentTarget.value })}
      />
    </Group>
  );
}
