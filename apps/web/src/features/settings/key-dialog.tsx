import { MultiSelect, Select, TextInput } from '@mantine/core';
import type { Role } from '@tutti/events';
import {
  useIsFullAdmin,
  useMe,
  usePeople,
  useProjects,
  useServers,
  useToolMutation,
} from '../../api/index.ts';
import { FormDialog, useForm } from '../../ui/index.ts';
import { ROLES } from './person-dialog.tsx';
import { SecretDialog } from './secret-dialog.tsx';

interface Fields {
  name: string;
  kind: 'agent' | 'person';
  userId: string;
  role: Role;
  projects: string[];
  servers: string[];
}

const KINDS = [
  { value: 'agent', label: 'An agent, whose work is its own' },
  { value: 'person', label: 'A script, which acts as its person' },
] as const;

const orAll = (limit: string[]) => (limit.length > 0 ? limit : undefined);

export function KeyDialog({ onClose }: { onClose: () => void }) {
  const people = usePeople();
  const me = useMe().person;
  const mayChoosePerson = useIsFullAdmin() && people.length > 1;
  const [allProjects, allServers] = [useProjects(), useServers()];
  const form = useForm<Fields>(
    'new-key',
    {
      name: '',
      kind: 'agent',
      userId: me.id,
      role: 'member',
      projects: [],
      servers: [],
    },
    { isNew: true },
  );
  const { values: fields, set } = form;
  const create = useToolMutation('workspace', 'create-api-key', { inlineError: true, onSuccess: form.clear });

  if (create.data) {
    return (
      <SecretDialog
        title={`The key ${create.data.name}`}
        label="the key"
        secret={create.data.key}
        onClose={onClose}
      >
        Send it as a bearer token{create.data.kind === 'agent' && ` to ${location.origin}/mcp/agent`}, or set
        it as TUTTI_API_KEY for Tutti's commands.
      </SecretDialog>
    );
  }

  const person = people.find(({ id }) => id === fields.userId) ?? me;
  const shownName = fields.name.trim() || 'this name';
  const roles = ROLES.slice(0, ROLES.findIndex(({ value }) => value === person.role) + 1);
  const role = roles.some(({ value }) => value === fields.role) ? fields.role : person.role;
  return (
    <FormDialog
      title="New API key"
      submitLabel="Create key"
      write={create}
      form={form}
      onSubmit={() =>
        create.mutate({ ...fields, role, projects: orAll(fields.projects), servers: orAll(fields.servers) })
      }
      onClose={onClose}
    >
      <TextInput
        label="Name"
        description={`Its work shows as "${fields.kind === 'agent' ? `${shownName}, ${person.name}'s agent` : `${person.name}, through ${shownName}`}".`}
        required
        data-autofocus
        {...form.text('name')}
      />
      <Select
        label="For"
        allowDeselect={false}
        data={KINDS}
        value={fields.kind}
        onChange={(kind) => kind && set({ kind })}
      />
      {mayChoosePerson && (
        <Select
          label="Belongs to"
          allowDeselect={false}
          data={people.map(({ id, name }) => ({ value: id, label: name }))}
          value={fields.userId}
          onChange={(userId) => userId && set({ userId, projects: [] })}
        />
      )}
      <Select
        label="Role"
        data-field="role"
        allowDeselect={false}
        data={roles}
        value={role}
        onChange={(next) => next && set({ role: next })}
      />
      <MultiSelect
        label="Projects"
        data-field="projects"
        placeholder={fields.projects.length === 0 ? `All of ${person.name}'s projects` : undefined}
        data={allProjects
          .filter(({ id }) => person.projects?.includes(id) ?? true)
          .map(({ id, name }) => ({ value: id, label: name }))}
        value={fields.projects}
        onChange={(projects) => set({ projects })}
      />
      <MultiSelect
        label="Servers"
        placeholder={fields.servers.length === 0 ? 'All servers' : undefined}
        searchable
        data={['team', 'dev', ...allServers.map(({ name }) => name)]}
        value={fields.servers}
        onChange={(servers) => set({ servers })}
      />
    </FormDialog>
  );
}
