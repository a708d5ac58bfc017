export type Graph = ReadonlyMap<string, readonly string[]>;

/** Shortest cycles, enough of them to show every file that is in one. All cycles could be billions. */
export function cyclesIn(graph: Graph): string[][] {
  return componentsOf(graph).flatMap((members) => {
    const cycles: string[][] = [];
    const shown = new Set<string>();
    for (const start of [...members].toSorted()) {
      const cycle = shown.has(start) ? undefined : shortestCycle(graph, start, members);
      if (!cycle) continue;
      cycles.push(cycle);
      for (const file of cycle) shown.add(file);
    }
    return cycles;
  });
}

/** The strongly connected components, by Kosaraju's two passes, with no recursion for a long chain to overflow. */
function componentsOf(graph: Graph): Set<string>[] {
  const finished: string[] = [];
  const seen = new Set<string>();
  const path = [{ file: '', rest: [...graph.keys()].values() }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const { value: next } = top.rest.next();
    if (next === undefined) {
      path.pop();
      if (path.length > 0) finished.push(top.file);
    } else if (!seen.has(next)) {
      seen.add(next);
      path.push({ file: next, rest: (graph.get(next) ?? []).values() });
    }
  }

  const importers = importersIn(graph);
  return finished.reverse().flatMap((root) => {
    if (!seen.delete(root)) return [];
    const members = new Set([root]);
    for (const file of members) {
      for (const importer of importers.get(file) ?? []) if (seen.delete(importer)) members.add(importer);
    }
    return [members];
  });
}

export function importersIn(graph: Graph): Graph {
  const importers = new Map<string, string[]>();
  for (const [file, targets] of graph) {
    for (const target of targets) {
      if (!importers.has(target)) importers.set(target, []);
      importers.get(target)?.push(file);
    }
  }
  return importers;
}

function shortestCycle(graph: Graph, start: string, within: Set<string>): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const file of cameFrom.keys()) {
    for (const next of graph.get(file) ?? []) {
      if (next === start) {
        const cycle: string[] = [];
        for (let step: string | undefined = file; step; step = cameFrom.get(step)) cycle.push(step);
        return cycle.reverse();
      }
      if (within.has(next) && !cameFrom.has(next)) cameFrom.set(next, file);
    }
  }
  return undefined;
}
