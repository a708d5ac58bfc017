import { Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import type { TaskState } from '@tutti/events';
import { useRef, useState } from 'react';
import { useProject, useToolMutation } from '../../../api/index.ts';
import { FormDialog, formatDuration, PersonPicker, useForm } from '../../../ui/index.ts';
import { readEstimate } from './estimate.ts';
import { STATUSES } from './marks.tsx';
import { PriorityPicker, SprintPicker, StatusPicker, StoryPicker } from './pickers.tsx';
import { usePlan } from './reads.ts';
import { TitleFields } from './title-fields.tsx';

type Fields = Pick<
  TaskState,
  'title' | 'description' | 'status' | 'assignee' | 'storyId' | 'sprintId' | 'epicId' | 'priority'
>;

/** What follows from where the person asked for a new task. */
export type TaskPreset = Partial<Fields>;

const BLANK: Fields = {
  title: '',
  description: '',
  status: 'todo',
  assignee: null,
  storyId: null,
  sprintId: null,
  epicId: null,
  priority: null,
};

export function NewTaskDialog({ preset, onClose }: { preset: TaskPreset; onClose: () => void }) {
  const projectId = useProject()?.id;
  const [defaults, setDefaults] = useState({ ...BLANK, ...preset });
  const form = useForm(`new task in ${projectId}`, { ...defaults, estimate: '' }, { isNew: true });
  const {
    values: { estimate, ...task },
    set,
  } = form;
  const storyPriority = usePlan(projectId).data?.stories.find(({ id }) => id === task.storyId)?.priority;
  const [another, setAnother] = useState(false);
  const title = useRef<HTMLInputElement>(null);
  const { minutes, error } = readEstimate(estimate);

  const create = useToolMutation('scrum-board', 'create-task', {
    inlineError: true,
    toast: ({ id }) => `Created ${id}`,
    onSuccess() {
      form.clear();
      if (!another) return onClose();
      setDefaults({ ...task, title: '', description: '' });
      title.current?.focus();
    },
  });
  const submit = () => {
    if (!error) create.mutate({ ...task, estimateMinutes: minutes, projectName: projectId });
  };

  return (
    <FormDialog
      title="New task"
      size="lg"
      submitLabel="Create task"
      write={create}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TitleFields form={form} titleRef={title} />
      <StoryPicker
        label="Story"
        data-field="storyId"
        projectId={projectId}
        value={task.storyId}
        onChange={(story) =>
          set({ storyId: story?.id ?? null, sprintId: preset.sprintId ?? story?.sprintId ?? task.sprintId })
        }
      />
      <SimpleGrid cols={2} spacing="sm">
        <StatusPicker
          label="Status"
          statuses={STATUSES}
          value={task.status}
          onChange={(status) => set({ status })}
        />
        <PersonPicker
          label="Assignee"
          data-field="assignee"
          placeholder="No one"
          clearable
          value={task.assignee}
          onChange={(assignee) => set({ assignee })}
        />
        <SprintPicker
          label="Sprint"
          data-field="sprintId"
          projectId={projectId}
          value={task.sprintId}
          onChange={(sprintId) => set({ sprintId })}
        />
        <TextInput
          label="Estimate"
          placeholder="Such as 2h or 1:30"
          description={minutes ? formatDuration(minutes) : undefined}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          error={error}
          {...form.text('estimate')}
          data-field="estimateMinutes"
        />
        <PriorityPicker
          label="Priority"
          value={task.priority ?? storyPriority ?? 'medium'}
          onChange={(priority) => set({ priority })}
        />
      </SimpleGrid>
      <Checkbox
        label="Then create another"
        checked={another}
        onChange={(event) => setAnother(event.currentTarget.checked)}
      />
    </FormDialog>
  );
}
