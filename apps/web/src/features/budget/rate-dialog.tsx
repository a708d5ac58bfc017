import { Input, SegmentedControl, TextInput } from '@mantine/core';
import { type Project, RateKind } from '@tutti/events';
import { useToolMutation } from '../../api/index.ts';
import {
  doubtAboutPlan,
  FormDialog,
  formatCount,
  PersonPicker,
  readNumber,
  useForm,
  useQuestion,
  useToday,
  writeNumber,
} from '../../ui/index.ts';
import { AmountInput } from './amount-input.tsx';
import type { Rate } from './answers.ts';

export const KINDS: Record<RateKind, { label: string; meaning: string }> = {
  cost: { label: 'Cost', meaning: "What an hour of a person's time takes from the budget." },
  bill: {
    label: 'Bill',
    meaning: 'What a billable hour is worth to the client. It takes nothing from the budget.',
  },
  agent: { label: 'Agent', meaning: "What an hour of an agent's running time takes from the budget." },
};

export function withRepricing(
  message: string,
  { repricedEntries, repricing }: { repricedEntries: number; repricing?: boolean | undefined },
): string {
  if (repricing) return `${message}, and began to reprice its time`;
  return repricedEntries === 0
    ? message
    : `${message}, and repriced ${formatCount(repricedEntries, 'entry', 'entries')}`;
}

interface RateDialogProps {
  project: Project;
  /** The rate to correct. Without it, a new one is set. */
  rate?: Rate | undefined;
  /** The kind of rate that some logged time lacks. */
  unpriced?: RateKind;
  onClose: () => void;
}

interface Fields {
  hourlyRate: string;
  kind: RateKind;
  userId: string | null;
  from: string;
}

export function RateDialog({ project, rate, unpriced, onClose }: RateDialogProps) {
  const form = useForm<Fields>(
    `rate:${rate?.id ?? `${project.id}:${unpriced}`}`,
    {
      hourlyRate: writeNumber(rate?.hourlyRate),
      kind: unpriced ?? 'cost',
      userId: null,
      from: rate?.from ?? '',
    },
    { isNew: !rate },
  );
  const { kind, userId, from } = form.values;
  const today = useToday();
  const { ask, question } = useQuestion();

  const options = {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  };
  const set = useToolMutation('project-economics', 'set-rate', {
    ...options,
    toast: (result) => withRepricing('Set the rate', result),
  });
  const update = useToolMutation('project-economics', 'update-rate', {
    ...options,
    toast: (result) => withRepricing('Corrected the rate', result),
  });

  function save() {
    const hourlyRate = readNumber(form.values.hourlyRate);
    if (hourlyRate === undefined) return;
    if (rate)
      update.mutate({ rateId: rate.id, expectedVersion: rate.version, hourlyRate, from: from || null });
    else
      set.mutate({
        projectName: project.id,
        hourlyRate,
        kind,
        userId: userId ?? undefined,
        from: from || (unpriced ? null : undefined),
      });
  }

  return (
    <FormDialog
      title={rate ? 'Correct the rate' : 'Set a rate'}
      submitLabel={rate ? 'Save and reprice' : 'Set rate'}
      write={rate ? update : set}
      form={form}
      onSubmit={() => ask(doubtAboutPlan(form.changes.from, today), save)}
      onClose={onClose}
    >
      <AmountInput
        label="Hourly rate"
        data-autofocus
        currency={project.currency}
        {...form.text('hourlyRate')}
        onChange={(hourlyRate) => form.set({ hourlyRate })}
      />
      {!rate && (
        <>
          <Input.Wrapper
            label="Kind"
            labelElement="div"
            description={KINDS[kind].meaning}
            inputWrapperOrder={['label', 'input', 'description']}
          >
            <SegmentedControl
              fullWidth
              mb={4}
              aria-label="Kind"
              data={RateKind.options.map((value) => ({ value, label: KINDS[value].label }))}
              value={kind}
              onChange={(chosen) => form.set({ kind: chosen })}
            />
          </Input.Wrapper>
          <PersonPicker
            label="For"
            placeholder="Everyone without a rate of their own"
            clearable
            value={userId}
            onChange={(chosen) => form.set({ userId: chosen })}
          />
        </>
      )}
      <TextInput
        label="From"
        type="date"
        description={
          rate || unpriced
            ? 'Left empty, it covers all time before any later rate.'
            : 'Left empty, a first rate covers all time and a later one starts today. A past day reprices logged time.'
        }
        inputWrapperOrder={['label', 'input', 'description']}
        {...form.text('from')}
      />
      {question}
    </FormDialog>
  );
}
