import {
  ActionIcon,
  Badge,
  Menu,
  Tooltip,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { Link, useRouter } from '@tanstack/react-router';
import type { Role } from '@tutti/events';
import { LogOut, type LucideIcon, Moon, Sun, UserRound } from 'lucide-react';
import { useMe } from '../api/index.ts';
import { signOut } from '../api/session.ts';
import { toastError } from '../ui/messages/toast.tsx';
import { PersonName } from '../ui/people.tsx';
import classes from './shell.module.css';

const SECTIONS = ['Home', 'Plan', 'Track', 'Suite'] as const;

export interface NavEntry {
  section: (typeof SECTIONS)[number];
  title: string;
  icon: LucideIcon;
}

/** The pages of which a role has no tool. */
const HIDDEN: Partial<Record<Role, string[]>> = {
  viewer: ['/workflows', '/import', '/billing', '/portfolio'],
  member: ['/import', '/billing', '/portfolio'],
};

export function usePages() {
  const hidden = HIDDEN[useMe().person.role] ?? [];
  return Object.values(useRouter().routesByPath).flatMap(({ to, options }) =>
    options.staticData?.nav && !hidden.includes(to) ? [{ to, ...options.staticData.nav }] : [],
  );
}

export function Sidebar({ counts, onNavigate }: { counts: Record<string, number>; onNavigate: () => void }) {
  const { person, demo, version } = useMe();
  const pages = usePages();
  return (
    <nav className={classes.sidebar} aria-label="Pages">
      <div className={classes.brand}>
        <img src="/logo.svg" alt="" width={20} height={20} />
        Tutti
        {demo && <Badge size="sm">Demo</Badge>}
      </div>
      {SECTIONS.map((section) => (
        <div key={section} className={section === 'Suite' ? classes.inPairs : undefined}>
          {section !== 'Home' && <p className={classes.sectionName}>{section}</p>}
          {pages
            .filter((page) => page.section === section)
            .map(({ to, title, icon: Icon }) => (
              <Link
                key={to}
                to={to}
                className={classes.item}
                activeOptions={{ includeSearch: false }}
                onClick={onNavigate}
              >
                <Icon size={16} />
                {title}
                {(counts[to] ?? 0) > 0 && (
                  <span className={classes.waiting} aria-hidden>
                    {counts[to]}
                  </span>
                )}
              </Link>
            ))}
        </div>
      ))}
      <div className={classes.account}>
        <Menu position="top-start" width={180}>
          <Menu.Target>
            <button type="button" className={classes.item}>
              <PersonName userId={person.id} />
            </button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Label>Tutti {version}</Menu.Label>
            <Menu.Item
              leftSection={<UserRound size={14} />}
              renderRoot={(props) => <Link to="/settings" search={{ tab: 'account' }} {...props} />}
              onClick={onNavigate}
            >
              Your account
            </Menu.Item>
            <Menu.Item leftSection={<LogOut size={14} />} onClick={() => void signOut().catch(toastError)}>
              Sign out
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
        <SchemeToggle />
      </div>
    </nav>
  );
}

function SchemeToggle() {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  const label = `Switch to ${other} colours`;
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} onClick={() => setColorScheme(other)}>
        {other === 'dark' ? <Moon size={15} /> : <Sun size={15} />}
      </ActionIcon>
    </Tooltip>
  );
}
