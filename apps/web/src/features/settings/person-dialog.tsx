import { MultiSelect, Select, Switch, TextInput } from '@mantine/core';
import type { Person, Role } from '@tutti/events';
import { useState } from 'react';
import { useProjects, useTool, useToolMutation } from '../../api/index.ts';
import { FormDialog, useForm } from '../../ui/index.ts';
import { localTimeZone, TimeZoneSelect } from './time-zone-select.tsx';

export const ROLE_NAMES: Record<Role, string> = {
  client: 'Client',
  viewer: 'Viewer',
  member: 'Member',
  admin: 'Admin',
};

export const ROLES: { value: Role; label: string }[] = [
  { value: 'viewer', label: 'Viewer: reads' },
  { value: 'member', label: 'Member: plans work and logs time' },
  { value: 'admin', label: 'Admin: also manages money, projects and people' },
];

const CLIENT = { value: 'client', label: 'Client: sees only what is shared' } as const;

interface PersonDialogProps {
  person?: Person | undefined;
  /** Left out where there is no room to show an invitation. */
  onInvite?: (userId: string) => void;
  onClose: () => void;
}

export function PersonDialog({ person, onInvite, onClose }: PersonDialogProps) {
  const allProjects = useProjects({ includeArchived: true });
  const form = useForm(
    `person:${person?.id ?? 'new'}`,
    {
      name: person?.name ?? '',
      email: person?.email ?? '',
      timeZone: person?.timeZone ?? localTimeZone,
      role: person?.role ?? 'member',
      client: person?.clientId ?? '',
      projects: person?.projects ?? [],
      /** Until one is typed, the handle follows the name. */
      typedId: person?.id ?? null,
    },
    { isNew: !person },
  );
  const {
    values: { typedId, client, ...fields },
    set,
  } = form;
  const userId = typedId ?? fields.name.trim().toLowerCase().replace(/\s.*/, '');
  const isClient = fields.role === 'client';
  const { data } = useTool('workspace', 'list-clients', { limit: 1_000 }, { enabled: isClient });
  const itsProjects = allProjects.filter(
    ({ id, clientId }) => !isClient || clientId === client || fields.projects.includes(id),
  );
  const [invites, setInvites] = useState(true);
  function finish() {
    form.clear();
    onClose();
  }
  const add = useToolMutation('workspace', 'add-person', {
    inlineError: true,
    onSuccess({ id }) {
      finish();
      if (invites) onInvite?.(id);
    },
  });
  const update = useToolMutation('workspace', 'update-person', { inlineError: true, onSuccess: finish });

  function save() {
    const email = fields.email.trim() || undefined;
    const projects = fields.projects.length > 0 ? fields.projects : undefined;
    const belonging = { client: (isClient && client) || undefined };
    if (!person) return add.mutate({ ...fields, ...belonging, userId, email, projects });
    const { changes } = form;
    update.mutate({
      ...changes,
      ...belonging,
      ...('email' in changes && { email: email ?? null }),
      ...('projects' in changes && { projects: projects ?? null }),
      userId,
      expectedVersion: person.version,
    });
  }

  return (
    <FormDialog
      title={person ? 'Edit person' : 'Add a person'}
      submitLabel={person ? 'Save' : 'Add person'}
      write={person ? update : add}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput label="Name" required data-autofocus {...form.text('name')} />
      {!person && (
        <TextInput
          label="Handle"
          description="What agents and scripts call them. It never changes."
          required
          data-field="userId"
          value={userId}
          onChange={({ currentTarget }) => set({ typedId: currentTarget.value })}
        />
      )}
      <TextInput label="E-mail" type="email" {...form.text('email')} />
      <TimeZoneSelect value={fields.timeZone} onChange={(timeZone) => set({ timeZone })} />
      <Select
        label="Role"
        data-field="role"
        allowDeselect={false}
        data={[...ROLES, CLIENT]}
        value={fields.role}
        onChange={(role) => role && set({ role })}
      />
      {isClient && (
        <Select
          label="Client"
          data-field="client"
          placeholder={data?.clients.length === 0 ? 'Add one on the Billing page first' : undefined}
          allowDeselect={false}
          data={data?.clients.map(({ id, name }) => ({ value: id, label: name })) ?? []}
          value={client || null}
          onChange={(chosen) => chosen && set({ client: chosen })}
        />
      )}
      <MultiSelect
        label="Projects"
        data-field="projects"
        placeholder={
          fields.projects.length === 0 ? `All ${isClient ? "the client's " : ''}projects` : undefined
        }
        data={itsProjects.map(({ id, name }) => ({ value: id, label: name }))}
        value={fields.projects}
        onChange={(projects) => set({ projects })}
      />
      {!person && onInvite && (
        <Switch
          mt={4}
          label="Make an invitation link, so that they can sign in"
          checked={invites}
          onChange={({ currentTarget }) => setInvites(currentTarget.checked)}
        />
      )}
    </FormDialog>
  );
}
