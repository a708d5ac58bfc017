import { Group, Text, TextInput } from '@mantine/core';
import { useToolMutation } from '../../api/index.ts';
import { FormDialog, PersonPicker, useForm } from '../../ui/index.ts';
import type { Card, Retro } from './retro.ts';

interface Fields {
  description: string;
  assignee: string | null;
  dueDate: string;
}

export function ActionDialog({ retro, card, onClose }: { retro: Retro; card?: Card; onClose: () => void }) {
  const form = useForm<Fields>(
    `action:${card?.id ?? retro.id}`,
    {
      description: '',
      assignee: null,
      dueDate: '',
    },
    { isNew: true },
  );
  const { description, assignee, dueDate } = form.values;
  const add = useToolMutation('retrospective-manager', 'add-action-item', {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  const submit = () =>
    add.mutate({
      retroId: retro.id,
      itemId: card?.id,
      description,
      assignee: assignee ?? undefined,
      dueDate: dueDate || undefined,
    });

  return (
    <FormDialog
      title="Agree on an action"
      submitLabel="Add action"
      write={add}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      {card && (
        <Text c="dimmed" lineClamp={3}>
          {card.content}
        </Text>
      )}
      <TextInput
        data-autofocus
        required
        label="What will we do?"
        description="It becomes a task, in the active sprint or the next one, or else in the backlog."
        maxLength={1_000}
        {...form.text('description')}
      />
      <Group grow gap="sm">
        <PersonPicker
          clearable
          label="Owner"
          placeholder="No one"
          value={assignee}
          data-field="assignee"
          onChange={(chosen) => form.set({ assignee: chosen })}
        />
        <TextInput type="date" label="Due" {...form.text('dueDate')} />
      </Group>
    </FormDialog>
  );
}
