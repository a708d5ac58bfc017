import dagre from '@dagrejs/dagre';
import { z } from 'zod';
import type { Edge } from './edges.ts';
import { type Box, centreOf, type Point } from './geometry.ts';

export const SERVER_SIZE = { width: 202, height: 58 };
export const LABEL_SIZE = { width: 40, height: 20 };
const PORT_GAP = 11;
const BAND_GAP = 14;
const FEW_EDGES = 8;

export interface Route {
  edge: Edge;
  points: Point[];
  label: Point;
}

/** The direction in which data flows, and the one across it. */
export type Axes = { along: 'x'; across: 'y' } | { along: 'y'; across: 'x' };

const Placed = z.object({ x: z.number(), y: z.number() });
const Routed = Placed.extend({ points: z.array(Placed) });
const Sized = z.object({ width: z.number(), height: z.number() });
const extent = { x: SERVER_SIZE.width, y: SERVER_SIZE.height };

interface Flow {
  boxes: Map<string, Box>;
  routes: Route[];
}

/** Each circle of servers that work together gets a band of its own, so that strangers' edges never cross. */
export function layOutFlow(edges: readonly Edge[], axes: Axes): Flow {
  const isRoomy = axes.along === 'x' && edges.length <= FEW_EDGES;
  const whole: Flow = { boxes: new Map(), routes: [] };
  let start = 0;
  for (const circle of circlesOf(edges)) {
    const { boxes, routes, breadth } = layOutCircle(circle, axes, isRoomy);
    const moved = <Place extends Point>(place: Place): Place => ({
      ...place,
      [axes.across]: place[axes.across] + start,
    });
    for (const [server, box] of boxes) whole.boxes.set(server, moved(box));
    for (const { edge, points, label } of routes)
      whole.routes.push({ edge, points: points.map(moved), label: moved(label) });
    start += breadth + BAND_GAP;
  }
  return whole;
}

/** The edges in sets that share no server, largest first. */
function circlesOf(edges: readonly Edge[]): Edge[][] {
  const graph = new dagre.graphlib.Graph<object, object, object>();
  for (const { from, to } of edges) graph.setEdge(from, to);
  return dagre.graphlib.alg
    .components(graph)
    .map((servers) => edges.filter(({ from }) => servers.includes(from)))
    .toSorted((a, b) => b.length - a.length);
}

/** Places servers in ranks, and leads their edges between them. */
function layOutCircle(edges: readonly Edge[], axes: Axes, isRoomy: boolean): Flow & { breadth: number } {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  const spacing =
    axes.along === 'x' ? { rankdir: 'LR', ranksep: isRoomy ? 104 : 40 } : { rankdir: 'TB', ranksep: 56 };
  const gaps = isRoomy ? { nodesep: 200, edgesep: 40 } : { nodesep: 18, edgesep: 5 };
  graph.setGraph({ ...spacing, ...gaps, acyclicer: 'greedy' });
  for (const edge of edges) {
    const { v, w, name } = arcOf(edge, edges);
    graph.setNode(v, { ...SERVER_SIZE }).setNode(w, { ...SERVER_SIZE });
    graph.setEdge(v, w, { ...LABEL_SIZE, labelpos: 'c', weight: edge.names.length }, name);
  }
  dagre.layout(graph);

  const boxOf = (server: string): Box => {
    const { x, y } = Placed.parse(graph.node(server));
    return { x: x - SERVER_SIZE.width / 2, y: y - SERVER_SIZE.height / 2, ...SERVER_SIZE };
  };
  const boxes = new Map(graph.nodes().map((server) => [server, boxOf(server)]));
  const ranks = new Set([...boxes.values()].map((box) => centreOf(box)[axes.along]));

  const routes = edges.map((edge) => {
    const arc = arcOf(edge, edges);
    const { points, ...label } = Routed.parse(graph.edge(arc));
    const between = (arc.isForward ? points : points.toReversed()).slice(1, -1);
    const [start, end] = [centreOf(boxOf(edge.from)), centreOf(boxOf(edge.to))];
    const half = (Math.sign(end[axes.along] - start[axes.along]) * extent[axes.along]) / 2;
    const moved = (point: Point, by: number): Point => ({ ...point, [axes.along]: point[axes.along] + by });
    // An edge runs straight while it passes a rank, so that it cuts no server's corner.
    const passes = between.flatMap((point) =>
      ranks.has(point[axes.along]) ? [moved(point, -half), moved(point, half)] : point,
    );
    return { edge, label, points: [moved(start, half), ...passes, moved(end, -half)] };
  });
  spreadPorts(routes, axes);
  const { width, height } = Sized.parse(graph.graph());
  return { boxes, routes, breadth: axes.across === 'x' ? width : height };
}

/**
 * An answer flows from the server that is asked, so a call is ranked against its arrow. A server with no
 * other edge goes after its caller, where there is more room.
 */
function arcOf({ id, kind, from, to }: Edge, all: readonly Edge[]) {
  const isLeaf = all.every((other) => other.from !== to && (other.to !== to || other.from === from));
  // A rank of its own before the board would make the graph too wide to read.
  const isTucked = from === 'cicd-monitor' && to === 'scrum-board';
  const isForward = !isTucked && (kind === 'reaction' || isLeaf);
  return { isForward, name: id, ...(isForward ? { v: from, w: to } : { v: to, w: from }) };
}

/** Fans out the edges that meet at one side of a server, in the order in which they leave it. */
function spreadPorts(routes: readonly Route[], { across }: Axes): void {
  const sides = new Map<string, { port: Point; next: Point }[]>();
  for (const { points } of routes) {
    for (const [port, next] of [points, points.toReversed()]) {
      if (!port || !next) continue;
      const side = `${port.x} ${port.y}`;
      sides.set(side, [...(sides.get(side) ?? []), { port, next }]);
    }
  }
  for (const ends of sides.values()) {
    const gap = Math.min(PORT_GAP, (extent[across] - PORT_GAP) / ends.length);
    ends.sort((a, b) => a.next[across] - b.next[across]);
    for (const [index, { port }] of ends.entries()) port[across] += (index - (ends.length - 1) / 2) * gap;
  }
}
