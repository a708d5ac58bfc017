import type { ServerDescription } from '@tutti/core';
import type { Actor, Span } from '@tutti/events';
import type { Network } from '@tutti/server/api';
import {
  EdgeLabelRenderer,
  type EdgeProps,
  type Edge as FlowEdge,
  Handle,
  type Node,
  type NodeProps,
  Position,
} from '@xyflow/react';
import { TriangleAlert } from 'lucide-react';
import { createContext, use } from 'react';
import { usePersonName } from '../../api/index.ts';
import { ActorAvatar, AgentAvatar, doorOf, eventColor, formatCount, STATUS_NAMES } from '../../ui/index.ts';
import { StateMark } from '../agents/state.tsx';
import type { AgentFacts } from './agent-facts.ts';
import { useFailures } from './failures.tsx';
import type { Route } from './flow-layout.ts';
import classes from './graph.module.css';
import { countOf, countOn } from './traffic.ts';
import { colorOf, formatTally, nameEdge, ROLES } from './wording.ts';

/** What changes while the graph stands still. It reaches the parts without React Flow measuring them again. */
export interface GraphState {
  network: Network;
  agents: readonly AgentFacts[];
  /** During a replay, the spans that have just played. */
  replayed?: readonly Span[] | undefined;
  /** The servers and edges on a trace's path. */
  lit?: readonly string[] | undefined;
  open: string | undefined;
  onOpen: (id: string) => void;
}

export const GraphContext = createContext<GraphState>({
  network: { spanSeq: 0, traffic: [], actors: [] },
  agents: [],
  open: undefined,
  onOpen: () => {},
});

export type ServerNode = Node<{ server: ServerDescription; docked: boolean }, 'server'>;
export type ActorNode = Node<{ actor: Actor }, 'actor'>;
export type AgentNode = Node<Record<string, never>, 'agent'>;
export type CaptionNode = Node<{ text: string }, 'caption'>;
export type RouteEdge = FlowEdge<{ route: Route; path: string }, 'route'>;

function ServerCard({ data: { server, docked } }: NodeProps<ServerNode>) {
  const { network, lit, open, onOpen } = use(GraphContext);
  const { name, role, status } = server;
  const parked = useFailures().filter((failure) => failure.server === name).length;
  const calls = countOf(network, { kind: 'call', server: name });
  return (
    <button
      type="button"
      className={classes.server}
      data-server={name}
      data-status={status}
      data-lit={lit?.includes(name) || undefined}
      data-docked={docked || undefined}
      aria-pressed={open === name}
      title={server.description}
      onClick={() => onOpen(name)}
    >
      <span className={classes.name}>
        <i className={classes.swatch} style={{ color: colorOf(server) }} />
        <span>{name}</span>
        {parked > 0 && (
          <TriangleAlert size={14} color="var(--warning)" aria-label={formatCount(parked, 'failure')} />
        )}
        {(status === 'failed' || status === 'needs-sign-in') && (
          <TriangleAlert size={14} color="var(--warning)" aria-label={STATUS_NAMES[status]} />
        )}
        {docked && <RoleIcon server={server} />}
      </span>
      {!docked && (
        <span className={classes.facts}>
          <RoleIcon server={server} />
          <span>{status === 'running' ? role : STATUS_NAMES[status].toLowerCase()}</span>
          <span className={classes.calls}>{calls === 1 ? '1 call' : `${formatTally(calls)} calls`}</span>
        </span>
      )}
      <Handle type="target" position={Position.Left} className={classes.handle} />
      <Handle type="source" position={Position.Right} className={classes.handle} />
    </button>
  );
}

function RoleIcon({ server: { role, status } }: { server: ServerDescription }) {
  const { icon: Icon, meaning } = ROLES[status === 'off' ? status : role];
  return <Icon size={12} className={classes.role} aria-label={meaning} />;
}

function ActorCard({ id, data: { actor } }: NodeProps<ActorNode>) {
  const { open, onOpen } = use(GraphContext);
  const nameOf = usePersonName();
  return (
    <button
      type="button"
      className={classes.actor}
      data-actor={id}
      aria-pressed={open === id}
      onClick={() => onOpen(id)}
    >
      <ActorAvatar actor={actor} size={26} />
      <span className={classes.who}>
        <span>{nameOf(actor.id)}</span>
        <small>through {doorOf(actor) ?? 'the dashboard'}</small>
      </span>
    </button>
  );
}

function AgentCard({ id }: NodeProps<AgentNode>) {
  const { agents, open, onOpen } = use(GraphContext);
  const agent = agents.find((each) => each.id === id);
  if (!agent) return null;
  const { name, state, costToday, callCount } = agent;
  return (
    <button
      type="button"
      className={classes.agent}
      data-actor={id}
      aria-pressed={open === id}
      onClick={() => onOpen(id)}
    >
      <AgentAvatar name={name} size={26} />
      <span className={classes.who}>
        <span className={classes.pair}>
          <span>{name}</span>{' '}
          <span title={`${costToday} today, at list price`}>{costToday?.replace(' unpriced', ' ?')}</span>
        </span>
        <small className={classes.pair}>
          <span>{state && <StateMark state={state} />}</span> <span>{formatCount(callCount, 'call')}</span>
        </small>
      </span>
    </button>
  );
}

function Caption({ data }: NodeProps<CaptionNode>) {
  return <span className={classes.caption}>{data.text}</span>;
}

function RouteLine({ data }: EdgeProps<RouteEdge>) {
  const { network, lit, open, onOpen } = use(GraphContext);
  if (!data) return null;
  const { edge, label } = data.route;
  const count = countOn(network, edge);
  const color = edge.kind === 'reaction' ? eventColor(edge.names.join()) : 'var(--text-muted)';
  const marks = { 'data-edge': edge.kind, 'data-from': edge.from, 'data-to': edge.to, 'data-count': count };
  return (
    <g
      className={classes.edge}
      style={{ color }}
      data-lit={lit?.includes(edge.id) || undefined}
      data-open={[edge.id, edge.from, edge.to].some((id) => id === open) || undefined}
    >
      <marker
        id={`arrow-${edge.id}`}
        viewBox="0 0 8 8"
        refX={7}
        refY={4}
        markerWidth={8}
        markerHeight={8}
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0,0.5 8,4 0,7.5z" fill="currentColor" />
      </marker>
      <path
        d={data.path}
        className={classes.line}
        strokeDasharray={edge.kind === 'reaction' ? undefined : '4 4'}
        markerEnd={`url("#arrow-${edge.id}")`}
      />
      <path d={data.path} className={classes.reach} />
      <EdgeLabelRenderer>
        <button
          type="button"
          className={classes.count}
          style={{ color, left: label.x, top: label.y }}
          title={edge.names.join('\n')}
          aria-label={nameEdge(edge, count)}
          aria-pressed={open === edge.id}
          onClick={() => onOpen(edge.id)}
          {...marks}
        >
          {edge.kind === 'view' ? 'view' : formatTally(count)}
        </button>
      </EdgeLabelRenderer>
    </g>
  );
}

export const nodeTypes = { server: ServerCard, actor: ActorCard, agent: AgentCard, caption: Caption };
export const edgeTypes = { route: RouteLine };
