import { Button, Combobox, Group, useCombobox } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useReturnedFocus } from '../../ui/forms/form-dialog.tsx';

interface Option {
  name: string;
  icon?: ReactNode;
  choose: () => void;
}

export interface Action {
  name: string;
  /** Opens it. */
  key: string;
  options: Option[];
  /** Makes an option of what was typed. */
  create?: (typed: string) => Option;
}

const MOST_SHOWN = 50;

interface ActionMenuProps {
  action: Action;
  opened: boolean;
  onToggle: (opened: boolean) => void;
}

/** A menu that is narrowed by typing, and whose first option Enter takes. */
export function ActionMenu({ action: { name, key, options, create }, opened, onToggle }: ActionMenuProps) {
  const [typed, setTyped] = useState('');
  const store = useCombobox({ opened, onOpenedChange: onToggle });
  const wanted = typed.trim().toLowerCase();
  const fitting = options.filter((option) => option.name.toLowerCase().includes(wanted)).slice(0, MOST_SHOWN);
  const isNew = wanted !== '' && !fitting.some((option) => option.name.toLowerCase() === wanted);
  // What was typed goes before a removal, which Enter must not take by surprise.
  const shown =
    create && isNew
      ? fitting.toSpliced(
          fitting[0]?.name.toLowerCase().startsWith(wanted) ? fitting.length : 0,
          0,
          create(typed.trim()),
        )
      : fitting;

  useEffect(() => {
    if (opened) store.selectFirstOption();
    else setTyped('');
  }, [opened, wanted, store.selectFirstOption]);

  return (
    <Combobox
      store={store}
      width={230}
      position="top-start"
      keepMounted={false}
      onOptionSubmit={(index) => {
        shown[Number(index)]?.choose();
        onToggle(false);
      }}
    >
      <Combobox.Target withAriaAttributes={false} withKeyboardNavigation={false}>
        <Button
          size="compact-sm"
          variant="subtle"
          color="gray"
          title={key}
          aria-keyshortcuts={key}
          aria-expanded={opened}
          onClick={() => onToggle(!opened)}
        >
          {name}
        </Button>
      </Combobox.Target>
      <Combobox.Dropdown>
        {opened && <Search name={name} value={typed} onChange={setTyped} />}
        <Combobox.Options mah={260} style={{ overflowY: 'auto' }} aria-label={name}>
          {shown.map((option, index) => (
            <Combobox.Option key={index} value={String(index)}>
              <Group gap={8} wrap="nowrap">
                {option.icon}
                {option.name}
              </Group>
            </Combobox.Option>
          ))}
          {shown.length === 0 && (
            <Combobox.Empty>{create ? 'Type a new one' : 'Nothing fits'}</Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}

function Search({
  name,
  value,
  onChange,
}: {
  name: string;
  value: string;
  onChange: (typed: string) => void;
}) {
  useReturnedFocus();
  return (
    <Combobox.Search
      autoFocus
      aria-label={`${name}: type to narrow`}
      placeholder={`${name}…`}
      maxLength={50}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
