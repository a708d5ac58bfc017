import { Autocomplete, MultiSelect, Select, Switch, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { eventNames, type WebhookState } from '@tutti/events';
import { type ToolOutput, useProjects, useToolMutation } from '../../../api/index.ts';
import { domainOf } from '../../../ui/hues.ts';
import { FormDialog, useForm } from '../../../ui/index.ts';
import { SecretDialog } from '../secret-dialog.tsx';

export type Webhook = ToolOutput<'webhooks', 'list-webhooks'>['webhooks'][number];

type Fields = Pick<WebhookState, 'name' | 'pattern' | 'format' | 'role'> & { projects: string[] };

const FORMATS = [
  { value: 'standard', label: 'The event, as signed JSON' },
  { value: 'slack', label: 'A sentence, for Slack' },
] as const;

const PATTERNS = ['*', ...new Set(eventNames.map((name) => `${domainOf(name)}:*`)), ...eventNames];

const orAll = (projects: string[]) => (projects.length > 0 ? projects : null);

export function WebhookDialog({ webhook, onClose }: { webhook?: Webhook | undefined; onClose: () => void }) {
  const projects = useProjects({ includeArchived: true });
  const form = useForm<Fields>(
    `webhook:${webhook?.id ?? 'new'}`,
    {
      name: webhook?.name ?? '',
      pattern: webhook?.pattern ?? '',
      format: webhook?.format ?? 'standard',
      role: webhook?.role ?? 'member',
      projects: webhook?.projects ?? [],
    },
    { isNew: !webhook },
  );
  const { values: fields, set } = form;
  // It may be a credential, so it is not kept with the unsent fields.
  const [url, setUrl] = useInputState('');
  function finish() {
    form.clear();
    onClose();
  }
  const update = useToolMutation('webhooks', 'update-webhook', { inlineError: true, onSuccess: finish });
  const create = useToolMutation('webhooks', 'create-webhook', {
    inlineError: true,
    onSuccess: ({ format }) => (format === 'slack' ? finish() : form.clear()),
  });

  function save() {
    if (!webhook)
      return create.mutate({
        ...fields,
        url: url.trim(),
        name: fields.name.trim() || undefined,
        projects: orAll(fields.projects),
      });
    const { changes } = form;
    update.mutate({
      ...changes,
      ...(changes.projects && { projects: orAll(changes.projects) }),
      webhookId: webhook.id,
      expectedVersion: webhook.version,
    });
  }

  if (create.data) {
    return (
      <SecretDialog
        title={`The secret of ${create.data.name}`}
        label="the secret"
        secret={create.data.secret}
        onClose={onClose}
      >
        A Standard Webhooks library verifies each message with it.
      </SecretDialog>
    );
  }
  return (
    <FormDialog
      title={webhook ? 'Edit webhook' : 'Add a webhook'}
      submitLabel={webhook ? 'Save' : 'Add webhook'}
      write={webhook ? update : create}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {!webhook && (
        <TextInput
          label="URL"
          required
          autoComplete="off"
          data-autofocus
          data-field="url"
          value={url}
          onChange={({ currentTarget: { value } }) => {
            setUrl(value);
            if (value.includes('//hooks.slack.com/')) set({ format: 'slack' });
          }}
        />
      )}
      <TextInput label="Name" required={webhook !== undefined} {...form.text('name')} />
      <Autocomplete
        label="Events"
        description="One event, or a pattern such as scrum:* or {cicd,deploy}:*"
        required
        data-field="pattern"
        data={PATTERNS}
        limit={50}
        value={fields.pattern}
        onChange={(pattern) => set({ pattern })}
      />
      <Select
        label="Sends"
        allowDeselect={false}
        data={FORMATS}
        value={fields.format}
        onChange={(format) => format && set({ format })}
      />
      <MultiSelect
        label="Projects"
        data-field="projects"
        placeholder={fields.projects.length === 0 ? 'All projects' : undefined}
        data={projects.map(({ id, name }) => ({ value: id, label: name }))}
        value={fields.projects}
        onChange={(chosen) => set({ projects: chosen })}
      />
      <Switch
        mt={4}
        label="Include what only admins see, such as rates and amounts"
        checked={fields.role === 'admin'}
        onChange={({ currentTarget }) => set({ role: currentTarget.checked ? 'admin' : 'member' })}
      />
    </FormDialog>
  );
}
