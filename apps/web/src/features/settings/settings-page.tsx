import { SegmentedControl } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useIsFullAdmin, useIsMember, useIsRunning } from '../../api/index.ts';
import { Page } from '../../ui/index.ts';
import { Account } from './account.tsx';
import { Agents } from './agents/agents.tsx';
import { Links } from './links.tsx';
import { OutsideServers } from './outside/outside-servers.tsx';
import { useReturnFromSignIn } from './outside/sign-in.ts';
import { People } from './people.tsx';
import { Projects } from './projects.tsx';
import { Webhooks } from './webhooks/webhooks.tsx';

const TABS = [
  { value: 'projects', label: 'Projects', Content: Projects },
  { value: 'people', label: 'People', Content: People },
  { value: 'agents', label: 'Agents', Content: Agents },
  { value: 'servers', label: 'Servers', Content: OutsideServers },
  { value: 'links', label: 'Links', Content: Links },
  { value: 'webhooks', label: 'Webhooks', Content: Webhooks },
  { value: 'account', label: 'Account', Content: Account },
] as const;

export default function SettingsPage() {
  const { tab = 'projects' } = useSearch({ from: '/settings' });
  const navigate = useNavigate({ from: '/settings' });
  useReturnFromSignIn();
  const isMember = useIsMember();
  const isFullAdmin = useIsFullAdmin();
  const hasWebhooks = useIsRunning('webhooks');
  const isShown = {
    projects: true,
    people: true,
    agents: isMember,
    servers: isMember,
    links: isFullAdmin,
    webhooks: isFullAdmin && hasWebhooks,
    account: true,
  };
  const tabs = TABS.filter(({ value }) => isShown[value]);
  const { value, Content } = tabs.find((each) => each.value === tab) ?? TABS[0];
  return (
    <Page
      title="Settings"
      layout="narrow"
      toolbar={
        <SegmentedControl
          aria-label="Settings for"
          data={tabs}
          value={value}
          onChange={(next) => void navigate({ search: { tab: next } })}
        />
      }
    >
      <Content />
    </Page>
  );
}
