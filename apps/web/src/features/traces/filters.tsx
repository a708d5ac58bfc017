import { Autocomplete, Group, NativeSelect, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { apiQuery, useMe, useServers, useTool } from '../../api/index.ts';
import { PersonPicker } from '../../ui/index.ts';
import { type TracesSearch, tracesSearch } from './search.ts';

const OUTCOMES = [
  { value: '', label: 'Any' },
  { value: 'published', label: 'Led to events' },
  { value: 'ok', label: 'Succeeded' },
  { value: 'failed', label: 'Failed' },
];

const NARROW = '1 1 120px';

interface FiltersProps {
  search: TracesSearch;
  onChange: (search: TracesSearch) => void;
}

export function Filters({ search, onChange }: FiltersProps) {
  const servers = useServers();
  const agents = useAgents();
  const set = (key: keyof TracesSearch, value: string | null) =>
    onChange(tracesSearch.parse({ ...search, [key]: value || undefined }));

  // The URL lags behind the keys, so the field in use shows its own text, and every other the filter in force.
  const [typing, setTyping] = useState<{ key: string; text: string }>();
  const following = (key: keyof TracesSearch) => ({
    value: typing?.key === key ? typing.text : (search[key] ?? ''),
    onBlur: () => setTyping(undefined),
  });
  function type(key: keyof TracesSearch, text: string) {
    setTyping({ key, text });
    set(key, text);
  }

  const suggesting = (key: 'agent' | 'server' | 'tool', label: string, data: string[]) => (
    <Autocomplete
      flex={NARROW}
      placeholder="Any"
      label={label}
      data={[...new Set(data)]}
      limit={12}
      {...following(key)}
      onChange={(text) => type(key, text)}
    />
  );
  const time = (key: 'since' | 'until', label: string) => (
    <TextInput
      type="datetime-local"
      flex={NARROW}
      miw="min-content"
      label={label}
      {...following(key)}
      onChange={({ currentTarget }) => type(key, currentTarget.value)}
    />
  );
  return (
    <Group gap="xs" align="end">
      <PersonPicker
        flex={NARROW}
        placeholder="Anyone"
        label="Person"
        clearable
        value={search.person ?? null}
        onChange={(id) => set('person', id)}
      />
      {suggesting('agent', 'Agent', agents)}
      {suggesting(
        'server',
        'Server',
        servers.map(({ name }) => name),
      )}
      {suggesting(
        'tool',
        'Tool',
        servers.flatMap(({ tools }) => tools.map(({ name }) => name)),
      )}
      <NativeSelect
        flex={NARROW}
        label="Outcome"
        data={OUTCOMES}
        value={search.outcome ?? ''}
        onChange={({ currentTarget }) => set('outcome', currentTarget.value)}
      />
      <Group gap="xs">
        {time('since', 'Since')}
        {time('until', 'Until')}
      </Group>
    </Group>
  );
}

/** Agents by the names on their rows. Keys that share a name are told apart by their ids. */
function useAgents(): string[] {
  const actors = useQuery(apiQuery('/api/network')).data?.actors ?? [];
  const enabled = useMe().person.role !== 'viewer';
  const keys = useTool('workspace', 'list-api-keys', { includeRevoked: true }, { enabled }).data?.keys ?? [];
  const isShared = (name: string) =>
    keys.filter((key) => key.name.toLowerCase() === name.toLowerCase()).length > 1;
  return [
    ...actors.flatMap(({ actor }) => actor.key ?? actor.client ?? []).filter((name) => !isShared(name)),
    ...keys.map(({ id, name }) => (isShared(name) ? `${name} (${id})` : name)),
  ];
}
