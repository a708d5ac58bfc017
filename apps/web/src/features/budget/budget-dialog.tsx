import { Checkbox, Select, SimpleGrid, TextInput } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useIsRunning, useTool, useToolMutation } from '../../api/index.ts';
import { FormDialog, formatNumber, NumberField, readNumber, useForm, writeNumber } from '../../ui/index.ts';
import { AmountInput } from './amount-input.tsx';
import { hasAmounts, type Status } from './answers.ts';
import { readThresholds } from './thresholds.ts';

const SOLD = [
  { value: 'hourly', label: 'By the hour' },
  { value: 'fixed', label: 'At a fixed fee' },
  { value: 'retainer', label: 'As a retainer' },
] as const;
const PERIODS = [
  { value: 'total', label: 'All time' },
  { value: 'month', label: 'Each month' },
  { value: 'week', label: 'Each week' },
] as const;
const MEASURES = [
  { value: 'money cost', label: 'Cost', unit: 'money', basis: 'cost' },
  { value: 'money bill', label: 'Billable value', unit: 'money', basis: 'bill' },
  { value: 'hours cost', label: 'All hours', unit: 'hours', basis: 'cost' },
  { value: 'hours bill', label: 'Billable hours', unit: 'hours', basis: 'bill' },
] as const;
const BILLABLE_HOURS = MEASURES[3];

interface BudgetDialogProps {
  project: Project | undefined;
  onClose: () => void;
}

/** It edits the latest terms, whichever period the page shows. */
export function BudgetDialog(props: BudgetDialogProps) {
  const { data } = useTool('project-economics', 'get-budget-status', { projectName: props.project?.id });
  return data && hasAmounts(data) && <BudgetForm {...props} status={data} />;
}

function BudgetForm({ project, status, onClose }: BudgetDialogProps & { status: Status }) {
  const terms = status.next ?? {
    ...status,
    totalBudget: status.totalBudget && status.totalBudget - status.carriedOver,
  };
  const form = useForm(`budget:${project?.id}`, {
    projectName: '',
    totalBudget: writeNumber(terms.totalBudget),
    currency: status.currency,
    sold: soldAs(terms),
    fee: writeNumber(terms.fee),
    period: terms.period,
    measure: `${terms.unit} ${terms.basis}`,
    rollOver: terms.rollOver,
    from: '',
    thresholds: status.thresholds.join(', '),
    agentsMayOverspend: status.agentsMayOverspend,
  });
  const { currency, agentsMayOverspend, sold, period, rollOver } = form.values;
  const measure =
    sold === 'retainer'
      ? BILLABLE_HOURS
      : (MEASURES.find(({ value }) => value === form.values.measure) ?? MEASURES[0]);
  const periods = PERIODS.filter(({ value }) => fits(sold, value));
  const isRecurring = period !== 'total';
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
    const fee = sold === 'hourly' ? null : readNumber(form.values.fee);
    if (totalBudget === undefined || fee === undefined || fault) return;
    write.mutate({
      projectName: project?.named ? project.id : form.values.projectName,
      totalBudget,
      period,
      unit: measure.unit,
      basis: measure.basis,
      rollOver: isRecurring && rollOver,
      fee,
      from: (isRecurring && form.values.from) || undefined,
      currency,
      thresholds,
      agentsMayOverspend,
      expectedVersion: status.version || undefined,
    });
  }

  const budgetLabel = isRecurring ? `Budget for each ${period}` : 'Total budget';
  const amount = {
    label: sold === 'retainer' ? 'Included hours' : budgetLabel,
    'data-autofocus': true,
    ...form.text('totalBudget'),
    onChange: (totalBudget: string) => form.set({ totalBudget }),
  };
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
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
        <Select
          label="Sold"
          allowDeselect={false}
          data={SOLD}
          value={sold}
          onChange={(value) => {
            const way = SOLD.find((each) => each.value === value)?.value ?? sold;
            const usual = way === 'fixed' ? 'total' : 'month';
            form.set({ sold: way, period: fits(way, period) ? period : usual });
          }}
        />
        <Select
          label="Period"
          allowDeselect={false}
          data={periods}
          value={period}
          onChange={(value) =>
            form.set({ period: periods.find((each) => each.value === value)?.value ?? period })
          }
        />
        <Select
          label="Counts"
          allowDeselect={false}
          disabled={sold === 'retainer'}
          data={MEASURES.map(({ value, label }) => ({ value, label }))}
          value={measure.value}
          onChange={(value) => form.set({ measure: value ?? measure.value })}
        />
      </SimpleGrid>
      {measure.unit === 'hours' ? (
        <NumberField required withAsterisk={false} min={0.01} rightSection="h" {...amount} />
      ) : (
        <AmountInput currency={currency} {...amount} />
      )}
      {sold !== 'hourly' && (
        <AmountInput
          label={isRecurring ? `Fee for each ${period}` : 'Fee'}
          description={
            isRecurring
              ? 'Time beyond the included hours is billed at its bill rates.'
              : "It covers all the project's time."
          }
          inputWrapperOrder={['label', 'input', 'error', 'description']}
          currency={currency}
          {...form.text('fee')}
          onChange={(fee) => form.set({ fee })}
        />
      )}
      {isRecurring && (
        <>
          <TextInput
            type="date"
            label="Starts"
            description={`A day in its first ${period}. Left empty, it is this ${period}, or the first whose fee is not billed.`}
            inputWrapperOrder={['label', 'input', 'error', 'description']}
            {...form.text('from')}
          />
          <Checkbox
            label={`Carry what is unused into the next ${period}`}
            checked={rollOver}
            onChange={({ currentTarget }) => form.set({ rollOver: currentTarget.checked })}
          />
        </>
      )}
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

type Sold = (typeof SOLD)[number]['value'];

function soldAs({ fee, period }: Pick<Status, 'fee' | 'period'>): Sold {
  if (fee === null) return 'hourly';
  return period === 'total' ? 'fixed' : 'retainer';
}

const fits = (sold: Sold, period: Status['period']) =>
  sold === 'hourly' || (sold === 'fixed') === (period === 'total');
