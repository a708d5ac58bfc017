import { Autocomplete, Checkbox, TextInput } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useState } from 'react';
import { useToolMutation } from '../../api/index.ts';
import { upload } from '../../api/upload.ts';
import {
  doubtAboutDay,
  FormDialog,
  NumberField,
  readNumber,
  useForm,
  useQuestion,
  useToday,
  writeNumber,
} from '../../ui/index.ts';
import { showingProgress } from '../writing/uploading.tsx';
import { AmountInput } from './amount-input.tsx';
import type { Cost } from './answers.ts';
import { ReceiptField } from './receipt-field.tsx';

interface CostDialogProps {
  project: Project;
  /** The cost to edit. Without it, a new one is logged. */
  cost: Cost | undefined;
  /** Those already in use, to suggest. */
  categories: string[];
  onClose: () => void;
}

export function CostDialog({ project, cost, categories, onClose }: CostDialogProps) {
  const today = useToday();
  const form = useForm(
    `cost:${cost?.id ?? project.id}`,
    {
      amount: writeNumber(cost?.amount),
      category: cost?.category ?? '',
      description: cost?.description ?? '',
      date: cost?.date ?? today,
      billable: cost?.billable ?? false,
      receipt: cost?.receipt ?? '',
      taxPercent: writeNumber(cost?.taxPercent),
    },
    { isNew: !cost },
  );
  const [receipt, setReceipt] = useState<File | null>(null);
  const { ask, question } = useQuestion();

  const options = {
    inlineError: true,
    onSuccess({ id: costId }: { id: string }) {
      if (receipt)
        void showingProgress(receipt, (sending) =>
          upload('project-economics', 'attach-cost-receipt', { costId }, sending),
        );
      form.clear();
      onClose();
    },
  };
  const log = useToolMutation('project-economics', 'log-cost', options);
  const update = useToolMutation('project-economics', 'update-cost', options);

  function save() {
    const amount = readNumber(form.values.amount);
    if (amount === undefined) return;
    const fields = { ...form.values, amount, taxPercent: readNumber(form.values.taxPercent) ?? null };
    ask(form.changes.date && doubtAboutDay(form.changes.date, today), () =>
      cost
        ? update.mutate({ ...fields, costId: cost.id, expectedVersion: cost.version })
        : log.mutate({ ...fields, projectName: project.id }),
    );
  }

  return (
    <FormDialog
      title={cost ? 'Edit the cost' : 'Log a cost'}
      submitLabel={cost ? 'Save' : 'Log cost'}
      write={cost ? update : log}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <AmountInput
        label="Amount"
        placeholder="Negative for a refund"
        data-autofocus
        currency={project.currency}
        {...form.text('amount')}
        onChange={(amount) => form.set({ amount })}
      />
      <Autocomplete
        label="Category"
        placeholder="Such as hosting"
        required
        withAsterisk={false}
        maxLength={200}
        data={categories}
        {...form.text('category')}
        onChange={(category) => form.set({ category })}
      />
      <TextInput label="Description" maxLength={2_000} {...form.text('description')} />
      <TextInput label="Date" type="date" required withAsterisk={false} {...form.text('date')} />
      <ReceiptField
        {...form.text('receipt')}
        chosen={receipt}
        onChoose={setReceipt}
        onClear={() => form.set({ receipt: '' })}
      />
      <Checkbox
        label="Bill it to the client"
        checked={form.values.billable}
        onChange={({ currentTarget }) => form.set({ billable: currentTarget.checked })}
      />
      {form.values.billable && (
        <NumberField
          label="Tax"
          placeholder="The client's"
          rightSection="%"
          min={0}
          max={100}
          {...form.text('taxPercent')}
          onChange={(taxPercent) => form.set({ taxPercent })}
        />
      )}
      {question}
    </FormDialog>
  );
}
