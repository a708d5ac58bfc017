import { Group, Textarea } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import type { Priority } from '@tutti/events';
import { useProject, useToolMutation } from '../../../api/index.ts';
import { FormDialog, NumberField, readNumber } from '../../../ui/index.ts';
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
  const [{ points, ...story }, set] = useSetState<Fields>({
    title: '',
    description: '',
    acceptanceCriteria: '',
    points: '',
    priority: 'medium',
    sprintId: null,
  });
  const create = useToolMutation('scrum-board', 'create-story', {
    inlineError: true,
    toast: ({ id }) => `Created ${id}`,
    onSuccess: onClose,
  });
  const submit = () =>
    create.mutate({ ...story, storyPoints: readNumber(points) ?? null, projectName: projectId });

  return (
    <FormDialog
      title="New story"
      size="lg"
      submitLabel="Create story"
      write={create}
      onSubmit={submit}
      onClose={onClose}
    >
      <TitleFields value={story} onChange={set} />
      <Textarea
        label="Acceptance criteria"
        placeholder="One on each line"
        autosize
        minRows={2}
        value={story.acceptanceCriteria}
        onChange={(event) => set({ acceptanceCriteria: event.currentTarget.value })}
      />
      <Group grow gap="sm">
        <NumberField label="Points" min={0} value={points} onChange={(value) => set({ points: value })} />
        <PriorityPicker label="Priority" value={story.priority} onChange={(priority) => set({ priority })} />
        <SprintPicker
          label="Sprint"
          projectId={projectId}
          value={story.sprintId}
          onChange={(sprintId) => set({ sprintId })}
        />
      </Group>
    </FormDialog>
  );
}
