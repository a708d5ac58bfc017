import { Button } from '@mantine/core';
import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { toastError } from '../../ui/messages/toast.tsx';
import classes from './palette-button.module.css';

const load = () => import('./palette.tsx');

export function PaletteButton() {
  const [opened, setOpened] = useState<{ Palette: ComponentType<{ onClose: () => void }> }>();
  const close = () => setOpened(undefined);
  const open = () =>
    void load().then(setOpened, () => toastError('Search cannot open while Tutti is out of reach.'));

  useHotkeys([['mod+K', opened ? close : open]], []);
  // Loading while the first key is down, it is there in time for what is typed next.
  useWindowEvent('keydown', ({ key }) => {
    if (key === 'Control' || key === 'Meta') load().catch(() => {});
  });

  return (
    <>
      <Button
        size="xs"
        variant="subtle"
        color="gray"
        px={8}
        flex="none"
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      >
        <Search size={14} />
        <span className={classes.hint}>
          Search <kbd>{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
        </span>
      </Button>
      {opened && <opened.Palette onClose={close} />}
    </>
  );
}
