import { Checkbox, Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { Client } from '@tutti/events';
import { usePersonName, useToolMutation } from '../../api/index.ts';
import { FormDialog, NumberField, PersonPicker, readNumber, useForm, writeNumber } from '../../ui/index.ts';
import { CURRENCIES } from '../settings/project-dialog.tsx';
import { closing } from './answers.ts';

export function ClientDialog({ client, onClose }: { client: Client | undefined; onClose: () => void }) {
  const form = useForm(
    `client:${client?.id ?? 'new'}`,
    {
      name: client?.name ?? '',
      address: client?.address ?? '',
      taxId: client?.taxId ?? '',
      currency: client?.currency ?? 'EUR',
      taxPercent: writeNumber(client?.taxPercent || null),
      hourlyRate: writeNumber(client?.hourlyRate),
      personRates: Object.fromEntries(
        (client?.personRates ?? []).map(({ userId, hourlyRate }) => [userId, writeNumber(hourlyRate)]),
      ),
      billsUsage: client?.usageMarkupPercent !== null,
      usageMarkupPercent: writeNumber(client?.usageMarkupPercent || null),
      paymentDays: writeNumber(client?.paymentDays),
      archived: client?.archived ?? false,
    },
    { isNew: !client },
  );
  const { billsUsage, archived, ...values } = form.values;
  const { personRates, currency } = values;
  const create = useToolMutation('workspace', 'create-client', closing(form, onClose));
  const update = useToolMutation('workspace', 'update-client', closing(form, onClose));
  const nameOf = usePersonName();
  const number = (field: 'taxPercent' | 'hourlyRate' | 'usageMarkupPercent' | 'paymentDays') => ({
    min: 0,
    ...form.text(field),
    onChange: (typed: string) => form.set({ [field]: typed }),
  });
  const setRate = (userId: string, typed: string) =>
    form.set({ personRates: { ...personRates, [userId]: typed } });

  function save() {
    const fields = {
      ...values,
      taxPercent: readNumber(values.taxPercent) ?? 0,
      hourlyRate: readNumber(values.hourlyRate) ?? null,
      personRates: Object.entries(personRates).flatMap(([userId, typed]) => {
        const hourlyRate = readNumber(typed);
        return hourlyRate === undefined ? [] : { userId, hourlyRate };
      }),
      usageMarkupPercent: billsUsage ? (readNumber(values.usageMarkupPercent) ?? 0) : null,
      paymentDays: readNumber(values.paymentDays) ?? null,
    };
    if (client) update.mutate({ ...fields, archived, client: client.id, expectedVersion: client.version });
    else create.mutate(fields);
  }

  return (
    <FormDialog
      title={client ? 'Edit client' : 'New client'}
      submitLabel={client ? 'Save' : 'Add client'}
      write={client ? update : create}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput label="Name" required withAsterisk={false} data-autofocus {...form.text('name')} />
      <Textarea label="Address" rows={3} maxLength={500} {...form.text('address')} />
      <SimpleGrid cols={2} spacing="xs">
        <TextInput label="Tax ID" {...form.text('taxId')} />
        <NumberField label="Tax rate" placeholder="0" rightSection="%" max={100} {...number('taxPercent')} />
        <Select
          label="Currency"
          searchable
          allowDeselect={false}
          data={CURRENCIES}
          value={currency}
          onChange={(code) => form.set({ currency: code ?? currency })}
        />
        <NumberField
          label="Days to pay"
          placeholder="As for all"
          whole
          max={365}
          {...number('paymentDays')}
        />
      </SimpleGrid>
      <NumberField
        label="Hourly rate"
        description="For its projects that have no bill rate of their own. Where time has a price already, a change starts today."
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        {...number('hourlyRate')}
      />
      {Object.entries(personRates).map(([userId, typed]) => (
        <NumberField
          key={userId}
          label={`Rate of ${nameOf(userId)}`}
          placeholder="As everyone's"
          min={0}
          value={typed}
          onChange={(next) => setRate(userId, next)}
        />
      ))}
      <PersonPicker
        aria-label="Add a person's rate"
        placeholder="Add a person's rate"
        value={null}
        onChange={(userId) => userId && setRate(userId, personRates[userId] ?? '')}
      />
      <Checkbox
        label="Bill agents' usage"
        checked={billsUsage}
        onChange={({ currentTarget }) => form.set({ billsUsage: currentTarget.checked })}
      />
      {billsUsage && (
        <NumberField
          label="Markup on usage"
          placeholder="None: at cost"
          rightSection="%"
          max={1_000}
          {...number('usageMarkupPercent')}
        />
      )}
      {client && (
        <Checkbox
          label="Archived"
          checked={archived}
          onChange={({ currentTarget }) => form.set({ archived: currentTarget.checked })}
        />
      )}
    </FormDialog>
  );
}
