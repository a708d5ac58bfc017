import dagre from '@dagrejs/dagre';
import { group, max, sum } from 'd3-array';
import type { Links } from '../sections.ts';

/** So many boxes can be read in a panel. */
const AT_FIRST = 12;
/** Ordering more links than this takes seconds. */
const MOST_ORDERED = 300;
const PX = { row: 28, letter: 6.8, inset: 10, across: 36, down: 10 };

/** A file, or a folder, whose id ends in a slash. */
export interface Box {
  id: string;
  name: string;
  files: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const isFolder = (id: string) => id.endsWith('/');

export function filesIn(links: Links): string[] {
  return [...new Set(Object.entries(links).flat(2))].toSorted();
}

/** A folder's files, under the file or folder just below it. One that holds only another folder is one with it. */
function childrenOf(folder: string, files: readonly string[]): Map<string, string[]> {
  const inside = files.filter((file) => file.startsWith(folder) && file !== folder);
  const groups = group(inside, (file) => file.slice(0, file.indexOf('/', folder.length) + 1 || undefined));
  return new Map(
    [...groups].map(([id, held]) => {
      const [only, ...others] = isFolder(id) ? childrenOf(id, held).keys() : [];
      return [only && isFolder(only) && others.length === 0 ? only : id, held];
    }),
  );
}

/** Opens folders, the largest first, for as long as the boxes stay few. */
export function openAtFirst(files: readonly string[]): Set<string> {
  const open = new Set<string>();
  const shown = childrenOf('', files);
  for (;;) {
    const fits = (id: string) => shown.size === 1 || shown.size + childrenOf(id, files).size - 1 <= AT_FIRST;
    const [id] =
      [...shown]
        .toSorted((a, b) => b[1].length - a[1].length)
        .find(([each]) => isFolder(each) && fits(each)) ?? [];
    if (id === undefined) return open;
    open.add(id);
    shown.delete(id);
    for (const [child, held] of childrenOf(id, files)) shown.set(child, held);
  }
}

/** Boxes, each open folder's before those in it, and the links between the innermost with how many each stands for. */
export function layOut(links: Links, open: ReadonlySet<string>) {
  const pairs = Object.entries(links).flatMap(([from, targets]) => targets.map((to) => [from, to] as const));
  const shownAs = new Map<string, string>();

  function between(boxOf: ReadonlyMap<string, string>) {
    const lifted = pairs.flatMap(([a, b]) => {
      const [from, to] = [boxOf.get(a), boxOf.get(b)];
      return from && to && from !== to ? { from, to } : [];
    });
    return [...group(lifted, ({ from, to }) => JSON.stringify([from, to]))].flatMap(
      ([id, [first, ...more]]) => (first ? { id, ...first, count: more.length + 1 } : []),
    );
  }

  function inside(folder: string, files: readonly string[]): { boxes: Box[]; width: number; height: number } {
    const children = [...childrenOf(folder, files)];
    const parts = children.map(([id, held]) => {
      const name = id.slice(folder.length);
      for (const file of held) shownAs.set(file, id);
      const inner = open.has(id) ? inside(id, held) : undefined;
      const width = Math.max(
        name.length * PX.letter + (isFolder(id) ? 64 : 20),
        inner ? inner.width + 2 * PX.inset : 0,
      );
      const height = PX.row + (inner ? inner.height + PX.inset : 0);
      return { box: { id, name, files: held.length, x: 0, y: 0, width, height }, inner: inner?.boxes ?? [] };
    });
    const siblings = new Map(children.flatMap(([id, held]) => held.map((file) => [file, id] as const)));
    const size = arrange(
      parts.map(({ box }) => box),
      between(siblings),
    );
    const boxes = parts.flatMap(({ box, inner }) => [
      box,
      ...inner.map((each) => ({ ...each, x: each.x + box.x + PX.inset, y: each.y + box.y + PX.row })),
    ]);
    return { boxes, ...size };
  }

  return { ...inside('', filesIn(links)), links: between(shownAs) };
}

/** Places boxes in columns, each before those that it links to, and as near to a square as that allows. */
function arrange(boxes: Box[], links: { from: string; to: string; count: number }[]) {
  const graph = new dagre.graphlib.Graph().setGraph({ ranker: 'tight-tree' });
  const places = new Map(boxes.map(({ id }) => [id, { width: 1, height: 1, x: 0, y: 0 }]));
  for (const [id, place] of places) graph.setNode(`/${id}`, place);
  for (const { from, to, count } of links.toSorted((a, b) => b.count - a.count).slice(0, MOST_ORDERED))
    graph.setEdge(`/${from}`, `/${to}`, { weight: count });
  dagre.layout(graph);

  const placeOf = ({ id }: Box) => places.get(id) ?? { x: 0, y: 0 };
  const area = sum(boxes, ({ width, height }) => (width + PX.across) * (height + PX.down));
  const tallest = Math.max(Math.sqrt(area), max(boxes, ({ height }) => height) ?? 0);
  const size = { width: 0, height: 0 };
  let [x, y] = [0, 0];
  for (const box of boxes.toSorted((a, b) => placeOf(a).y - placeOf(b).y || placeOf(a).x - placeOf(b).x)) {
    if (y + box.height > tallest) [x, y] = [size.width + PX.across, 0];
    Object.assign(box, { x, y });
    size.width = Math.max(size.width, x + box.width);
    size.height = Math.max(size.height, y + box.height);
    y += box.height + PX.down;
  }
  return size;
}
