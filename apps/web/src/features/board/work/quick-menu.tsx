import { Menu } from '@mantine/core';
import { Check } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useIsMember } from '../../../api/index.ts';
import classes from './work.module.css';

interface QuickMenuProps {
  label: string;
  /** What the button shows. */
  face: ReactNode;
  tabIndex?: number;
  disabled?: boolean;
  children: ReactNode;
}

/** A small button with a menu. Every card has some, so the menu exists only while it is open. */
export function QuickMenu({ label, face, tabIndex, disabled, children }: QuickMenuProps) {
  const [opened, setOpened] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpened(false);
    button.current?.focus({ preventScroll: true });
  };
  // Left to itself, the key would also close the panel.
  const closeOnEscape = (event: KeyboardEvent) => {
    if (!opened || event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  };
  return (
    <span className={classes.quick} onKeyDownCapture={closeOnEscape}>
      <button
        ref={button}
        type="button"
        tabIndex={tabIndex}
        disabled={!useIsMember() || disabled}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={opened}
        onClick={() => setOpened(true)}
      >
        {face}
      </button>
      {opened && (
        <Menu opened onClose={close} position="bottom-end" returnFocus={false}>
          <Menu.Target>
            <button type="button" className={classes.anchor} tabIndex={-1} aria-label={label} />
          </Menu.Target>
          <Menu.Dropdown className={classes.menu}>{children}</Menu.Dropdown>
        </Menu>
      )}
    </span>
  );
}

interface ChoiceProps {
  chosen: boolean;
  icon?: ReactNode;
  onChoose: () => void;
  children: ReactNode;
}

export function Choice({ chosen, icon, onChoose, children }: ChoiceProps) {
  return (
    <Menu.Item leftSection={icon} rightSection={chosen && <Check size={13} />} onClick={onChoose}>
      {children}
    </Menu.Item>
  );
}
