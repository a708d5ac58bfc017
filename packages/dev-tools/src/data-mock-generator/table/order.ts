import { requiredBy, type Target } from './target.ts';

/** Tables in an order that inserts. Each group is one table, or several that each need a row of another. */
export function inOrder(targets: readonly Target[]): Target[][] {
  const groups: Target[][] = [];
  const waiting = new Map(targets.map((target) => [target.table.name, target]));

  /** Itself, and the waiting tables that it needs, however indirectly. */
  function neededBy(target: Target): Target[] {
    const needed = new Set([target]);
    for (const each of needed) for (const { name } of requiredBy(each)) needed.add(waiting.get(name) ?? each);
    return [...needed];
  }
  const waitsForNone = ({ table }: Target) =>
    table.foreignKeys.every(({ referencedTable: name }) => name === table.name || !waiting.has(name));

  while (waiting.size > 0) {
    const free = [...waiting.values()].find(waitsForNone);
    // What needs the fewest needs nothing outside its own cycle.
    const group = free
      ? [free]
      : [...waiting.values()]
          .map(neededBy)
          .reduce((least, next) => (next.length < least.length ? next : least));
    for (const { table } of group) waiting.delete(table.name);
    groups.push(group);
  }
  return groups;
}
