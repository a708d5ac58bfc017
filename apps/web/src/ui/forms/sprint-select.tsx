import { Select } from '@mantine/core';

const GROUPS = Object.entries({ active: 'Active', planned: 'Planned', closed: 'Closed' });

interface SprintSelectProps {
  sprints: readonly { id?: string; name: string; status?: string }[];
  value: string | undefined;
  /** The sprint that is shown unless another is chosen. */
  usual: string | undefined;
  /** The value of a last choice, No sprint. */
  none?: string;
  /** Gets undefined for the usual sprint, so that an open page moves on when the next one starts. */
  onChange: (sprintId: string | undefined) => void;
}

export function SprintSelect({ sprints, value, usual, none, onChange }: SprintSelectProps) {
  if (sprints.length === 0) return null;
  const groups = GROUPS.map(([status, group]) => ({
    group,
    items: sprints
      .filter((sprint) => sprint.status === status)
      .map(({ id = '', name }) => ({ value: id, label: name })),
  }));
  return (
    <Select
      size="xs"
      w={{ base: 150, xs: 180 }}
      aria-label="Sprint shown"
      placeholder="Choose a sprint"
      allowDeselect={false}
      data={none ? [...groups, { value: none, label: 'No sprint' }] : groups}
      value={value ?? null}
      onChange={(id) => onChange(id && id !== usual ? id : undefined)}
    />
  );
}
