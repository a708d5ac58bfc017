import { ActionIcon, Menu, Tooltip } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { AlarmClock } from 'lucide-react';
import { useState } from 'react';
import { formatInstant, Muted } from '../../ui/index.ts';
import { type Item, useSnooze } from './items.ts';

function choices(now: Date): [label: string, until: Date][] {
  const morningIn = (days: number) => new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, 9);
  return [
    ['In an hour', new Date(now.getTime() + 3_600_000)],
    ['Tomorrow', morningIn(1)],
    ['Next week', morningIn((8 - now.getDay()) % 7 || 7)],
  ];
}

export function SnoozeMenu({ item, onLeave }: { item: Item; onLeave: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const snooze = useSnooze();
  useHotkeys([['h', () => setOpen(true)]]);
  const putOff = (until: string | null) => {
    snooze.mutate({ itemId: item.id, until });
    onLeave();
  };
  return (
    <Menu position="bottom-end" opened={isOpen} onChange={setOpen} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Tooltip label="Snooze (H)" disabled={isOpen}>
          <ActionIcon aria-label="Snooze">
            <AlarmClock size={15} />
          </ActionIcon>
        </Tooltip>
      </Menu.Target>
      <Menu.Dropdown>
        {item.snoozedUntil && <Menu.Item onClick={() => putOff(null)}>Bring it back now</Menu.Item>}
        {choices(new Date()).map(([label, until]) => (
          <Menu.Item
            key={label}
            rightSection={<Muted>{formatInstant(until.toISOString())}</Muted>}
            onClick={() => putOff(until.toISOString())}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
