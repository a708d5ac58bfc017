import type { Edge } from './edges.ts';
import { type Axes, layOutFlow, type Route, SERVER_SIZE } from './flow-layout.ts';
import { type Box, boundsOf, type Point } from './geometry.ts';

const DOCKED_SIZE = { width: SERVER_SIZE.width, height: 32 };
const ACTOR_SIZE = { width: SERVER_SIZE.width, height: 42 };
const CAPTION_HEIGHT = 24;
const GAP = 8;
const MARGIN = 48;
const DOCKED_IN_A_ROW = 3;
/** These deal with nearly every server, and their edges would hide the rest. The matrix and their panels have them. */
const HUBS = ['workspace', 'inbox'];

export interface Layout {
  axes: Axes;
  /** Of servers and actors, by id. */
  boxes: Map<string, Box>;
  docked: string[];
  routes: Route[];
  captions: (Box & { text: string })[];
  bounds: Box;
}

/**
 * The servers that work together in the middle, the others docked beside or below, and the agents and other actors above.
 * Actors come and go, so their row is always kept free and they move nothing else.
 */
export function layOut(
  servers: readonly string[],
  edges: readonly Edge[],
  actors: readonly string[],
  narrow: boolean,
  agents: readonly string[] = [],
): Layout {
  const axes: Axes = narrow ? { along: 'y', across: 'x' } : { along: 'x', across: 'y' };
  const { boxes, routes } = layOutFlow(
    edges.filter(({ from, to }) => !HUBS.includes(from) && !HUBS.includes(to)),
    axes,
  );
  const bends = routes.flatMap(({ points }) => points.map((point) => ({ ...point, width: 0, height: 0 })));
  const flow = boundsOf([...boxes.values(), ...bends]);
  const docked = servers.filter((server) => !boxes.has(server));
  const captions: Layout['captions'] = [];

  function shelve(text: string, ids: readonly string[], at: Point, size: typeof ACTOR_SIZE, columns: number) {
    if (ids.length > 0) captions.push({ text, ...at, width: size.width, height: CAPTION_HEIGHT });
    for (const [index, id] of ids.entries()) {
      const x = at.x + (index % columns) * (size.width + GAP);
      const y = at.y + CAPTION_HEIGHT + Math.floor(index / columns) * (size.height + GAP);
      boxes.set(id, { x, y, ...size });
    }
  }

  const isBeside = !narrow && docked.length > DOCKED_IN_A_ROW;
  const beside = { x: flow.x + flow.width + MARGIN / 2, y: flow.y };
  const below = { x: flow.x, y: flow.y + flow.height + MARGIN / 2 };
  const [at, perRow] = isBeside ? [beside, 1] : [below, narrow ? 2 : DOCKED_IN_A_ROW];
  const hubs = docked.filter((server) => HUBS.includes(server));
  const hubsHeight = Math.ceil(hubs.length / perRow) * (DOCKED_SIZE.height + GAP);
  shelve('With everyone', hubs, at, DOCKED_SIZE, perRow);
  const loners = docked.filter((server) => !hubs.includes(server));
  shelve(
    'On their own',
    loners,
    { x: at.x, y: at.y + (hubsHeight && hubsHeight + CAPTION_HEIGHT) },
    DOCKED_SIZE,
    perRow,
  );

  const row = { x: flow.x, y: flow.y - MARGIN - ACTOR_SIZE.height - CAPTION_HEIGHT };
  const step = { x: ACTOR_SIZE.width + GAP, y: ACTOR_SIZE.height + GAP };
  const columns = Math.max(2, Math.round(boundsOf([flow, ...boxes.values()]).width / step.x));
  const agentsAt = { x: row.x, y: row.y - Math.max(0, Math.ceil(agents.length / columns) - 1) * step.y };
  shelve('Agents', agents, agentsAt, ACTOR_SIZE, columns);
  const actorsAt =
    agents.length === 0 || agents.length + actors.length <= columns
      ? { x: row.x + agents.length * step.x, y: row.y }
      : { x: row.x, y: agentsAt.y - step.y - CAPTION_HEIGHT };
  shelve('Acting', actors, actorsAt, ACTOR_SIZE, actors.length);

  const bounds = boundsOf([flow, ...boxes.values(), ...captions, { ...row, ...ACTOR_SIZE }]);
  return { axes, boxes, docked, routes, captions, bounds };
}
