import { Button, Group, NativeSelect, Text } from '@mantine/core';
import type { LoggingLevel } from '@modelcontextprotocol/client';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ServerDescription } from '@tutti/core';
import { CircleAlert, Hourglass, KeyRound, PowerOff } from 'lucide-react';
import { CodeBlock, EmptyState, PanelSection, ServerOff, toastError } from '../../ui/index.ts';
import type { Session } from './connection/session.ts';
import { useSessionState } from './connection/use-session.ts';
import classes from './inspector.module.css';
import { OfferLink } from './offer-list.tsx';
import { isOutside, type Offer } from './offers.ts';
import { KINDS } from './search.ts';

const LEVELS: LoggingLevel[] = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
];

const HEADINGS = { tool: 'Tools', resource: 'Resources', template: 'Resource templates', prompt: 'Prompts' };

const TROUBLES = {
  starting: { icon: Hourglass, state: 'is starting', advice: 'It shows here as soon as it is up.' },
  failed: { icon: CircleAlert, state: 'has failed', advice: 'Settings says why, and can restart it.' },
  'needs-sign-in': { icon: KeyRound, state: 'needs a sign-in', advice: 'An admin can sign in to it.' },
  off: { icon: PowerOff, state: 'is off', advice: 'An admin can turn it on.' },
};

export function ServerTrouble({ server }: { server: ServerDescription }) {
  if (server.status === 'running') return null;
  if (!isOutside(server)) return <ServerOff server={server.name} />;
  const { icon, state, advice } = TROUBLES[server.status];
  const action = (
    <Button
      variant="default"
      renderRoot={(props) => <Link {...props} to="/settings" search={{ tab: 'servers' }} />}
    >
      Settings › Servers
    </Button>
  );
  return (
    <EmptyState icon={icon} title={`${server.name} ${state}`} action={action}>
      {advice}
    </EmptyState>
  );
}

interface ServerViewProps {
  session: Session;
  server: ServerDescription;
  offers: readonly Offer[];
}

export function ServerView({ session, server, offers }: ServerViewProps) {
  const { level } = useSessionState(session);
  const { data: instructions } = useQuery({
    queryKey: ['inspector', 'instructions', server.name],
    queryFn: async () => (await session.instructions(server.name)) ?? '',
    gcTime: 0,
  });
  return (
    <div className={classes.formBody}>
      <div>
        <h2 className={classes.toolName}>{server.name}</h2>
        <Text c="dimmed">{server.description}</Text>
      </div>
      {KINDS.filter((kind) => offers.some((offer) => offer.kind === kind)).map((kind) => (
        <PanelSection key={kind} title={HEADINGS[kind]}>
          <div className={classes.offers}>
            {offers
              .filter((offer) => offer.kind === kind)
              .map((offer) => (
                <OfferLink key={offer.name} offer={offer} />
              ))}
          </div>
        </PanelSection>
      ))}
      {isOutside(server) && (
        <Group>
          <NativeSelect
            label="Log level"
            data={LEVELS}
            value={level}
            onChange={({ currentTarget: { selectedIndex } }) =>
              void session.setLevel(server.name, LEVELS[selectedIndex] ?? level).catch(toastError)
            }
          />
        </Group>
      )}
      {isOutside(server) && instructions && (
        <PanelSection title="Its instructions for a model">
          <CodeBlock code={instructions} label="the instructions" />
        </PanelSection>
      )}
    </div>
  );
}
