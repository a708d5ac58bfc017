import { Anchor, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ServerDescription } from '@tutti/core';
import type { Span } from '@tutti/events';
import type { Network } from '@tutti/server/api';
import { useIsFullAdmin } from '../../api/index.ts';
import {
  ActorLabel,
  EventBadge,
  formatCount,
  formatNumber,
  PanelSection,
  ServerOff,
  SidePanel,
} from '../../ui/index.ts';
import type { AgentFacts } from './agent-facts.ts';
import { AgentDetails } from './agent-parts.tsx';
import type { Edge } from './edges.ts';
import { FailureList, useFailures } from './failures.tsx';
import { HealthTable } from './health.tsx';
import classes from './network.module.css';
import { RecentEvents, RecentSpans } from './recent.tsx';
import { actorId, countOn } from './traffic.ts';
import { describeEdge, ROLES } from './wording.ts';

interface DetailsProps {
  open: string;
  servers: readonly ServerDescription[];
  edges: readonly Edge[];
  network: Network;
  agents: readonly AgentFacts[];
  /** During a replay, what has played. The panel then shows nothing of today. */
  played: readonly Span[] | undefined;
  onClose: () => void;
}

/** The panel for whatever is open: a server, an edge, an agent, another actor or the parked events. */
export function Details({ open, servers, edges, network, agents, played, onClose }: DetailsProps) {
  const panel = { label: 'Details', onClose };
  const server = servers.find(({ name }) => name === open);
  if (server) {
    return (
      <SidePanel {...panel} title={server.name}>
        <ServerDetails server={server} played={played} />
      </SidePanel>
    );
  }

  const edge = edges.find(({ id }) => id === open);
  if (edge) {
    return (
      <SidePanel {...panel} title={describeEdge(edge)}>
        <EdgeDetails
          edge={edge}
          network={network}
          played={played}
          target={servers.find(({ name }) => name === edge.to)}
        />
      </SidePanel>
    );
  }

  const agent = agents.find(({ id }) => id === open);
  if (agent) {
    return (
      <SidePanel {...panel} title={agent.name}>
        <AgentDetails agent={agent} played={played} />
      </SidePanel>
    );
  }

  const actor = network.actors.find((acting) => actorId(acting.actor) === open)?.actor;
  if (actor) {
    return (
      <SidePanel {...panel} title={<ActorLabel actor={actor} />}>
        <RecentSpans
          title="Recent calls"
          where={{}}
          played={played}
          fits={(span) => span.origin === null && actorId(span.actor) === open}
        />
      </SidePanel>
    );
  }

  return (
    open === 'parked' && (
      <SidePanel {...panel} title="Parked events and failed jobs">
        <FailureList />
      </SidePanel>
    )
  );
}

function ServerDetails({ server, played }: { server: ServerDescription } & Pick<DetailsProps, 'played'>) {
  const { name, description, role, status, tools, publishes } = server;
  const isAdmin = useIsFullAdmin();
  const hasFailures = useFailures().some((failure) => failure.server === name);
  return (
    <>
      <Stack gap={4}>
        <Text>{description}</Text>
        <Text c="dimmed">
          {ROLES[role].meaning}, with{' '}
          <Anchor
            underline="always"
            renderRoot={(props) => <Link to="/inspector" search={{ q: name }} {...props} />}
          >
            {formatCount(tools.length, 'tool')}
          </Anchor>
          .
        </Text>
      </Stack>
      {!played && status === 'off' && <ServerOff server={name} compact />}
      {!played && isAdmin && <HealthTable only={name} />}
      {!played && hasFailures && (
        <PanelSection title="Parked events and failed jobs">
          <FailureList server={name} />
        </PanelSection>
      )}
      {!played && publishes.length > 0 && <RecentEvents source={name} />}
      <RecentSpans
        title="Recent calls and reactions"
        where={{ server: name }}
        played={played}
        fits={() => true}
      />
    </>
  );
}

function EdgeDetails({
  edge,
  network,
  played,
  target,
}: Pick<DetailsProps, 'network' | 'played'> & {
  edge: Edge;
  target: ServerDescription | undefined;
}) {
  if (edge.kind === 'view') {
    return (
      <PanelSection title="Views">
        <Text>Its tools read {edge.names.join(', ')} with no call, so there is nothing to count.</Text>
      </PanelSection>
    );
  }
  const isCall = edge.kind === 'call';
  const reactions =
    target?.reactions.filter(({ on }) => on.some((event) => edge.names.includes(event))) ?? [];
  return (
    <>
      {reactions.map(({ effect }) => (
        <Text key={effect}>{effect}</Text>
      ))}
      <PanelSection title={isCall ? 'Tools' : 'Subscribed to'}>
        {edge.names.map((name) => (
          <div key={name} className={classes.entry}>
            {isCall ? name : <EventBadge name={name} />}
            <small>{formatNumber(countOn(network, edge, name))}</small>
          </div>
        ))}
      </PanelSection>
      <RecentSpans
        title={isCall ? 'Recent calls' : 'Recent events'}
        where={{ origin: edge.from, server: edge.to }}
        played={played}
        fits={({ kind }) => kind === edge.kind}
      />
    </>
  );
}
