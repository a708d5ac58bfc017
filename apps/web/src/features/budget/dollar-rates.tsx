import { Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Project } from '@tutti/events';
import { DollarSign } from 'lucide-react';
import { useState } from 'react';
import { callTool, type ToolOutput, useTool, useToolMutation } from '../../api/index.ts';
import {
  EmptyState,
  FormDialog,
  formatDay,
  formatMoney,
  NumberField,
  readNumber,
  Section,
  toast,
  toastError,
  useForm,
  useIsLocked,
  useToday,
} from '../../ui/index.ts';
import { writeDollars } from '../agents/cost.tsx';
import { useAgents } from '../agents/reads.ts';
import { LedgerTable } from './ledger-table.tsx';

type DollarRate = ToolOutput<'project-economics', 'list-dollar-rates'>['rates'][number];

const useRates = ({ id }: Project) =>
  useTool('project-economics', 'list-dollar-rates', { projectName: id }).data?.rates;
const worthOf = (perDollar: number, currency: string) =>
  formatMoney(perDollar, currency, { maximumFractionDigits: 6 });

/** Shown where agents' dollars have to become another currency. */
export function DollarRates({ project }: { project: Project }) {
  const rates = useRates(project);
  const hasAgents = Boolean(useAgents().data?.agents.length);
  const today = useToday(project.timeZone);
  const isLocked = useIsLocked();
  const [dialog, setDialog] = useState<{ from: string; isEdit?: boolean }>();
  const remove = useMutation({
    async mutationFn({ from, perDollar, version }: DollarRate) {
      const which = { projectName: project.id, from };
      const gone = await callTool('project-economics', 'set-dollar-rate', {
        ...which,
        perDollar: null,
        expectedVersion: version,
      });
      const undo = () =>
        callTool('project-economics', 'set-dollar-rate', {
          ...which,
          perDollar,
          expectedVersion: gone.version,
        });
      toast({ message: 'Deleted the dollar rate', undo });
    },
    onError: toastError,
  });
  if (!rates || project.currency === 'USD' || (rates.length === 0 && !hasAgents)) return null;

  const add = (
    <Button size="xs" variant="default" onClick={() => setDialog({ from: rates.length > 0 ? today : '' })}>
      Set a dollar rate
    </Button>
  );
  return (
    <Section title="Dollar rates" actions={add} flush>
      {rates.length === 0 ? (
        <EmptyState compact icon={DollarSign} title="No dollar rate yet">
          Agents' usage is in dollars. It joins this budget once you say what a dollar is worth in{' '}
          {project.currency}.
        </EmptyState>
      ) : (
        <LedgerTable
          rows={rates.toReversed()}
          keyOf={({ from }) => from ?? ''}
          columns={[
            { title: 'From', cell: ({ from }) => (from ? formatDay(from) : 'The beginning') },
            { title: 'One dollar', cell: ({ perDollar, currency }) => worthOf(perDollar, currency) },
          ]}
          actions={{
            nameOf: ({ perDollar, currency }) => `the dollar rate of ${worthOf(perDollar, currency)}`,
            isLocked: ({ from }) => isLocked(project.id, from),
            onEdit: ({ from }) => setDialog({ from: from ?? '', isEdit: true }),
            onDelete: (rate) => remove.mutate(rate),
          }}
        />
      )}
      {dialog && <DollarRateDialog project={project} {...dialog} onClose={() => setDialog(undefined)} />}
    </Section>
  );
}

interface DialogProps {
  project: Project;
  /** Empty for all time. */
  from: string;
  isEdit?: boolean | undefined;
  onClose: () => void;
}

export function DollarRateDialog({ project, from, isEdit = false, onClose }: DialogProps) {
  const rates = useRates(project) ?? [];
  const edited = isEdit ? rates.find((rate) => (rate.from ?? '') === from) : undefined;
  const form = useForm(
    `dollar rate:${project.id}:${isEdit ? from : 'new'}`,
    { perDollar: writeDollars(edited?.perDollar), from },
    { isNew: !isEdit },
  );
  const write = useToolMutation('project-economics', 'set-dollar-rate', {
    inlineError: true,
    onSuccess() {
      form.clear();
      onClose();
    },
  });
  const perDollar = readNumber(form.values.perDollar);
  // Left out, a first rate begins on the first day that is not locked.
  const start = form.values.from || (rates.length === 0 ? undefined : null);
  return (
    <FormDialog
      title={isEdit ? 'Edit the dollar rate' : 'Set a dollar rate'}
      submitLabel="Save rate"
      write={write}
      form={form}
      onSubmit={() =>
        perDollar !== undefined &&
        write.mutate({ projectName: project.id, perDollar, from: start, expectedVersion: edited?.version })
      }
      onClose={onClose}
    >
      <NumberField
        label={`One US dollar in ${project.currency}`}
        description={
          perDollar
            ? `100 dollars of usage are then ${formatMoney(100 * perDollar, project.currency)}.`
            : undefined
        }
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        min={0}
        required
        withAsterisk={false}
        data-autofocus
        {...form.text('perDollar')}
        onChange={(typed) => form.set({ perDollar: typed })}
      />
      <TextInput
        type="date"
        label="From"
        description="Empty for all time. Usage from then until the next rate is converted anew."
        inputWrapperOrder={['label', 'input', 'description']}
        disabled={isEdit}
        {...form.text('from')}
      />
    </FormDialog>
  );
}
