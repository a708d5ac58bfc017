import '@xyflow/react/base.css';
import { clamp, useElementSize } from '@mantine/hooks';
import type { ServerDescription } from '@tutti/core';
import { Background, Controls, ReactFlow, useReactFlow } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';
import { ActorLines } from './actor-lines.tsx';
import { busiest } from './agent-facts.ts';
import type { Edge } from './edges.ts';
import { curveThrough } from './geometry.ts';
import classes from './graph.module.css';
import {
  type ActorNode,
  type AgentNode,
  type CaptionNode,
  edgeTypes,
  GraphContext,
  type GraphState,
  nodeTypes,
  type RouteEdge,
  type ServerNode,
} from './graph-parts.tsx';
import { type Layout, layOut } from './layout.ts';
import { Pulses } from './pulses.tsx';
import { type Acting, actorId } from './traffic.ts';

const NARROW_PX = 560;
const PADDING_PX = { x: 24, y: 24 };
const EDGE_PX = 8;
/** Below this the names cannot be read, so a phone, or a graph beside a panel, pans instead. */
const SMALLEST_FIT = 0.65;
const LARGEST_FIT = 1.25;
const MOST_AGENTS = 12;

interface GraphProps extends GraphState {
  servers: readonly ServerDescription[];
  edges: readonly Edge[];
}

export function Graph({ servers, edges, ...state }: GraphProps) {
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const narrow = width < NARROW_PX;
  const seats = narrow ? 2 : Math.max(2, 4 - state.agents.length);
  const actors = useSeats(
    state.network.actors.filter(({ actor }) => !actor.agent),
    seats,
  );
  // As text, so that the graph is laid out again only when other agents are on it.
  const agentIds = busiest(state.agents, MOST_AGENTS)
    .map(({ id }) => id)
    .join();

  const drawing = useMemo(() => {
    const agents = agentIds.split(',').filter(Boolean);
    const layout = layOut(
      servers.map(({ name }) => name),
      edges,
      actors.map(actorId),
      narrow,
      agents,
    );
    const at = (id: string, box = layout.boxes.get(id)) => ({
      id,
      position: { x: box?.x ?? 0, y: box?.y ?? 0 },
      width: box?.width,
      height: box?.height,
    });
    const nodes = [
      ...layout.captions.map(
        ({ text, ...box }): CaptionNode => ({
          ...at(`caption:${text}`, box),
          type: 'caption',
          data: { text },
        }),
      ),
      ...actors.map((actor): ActorNode => ({ ...at(actorId(actor)), type: 'actor', data: { actor } })),
      ...agents.map((id): AgentNode => ({ ...at(id), type: 'agent', data: {} })),
      ...servers.map(
        (server): ServerNode => ({
          ...at(server.name),
          type: 'server',
          data: { server, docked: layout.docked.includes(server.name) },
        }),
      ),
    ];
    const routes = layout.routes.map(
      (route): RouteEdge => ({
        id: route.edge.id,
        source: route.edge.from,
        target: route.edge.to,
        type: 'route',
        data: { route, path: curveThrough(route.points, layout.axes.along) },
      }),
    );
    return { layout, nodes, routes };
  }, [servers, edges, actors, agentIds, narrow]);

  return (
    <div className={classes.frame}>
      <div ref={ref} className={classes.graph}>
        {width > 0 && (
          <GraphContext value={state}>
            <ReactFlow
              nodes={drawing.nodes}
              edges={drawing.routes}
              nodeTypes={nodeTypes}
              edgeTypes={edgeTypes}
              onEdgeClick={(_, { id }) => state.onOpen(id)}
              nodesDraggable={false}
              nodesConnectable={false}
              nodesFocusable={false}
              edgesFocusable={false}
              elementsSelectable={false}
              minZoom={0.2}
            >
              <Background gap={20} color="var(--border-strong)" />
              <Controls showInteractive={false} position="top-right" orientation="horizontal" />
              <ActorLines layout={drawing.layout} />
              <Pulses layout={drawing.layout} replayed={state.replayed} />
              <KeptInView layout={drawing.layout} open={state.open} width={width} height={height} />
            </ReactFlow>
          </GraphContext>
        )}
      </div>
      <p className={classes.legend}>
        <span data-line="solid">Events</span>
        <span data-line="dashed">Calls and views</span>
        <span data-line="dotted">Last used</span>
      </p>
    </div>
  );
}

/** The latest actors. Each keeps its place for as long as it is among them. */
function useSeats(acting: readonly Acting[], seats: number) {
  const latest = acting.slice(0, seats).map(({ actor }) => actor);
  const [seated, setSeated] = useState(latest);
  const newcomers = latest.filter((actor) => !seated.map(actorId).includes(actorId(actor)));
  if (newcomers.length > 0 || seated.length !== latest.length) {
    const kept = seated.flatMap((actor) =>
      latest.map(actorId).includes(actorId(actor)) ? actor : newcomers.splice(0, 1),
    );
    setSeated([...kept, ...newcomers]);
  }
  return seated;
}

interface Viewing {
  layout: Layout;
  open: string | undefined;
  width: number;
  height: number;
}

function KeptInView({ layout: { bounds, boxes, routes }, open, width, height }: Viewing) {
  const { setViewport } = useReactFlow();
  const fit = Math.min(
    LARGEST_FIT,
    (width - 2 * PADDING_PX.x) / bounds.width,
    (height - 2 * PADDING_PX.y) / bounds.height,
  );
  const zoom = width < NARROW_PX || open ? Math.max(fit, SMALLEST_FIT) : fit;
  const focus = boxes.get(routes.find(({ edge }) => edge.id === open)?.edge.from ?? open ?? '');

  /** What fits is centred. What does not shows the open card, or else its start, where the team's servers are. */
  function offset(axis: 'x' | 'y', extent: 'width' | 'height', room: number): number {
    const spare = room - bounds[extent] * zoom;
    const wanted = focus ? room / 2 - (focus[axis] + focus[extent] / 2 - bounds[axis]) * zoom : EDGE_PX;
    const start = spare >= 2 * EDGE_PX ? spare / 2 : clamp(wanted, spare - EDGE_PX, EDGE_PX);
    return Math.round(start - bounds[axis] * zoom);
  }

  const [x, y] = [offset('x', 'width', width), offset('y', 'height', height)];
  useEffect(() => void setViewport({ x, y, zoom }), [setViewport, x, y, zoom]);
  return null;
}
