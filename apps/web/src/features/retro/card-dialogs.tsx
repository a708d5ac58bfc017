import { Select, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import { useToolMutation } from '../../api/index.ts';
import { FormDialog, useForm } from '../../ui/index.ts';
import { useAnonymousCards } from './anonymous-cards.ts';
import { type Card, categoryName, type Retro, type Seat } from './retro.ts';

export interface CardDialog {
  kind: 'edit' | 'group' | 'action';
  /** As it was when the dialog opened. */
  card: Card;
}

interface DialogProps {
  retro: Retro;
  card: Card;
  onClose: () => void;
}

export function EditCardDialog({ seat, card, onClose }: Omit<DialogProps, 'retro'> & { seat: Seat }) {
  const { id: itemId, content, version } = seat.retro.items.find(({ id }) => id === card.id) ?? card;
  const form = useForm(`card:${itemId}`, { content });
  const { tokenOf, remember } = useAnonymousCards(seat);
  const editToken = tokenOf(itemId);
  const update = useToolMutation('retrospective-manager', 'update-retro-item', {
    inlineError: true,
    onSuccess(saved) {
      remember(saved, editToken);
      form.clear();
      onClose();
    },
  });
  const save = () => update.mutate({ ...form.values, itemId, editToken, expectedVersion: version });
  return (
    <FormDialog
      title="Edit card"
      submitLabel="Save"
      write={update}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        required
        autosize
        minRows={3}
        aria-label="Text"
        maxLength={1_000}
        {...form.text('content')}
      />
    </FormDialog>
  );
}

export function GroupCardDialog({ retro, card, onClose }: DialogProps) {
  const [leadId, setLeadId] = useState<string | null>(null);
  const group = useToolMutation('retrospective-manager', 'group-retro-item', {
    inlineError: true,
    onSuccess: onClose,
  });
  const leads = retro.items.filter(
    ({ id, groupId }) => groupId === null && id !== card.id && id !== card.groupId,
  );
  return (
    <FormDialog
      title="Group cards"
      submitLabel="Group"
      write={group}
      onSubmit={() => leadId && group.mutate({ itemId: card.id, withItemId: leadId })}
      onClose={onClose}
    >
      <Text c="dimmed" lineClamp={3}>
        {card.content}
      </Text>
      <Select
        data-autofocus
        required
        searchable
        selectFirstOptionOnChange
        label="Says the same as"
        description="A group's votes count together."
        nothingFoundMessage="No such card"
        data={retro.categories.map(({ name }) => ({
          group: categoryName(name),
          items: leads
            .filter(({ category }) => category === name)
            .map(({ id, content }) => ({ value: id, label: content })),
        }))}
        value={leadId}
        onChange={setLeadId}
      />
    </FormDialog>
  );
}
