import { Group, Textarea } from '@mantine/core';
import type { Priority } from '@tutti/events';
import { useProject, useToolMutation } from '../../../api/index.ts';
import { FormDialog, NumberField, readNumber, useForm } from '../../../ui/index.ts';
import { PriorityPicker, SprintPicker } from './pickers.tsx';
import { TitleFields } from './title-fields.tsx';

interface Fields {
  title: string;
  description: string;
  acceptanceCriteria: string;
  points: string;
  priority: Priority;
  sprintId: string | null;
}

export function NewStoryDialog({ onClose }: { onClose: () => void }) {
  const projectId = useProject()?.id;
  const form = useForm<Fields>(
    `new story in ${projectId}`,
    {
      title: '',
      description: '',
      acceptanceCriteria: '',
      points: '',
      priority: 'medium',
      sprintId: null,
    },
    { isNew: true },
  );
  const {
    values: { points, ...story },
    set,
  } = form;
  const create = useToolMutation('scrum-board', 'create-story', {
    inlineError: true,
    toast: ({ id }) => `Created ${id}`,
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  const submit = () =>
    create.mutate({ ...story, storyPoints: readNumber(points) ?? null, projectName: projectId });

  return (
    <FormDialog
      title="New story"
      size="lg"
      submitLabel="Create story"
      write={create}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TitleFields form={form} />
      <Textarea
        label="Acceptance criteria"
        placeholder="One on each line"
        autosize
        minRows={2}
        {...form.text('acceptanceCriteria')}
      />
      <Group grow gap="sm">
        <NumberField
          label="Points"
          data-field="storyPoints"
          min={0}
          value={points}
          onChange={(value) => set({ points: value })}
        />
        <PriorityPicker label="Priority" value={story.priority} onChange={(priority) => set({ priority })} />
        <SprintPicker
          label="Sprint"
          data-field="sprintId"
          projectId={projectId}
          value={story.sprintId}
          onChange={(sprintId) => set({ sprintId })}
        />
      </Group>
    </FormDialog>
  );
}
