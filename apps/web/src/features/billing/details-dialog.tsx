import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { type ToolOutput, useToolMutation } from '../../api/index.ts';
import { FormDialog, NumberField, readNumber, useForm, writeNumber } from '../../ui/index.ts';
import { closing } from './answers.ts';

interface DetailsDialogProps {
  details: ToolOutput<'project-economics', 'get-billing-details'>;
  onClose: () => void;
}

export function DetailsDialog({ details, onClose }: DetailsDialogProps) {
  const form = useForm('billing-details', {
    ...details,
    paymentDays: writeNumber(details.paymentDays),
    firstNumber: writeNumber(details.firstNumber),
  });
  const write = useToolMutation('project-economics', 'set-billing-details', closing(form, onClose));
  const number = (field: 'paymentDays' | 'firstNumber') => ({
    whole: true,
    required: true,
    withAsterisk: false,
    ...form.text(field),
    onChange: (typed: string) => form.set({ [field]: typed }),
  });
  const save = () =>
    write.mutate({
      ...form.changes,
      paymentDays: readNumber(form.values.paymentDays),
      firstNumber: readNumber(form.values.firstNumber),
      expectedVersion: details.version || undefined,
    });
  return (
    <FormDialog
      title="Your details on statements"
      submitLabel="Save"
      write={write}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput label="Name" data-autofocus {...form.text('name')} />
      <Textarea label="Address" rows={3} maxLength={500} {...form.text('address')} />
      <TextInput label="Tax ID" {...form.text('taxId')} />
      <Textarea
        label="How to pay"
        placeholder="Such as your IBAN"
        rows={2}
        maxLength={1_000}
        {...form.text('paymentDetails')}
      />
      <SimpleGrid cols={2} spacing="xs">
        <NumberField label="Days to pay" min={0} max={365} {...number('paymentDays')} />
        <NumberField label="First number" min={1} {...number('firstNumber')} />
        <TextInput label="Statements begin with" {...form.text('statementPrefix')} />
        <TextInput label="Credit notes begin with" {...form.text('creditNotePrefix')} />
      </SimpleGrid>
    </FormDialog>
  );
}
