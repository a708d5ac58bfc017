import type { Graph } from './cycles.ts';

const MOST_NODES = 30;
const MOST_EDGES = 80;

/** A Mermaid flowchart that stays legible: where files are too many, it shows the folders that hold them. */
export function diagramOf(graph: Graph): string {
  const files = [...new Set([...graph].flatMap(([file, targets]) => [file, ...targets]))];
  const groupOf = groupingFor(files);
  const weights = new Map<string, { from: string; to: string; count: number }>();
  for (const [file, targets] of graph) {
    for (const target of targets) {
      const [from, to] = [groupOf(file), groupOf(target)];
      const key = `${from}\0${to}`;
      if (from !== to || from === file)
        weights.set(key, { from, to, count: (weights.get(key)?.count ?? 0) + 1 });
    }
  }

  const edges = [...weights.values()].toSorted((a, b) => b.count - a.count);
  const groups = [...new Set([...edges.flatMap(({ from, to }) => [from, to]), ...files.map(groupOf)])];
  const shown = groups.slice(0, MOST_NODES);
  const drawn = edges
    .filter(({ from, to }) => shown.includes(from) && shown.includes(to))
    .slice(0, MOST_EDGES);
  const label = (name: string) => name.replaceAll(/[^\p{L}\d ./_@-]/gu, (sign) => `#${sign.codePointAt(0)};`);
  const isCut = drawn.length < edges.length || shown.length < groups.length;
  return [
    'flowchart LR',
    ...shown.map((name, index) => `  n${index}["${label(name)}"]`),
    ...drawn.map(
      ({ from, to, count }) =>
        `  n${shown.indexOf(from)} -->${count > 1 ? `|${count}|` : ''} n${shown.indexOf(to)}`,
    ),
    ...(isCut
      ? [
          `  note["Shown: ${shown.length} of ${groups.length} parts, ${drawn.length} of ${edges.length} links"]`,
        ]
      : []),
  ].join('\n');
}

/** The deepest level of folders that fits. If that would be a single box, the next one, cut short. */
function groupingFor(files: string[]): (file: string) => string {
  if (files.length <= MOST_NODES) return (file) => file;
  const atDepth = (depth: number) => (file: string) =>
    `${file.split('/').slice(0, -1).slice(0, depth).join('/') || '.'}/`;
  const levels = [1, 2, 3, 4, 5, 6]
    .map(atDepth)
    .map((groupOf) => ({ groupOf, size: new Set(files.map(groupOf)).size }))
    .filter(({ size }) => size > 1);
  return (levels.findLast(({ size }) => size <= MOST_NODES) ?? levels[0])?.groupOf ?? ((file) => file);
}
