import { describe, expect, it } from 'vitest';
import { edgesOf } from './edges.ts';
import { LABEL_SIZE } from './flow-layout.ts';
import { boundsOf } from './geometry.ts';
import { layOut } from './layout.ts';

const server = (name, publishes = [], subscribes = [], asks = []) => ({
  name,
  publishes,
  subscribes,
  reads: [],
  calls: asks.map((other) => ({ server: other, tool: 'get' })),
});

const four = [
  server('workspace', ['workspace:a']),
  server('scrum-board', ['scrum:task', 'scrum:sprint'], ['retro:action']),
  server('time-tracking', ['time:entry'], ['scrum:task'], ['scrum-board']),
  server('project-economics', [], ['time:entry', 'scrum:sprint'], ['time-tracking']),
];

const twentyFour = [
  ...four,
  server('agile-metrics', [], ['scrum:task', 'scrum:sprint'], ['scrum-board', 'time-tracking']),
  server('retrospective-manager', ['retro:action'], ['scrum:sprint', 'cicd:failed']),
  server('standup-notes', [], ['scrum:task', 'cicd:failed'], ['scrum-board']),
  server('workflow-orchestrator'),
  server('cicd-monitor', ['cicd:failed']),
  server('code-review', ['code:review']),
  server('codebase-knowledge', [], ['code:review']),
  server('test-generator', [], [], ['codebase-knowledge']),
  server('db-schema-explorer'),
  server('data-mock-generator', [], [], ['db-schema-explorer']),
  ...Array.from({ length: 10 }, (_, index) => server(`developer-${index}`)),
];

const ACTORS = ['ada', 'ben', 'cy', 'dee'];
/** What a 1440×900 window leaves for the graph. */
const CANVAS = { width: 1174, height: 716 };

const draw = (servers, actors = ACTORS) =>
  layOut(
    servers.map(({ name }) => name),
    edgesOf(servers),
    actors,
    false,
  );
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it.each([1, 3, 12])('finds room for %d agents beside the other actors', (count) => {
  const agents = Array.from({ length: count }, (_, index) => `agent:${index}`);
  const { boxes, captions } = layOut(
    twentyFour.map(({ name }) => name),
    edgesOf(twentyFour),
    ACTORS,
    false,
    agents,
  );
  const all = [...boxes.values(), ...captions];
  expect(agents.filter((id) => !boxes.has(id))).toEqual([]);
  expect(all.filter((a) => all.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

it('finds an edge for each subscription and each call, and no other', () => {
  expect(edgesOf(four).map(({ id, names }) => [id, names])).toEqual([
    ['reaction:scrum-board:time-tracking', ['scrum:task']],
    ['reaction:scrum-board:project-economics', ['scrum:sprint']],
    ['call:time-tracking:scrum-board', ['get']],
    ['reaction:time-tracking:project-economics', ['time:entry']],
    ['call:project-economics:time-tracking', ['get']],
  ]);
});

describe.each([
  ['one server', four.slice(0, 1)],
  ['four servers', four],
  ['twenty-four servers', twentyFour],
])('a graph of %s', (_, servers) => {
  const { boxes, routes, captions, bounds, docked } = draw(servers);

  it('fits the window at nine tenths of its size or more', () => {
    expect(boxes.size).toBe(servers.length + ACTORS.length);
    expect(Math.min(CANVAS.width / bounds.width, CANVAS.height / bounds.height)).toBeGreaterThanOrEqual(0.9);
  });

  it('has no node or label on top of another', () => {
    const labels = routes.map(({ label: { x, y } }) => ({
      x: x - LABEL_SIZE.width / 2,
      y: y - LABEL_SIZE.height / 2,
      ...LABEL_SIZE,
    }));
    const all = [...boxes.values(), ...labels, ...captions];
    expect(all.filter((a) => all.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });

  it('leads no edge through a node', () => {
    // A curve stays within the rectangle between the two points that it joins.
    const stretches = routes.flatMap(({ points }) =>
      points.slice(1).map((to, index) => {
        const from = points[index];
        return {
          x: Math.min(from.x, to.x),
          y: Math.min(from.y, to.y),
          width: Math.abs(to.x - from.x),
          height: Math.abs(to.y - from.y),
        };
      }),
    );
    expect(stretches.filter((stretch) => [...boxes.values()].some((box) => overlap(stretch, box)))).toEqual(
      [],
    );
  });

  it('docks the unconnected servers clear of the others', () => {
    const connected = routes.flatMap(({ edge }) => [edge.from, edge.to]);
    const middle = boundsOf(connected.map((name) => boxes.get(name)));
    expect(docked).toEqual(servers.map(({ name }) => name).filter((name) => !connected.includes(name)));
    expect(overlap(middle, boundsOf(docked.map((name) => boxes.get(name))))).toBe(false);
  });

  it('moves no server when actors come', () => {
    for (const [name, box] of draw(servers, []).boxes) expect(boxes.get(name)).toEqual(box);
  });
});
