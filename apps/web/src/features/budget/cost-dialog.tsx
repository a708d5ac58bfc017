import { Autocomplete, TextInput } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useState } from 'react';
import { useToolMutation } from '../../api/index.ts';
import { FormDialog, readNumber, useToday, writeNumber } from '../../ui/index.ts';
import { AmountInput } from './amount-input.tsx';
import type { Cost } from './answers.ts';

interface CostDialogProps {
  project: Project;
  /** The cost to edit. Without it, a new one is logged. */
  cost: Cost | undefined;
  /** Those already in use, to suggest. */
  categories: string[];
  onClose: () => void;
}

export function CostDialog({ project, cost, categories, onClose }: CostDialogProps) {
  const [typed, setTyped] = useState(writeNumber(cost?.amount));
  const [category, setCategory] = useState(cost?.category ?? '');
  const [description, setDescription] = useState(cost?.description ?? '');
  const today = useToday();
  const [date, setDate] = useState(cost?.date ?? today);

  const options = { inlineError: true, onSuccess: onClose };
  const log = useToolMutation('project-economics', 'log-cost', options);
  const update = useToolMutation('project-economics', 'update-cost', options);

  function save() {
    const amount = readNumber(typed);
    if (amount === undefined) return;
    const fields = { amount, category, description, date };
    if (cost) update.mutate({ ...fields, costId: cost.id, expectedVersion: cost.version });
    else log.mutate({ ...fields, projectName: project.id });
  }

  return (
    <FormDialog
      title={cost ? 'Edit the cost' : 'Log a cost'}
      submitLabel={cost ? 'Save' : 'Log cost'}
      write={cost ? update : log}
      onSubmit={save}
      onClose={onClose}
    >
      <AmountInput
        label="Amount"
        placeholder="Negative for a refund"
        data-autofocus
        currency={project.currency}
        value={typed}
        onChange={setTyped}
      />
      <Autocomplete
        label="Category"
        placeholder="Such as hosting"
        required
        withAsterisk={false}
        maxLength={200}
        data={categories}
        value={category}
        onChange={setCategory}
      />
      <TextInput
        label="Description"
        maxLength={2_000}
        value={description}
        onChange={(event) => setDescription(event.target.value)}
      />
      <TextInput
        label="Date"
        type="date"
        required
        withAsterisk={false}
        value={date}
        onChange={(event) => setDate(event.target.value)}
      />
    </FormDialog>
  );
}
