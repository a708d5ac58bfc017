import { Combobox, Modal, TextInput, useCombobox } from '@mantine/core';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useReturnedFocus } from '../../ui/forms/form-dialog.tsx';
import { Muted } from '../../ui/index.ts';
import classes from './palette.module.css';
import { useCommands } from './use-commands.tsx';

export function Palette({ onClose }: { onClose: () => void }) {
  useReturnedFocus();
  const [text, setText] = useState('');
  const { groups, isSearching, problem } = useCommands(text);
  const commands = groups.flatMap(([, some]) => some);
  const combobox = useCombobox({ opened: true });
  const selectFirst = useEffectEvent((first: string | undefined) => first && combobox.selectFirstOption());
  const listed = commands.map(({ key }) => key).join();
  useEffect(() => void selectFirst(listed), [listed]);

  function run(key: string) {
    onClose();
    commands.find((command) => command.key === key)?.run();
  }

  return (
    <Modal.Root
      opened
      size={560}
      padding={0}
      radius="lg"
      yOffset="12vh"
      returnFocus={false}
      onClose={onClose}
    >
      <Modal.Overlay backgroundOpacity={0.35} />
      <Modal.Content aria-label="Search">
        <Combobox store={combobox} onOptionSubmit={run}>
          <Combobox.EventsTarget withExpandedAttribute>
            <TextInput
              autoFocus
              data-autofocus
              size="md"
              variant="unstyled"
              className={classes.field}
              leftSection={<Search size={16} />}
              aria-label="Search work, pages and tools"
              placeholder="Search work, pages and tools"
              maxLength={200}
              value={text}
              onChange={(event) => setText(event.currentTarget.value)}
              onKeyDown={({ key }) => key === 'Escape' && onClose()}
            />
          </Combobox.EventsTarget>
          <Combobox.Options className={classes.options} aria-label="Results" tabIndex={0}>
            {groups.map(([name, some]) => (
              <Combobox.Group key={name} label={name}>
                {some.map(({ key, icon, label, hint, shown }) => (
                  <Combobox.Option key={key} value={key} className={classes.option}>
                    {icon}
                    <span className={classes.label}>{shown ?? label}</span>
                    <Muted>{hint}</Muted>
                  </Combobox.Option>
                ))}
              </Combobox.Group>
            ))}
          </Combobox.Options>
          {commands.length === 0 && (
            <p className={classes.note}>{isSearching ? 'Searching…' : 'Nothing matches.'}</p>
          )}
          {problem && <p className={classes.note}>{problem}</p>}
        </Combobox>
      </Modal.Content>
    </Modal.Root>
  );
}
