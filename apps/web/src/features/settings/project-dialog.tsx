import { Autocomplete, Select, Switch, TextInput } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useTool, useToolMutation } from '../../api/index.ts';
import { FormDialog, useForm } from '../../ui/index.ts';
import { localTimeZone, TimeZoneSelect } from './time-zone-select.tsx';

const currencyNames = new Intl.DisplayNames(undefined, { type: 'currency' });
export const CURRENCIES = Intl.supportedValuesOf('currency').map((code) => ({
  value: code,
  label: `${code} · ${currencyNames.of(code)}`,
}));

export function ProjectDialog({ project, onClose }: { project?: Project; onClose: () => void }) {
  const form = useForm(
    `project:${project?.id ?? 'new'}`,
    {
      name: project?.named ? project.name : '',
      client: project?.client ?? '',
      currency: project?.currency ?? 'EUR',
      timeZone: project?.timeZone ?? localTimeZone,
      billable: project?.billable ?? true,
    },
    { isNew: !project },
  );
  const { values: fields, changes, set } = form;
  const clients = useTool('workspace', 'list-clients', { limit: 1_000 }).data?.clients ?? [];
  function chooseClient(client: string) {
    const currency = project ? undefined : clients.find(({ name }) => name === client)?.currency;
    set({ client, ...(currency && { currency }) });
  }
  function finish() {
    form.clear();
    onClose();
  }
  const create = useToolMutation('workspace', 'create-project', { inlineError: true, onSuccess: finish });
  const update = useToolMutation('workspace', 'update-project', { inlineError: true, onSuccess: finish });

  function save() {
    const client = fields.client.trim();
    if (!project) return create.mutate({ ...fields, client: client || undefined });
    update.mutate({
      ...changes,
      ...('client' in changes && { client: client || null }),
      projectName: project.id,
      expectedVersion: project.version,
    });
  }

  return (
    <FormDialog
      title={project ? 'Edit project' : 'New project'}
      submitLabel={project ? 'Save' : 'Create project'}
      write={project ? update : create}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput label="Name" required data-autofocus {...form.text('name')} />
      <Autocomplete
        label="Client"
        placeholder="Who the work is for"
        data={clients.map(({ name }) => name)}
        {...form.text('client')}
        onChange={chooseClient}
      />
      <Select
        label="Currency"
        data-field="currency"
        description={project?.hasAmounts && 'Fixed, since the project has amounts in it.'}
        disabled={project?.hasAmounts}
        searchable
        allowDeselect={false}
        data={CURRENCIES}
        value={fields.currency}
        onChange={(currency) => currency && set({ currency })}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <TimeZoneSelect value={fields.timeZone} onChange={(timeZone) => set({ timeZone })} />
      <Switch
        mt={4}
        label="Time is billable by default"
        checked={fields.billable}
        onChange={({ currentTarget }) => set({ billable: currentTarget.checked })}
      />
    </FormDialog>
  );
}
