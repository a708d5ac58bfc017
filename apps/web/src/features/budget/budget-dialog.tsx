import { Checkbox, Select, TextInput } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useIsRunning, useToolMutation } from '../../api/index.ts';
import { FormDialog, formatNumber, readNumber, useForm, writeNumber } from '../../ui/index.ts';
import { AmountInput } from './amount-input.tsx';
import type { Status } from './answers.ts';
import { readThresholds } from './thresholds.ts';

interface BudgetDialogProps {
  project: Project | undefined;
  status: Status;
  onClose: () => void;
}

export function BudgetDialog({ project, status, onClose }: BudgetDialogProps) {
  const form = useForm(`budget:${project?.id}`, {
    projectName: '',
    totalBudget: writeNumber(status.totalBudget),
    currency: status.currency,
    thresholds: status.thresholds.join(', '),
    agentsMayOverspend: status.agentsMayOverspend,
  });
  const { currency, agentsMayOverspend } = form.values;
  const hasAgents = useIsRunning('agent-runs');
  const write = useToolMutation('project-economics', 'set-budget', {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  });

  const { percentages: thresholds, fault } = readThresholds(form.values.thresholds);
  const reading = thresholds?.map((percent) => `${formatNumber(percent)}%`).join(' and ');
  function save() {
    const totalBudget = readNumber(form.values.totalBudget);
    if (totalBudget === undefined || fault) return;
    write.mutate({
      projectName: project?.named ? project.id : form.values.projectName,
      totalBudget,
      currency,
      thresholds,
      agentsMayOverspend,
      expectedVersion: status.version || undefined,
    });
  }

  return (
    <FormDialog
      title={status.totalBudget === null ? 'Set a budget' : 'Edit the budget'}
      submitLabel="Save budget"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {!project?.named && (
        <TextInput
          label="Project name"
          data-autofocus
          required
          withAsterisk={false}
          {...form.text('projectName')}
        />
      )}
      <AmountInput
        label="Total budget"
        data-autofocus
        currency={currency}
        {...form.text('totalBudget')}
        onChange={(totalBudget) => form.set({ totalBudget })}
      />
      {status.breakdown.length === 0 && (
        <Select
          label="Currency"
          searchable
          allowDeselect={false}
          data={Intl.supportedValuesOf('currency')}
          value={currency}
          data-field="currency"
          onChange={(code) => form.set({ currency: code ?? currency })}
        />
      )}
      <TextInput
        label="Alert at"
        description={
          reading ? `It alerts as the spend reaches ${reading} of the budget.` : 'Percentages of the budget.'
        }
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        error={fault}
        {...form.text('thresholds')}
      />
      {hasAgents && (
        <Checkbox
          label="Agents may claim tasks once it is spent"
          checked={agentsMayOverspend}
          onChange={({ currentTarget }) => form.set({ agentsMayOverspend: currentTarget.checked })}
        />
      )}
    </FormDialog>
  );
}
