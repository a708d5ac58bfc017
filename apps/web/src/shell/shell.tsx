import { ActionIcon } from '@mantine/core';
import { useDisclosure, useHotkeys } from '@mantine/hooks';
import { Outlet } from '@tanstack/react-router';
import { Menu } from 'lucide-react';
import { useRef } from 'react';
import { useIsMember } from '../api/index.ts';
import { AgentBanners, useAttention } from '../features/agents/attention/attention.tsx';
import { BudgetAlerts } from '../features/budget/budget-alerts.tsx';
import { useUnreadCount } from '../features/inbox/unread.ts';
import { PaletteButton } from '../features/palette/palette-button.tsx';
import { HeaderTimer } from '../features/time/header-timer.tsx';
import { WaitingCount } from '../ui/layout/page.tsx';
import { ConnectionDot, OfflineNotice } from './connection.tsx';
import { useFileDrop } from './file-drop.ts';
import { ProjectSwitcher } from './project-switcher.tsx';
import classes from './shell.module.css';
import { Sidebar } from './sidebar.tsx';

export function Shell() {
  const isMember = useIsMember();
  useFileDrop();
  const attention = useAttention();
  const { questions, alerts } = attention;
  const unread = useUnreadCount();
  // A question is in the inbox too, and still waits once it is read there.
  const waiting = Math.max(unread, questions.length) + alerts.length;
  const [menuOpen, menu] = useDisclosure();
  const main = useRef<HTMLElement>(null);
  useHotkeys(menuOpen ? [['Escape', menu.close]] : []);
  return (
    <div className={classes.shell} data-menu-open={menuOpen || undefined}>
      <button type="button" className={classes.skip} onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <Sidebar
        counts={{ '/inbox': unread, '/agents': questions.length + alerts.length }}
        onNavigate={menu.close}
      />
      <button type="button" className={classes.scrim} aria-label="Close the menu" onClick={menu.close} />
      <div className={classes.column}>
        <header className={classes.header}>
          <ActionIcon
            hiddenFrom="sm"
            size="lg"
            aria-label="Menu"
            aria-expanded={menuOpen}
            onClick={menu.toggle}
          >
            <Menu size={18} />
            {unread > 0 && <span className={classes.unread} />}
          </ActionIcon>
          <ProjectSwitcher />
          <div className={classes.headerEnd}>
            <PaletteButton />
            {isMember && <HeaderTimer />}
            <ConnectionDot />
          </div>
        </header>
        <main ref={main} tabIndex={-1} className={classes.main}>
          <OfflineNotice />
          <BudgetAlerts />
          <AgentBanners {...attention} />
          <WaitingCount value={waiting}>
            <Outlet />
          </WaitingCount>
        </main>
      </div>
    </div>
  );
}
