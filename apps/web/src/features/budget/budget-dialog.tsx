import { Select, TextInput } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useState } from 'react';
import { useToolMutation } from '../../api/index.ts';
import { FormDialog, readNumber, writeNumber } from '../../ui/index.ts';
import { AmountInput } from './amount-input.tsx';
import type { Status } from './answers.ts';

interface BudgetDialogProps {
  project: Project | undefined;
  status: Status;
  onClose: () => void;
}

export function BudgetDialog({ project, status, onClose }: BudgetDialogProps) {
  const [name, setName] = useState('');
  const [typed, setTyped] = useState(writeNumber(status.totalBudget));
  const [currency, setCurrency] = useState(status.currency);
  const [percentages, setPercentages] = useState(status.thresholds.join(', '));
  const [expectedVersion] = useState(status.version || undefined);
  const write = useToolMutation('project-economics', 'set-budget', { inlineError: true, onSuccess: onClose });

  const thresholds = (percentages.match(/[^\s,;%]+/g) ?? []).map(Number);
  const areValid = thresholds.every((percent) => percent >= 1);
  function save() {
    const totalBudget = readNumber(typed);
    if (totalBudget === undefined || !areValid) return;
    write.mutate({
      projectName: project?.named ? project.id : name,
      totalBudget,
      currency,
      thresholds,
      expectedVersion,
    });
  }

  return (
    <FormDialog
      title={status.totalBudget === null ? 'Set a budget' : 'Edit the budget'}
      submitLabel="Save budget"
      write={write}
      onSubmit={save}
      onClose={onClose}
    >
      {!project?.named && (
        <TextInput
          label="Project name"
          data-autofocus
          required
          withAsterisk={false}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      <AmountInput
        label="Total budget"
        data-autofocus
        currency={currency}
        value={typed}
        onChange={setTyped}
      />
      {status.breakdown.length === 0 && (
        <Select
          label="Currency"
          searchable
          allowDeselect={false}
          data={Intl.supportedValuesOf('currency')}
          value={currency}
          onChange={(code) => setCurrency(code ?? currency)}
        />
      )}
      <TextInput
        label="Alert at"
        description="Percentages of the budget. Each raises one alert when the spend reaches it."
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        error={!areValid && 'Type percentages, such as 80, 100'}
        value={percentages}
        onChange={(event) => setPercentages(event.target.value)}
      />
    </FormDialog>
  );
}
