import { Select, type SelectProps } from '@mantine/core';
import { usePeople } from '../../api/workspace.ts';
import { PersonAvatar, PersonName } from '../people.tsx';

interface PersonPickerProps extends Omit<SelectProps, 'data' | 'value' | 'onChange'> {
  value: string | null;
  onChange: (userId: string | null) => void;
}

/** Give it a `label` or an `aria-label`, and `clearable` if no one is a valid choice. */
export function PersonPicker({ value, onChange, ...props }: PersonPickerProps) {
  const people = usePeople({ includeArchived: true }).filter(({ id, archived }) => !archived || id === value);
  return (
    <Select
      searchable
      allowDeselect={false}
      nothingFoundMessage="No one by that name"
      clearButtonProps={{ 'aria-label': 'Clear' }}
      data={people.map(({ id, name }) => ({ value: id, label: name }))}
      renderOption={({ option }) => <PersonName userId={option.value} />}
      leftSection={<PersonAvatar userId={value} size={18} />}
      leftSectionPointerEvents="none"
      value={value}
      onChange={(userId) => onChange(userId)}
      {...props}
    />
  );
}
