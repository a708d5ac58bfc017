import { isBuiltin } from 'node:module';
import { listed } from '@tutti/wording';
import { relativePath, type Skipped, type WorkerContext } from '@tutti/workbench';
import { computedImportsOf, importsOf, packageOf } from '../shared/syntax/imports.ts';
import { Resolver } from '../shared/syntax/resolver.ts';
import { scriptsIn } from '../shared/syntax/scripts.ts';
import { eachFile, readSource } from '../shared/syntax/source.ts';
import { cyclesIn, importersIn } from './cycles.ts';
import { diagramOf } from './diagram.ts';

export function dependencyGraph(input: { directory: string; includeTypes: boolean }, worker: WorkerContext) {
  const folder = worker.files.folder(input.directory, { field: 'directory' });
  const found = scriptsIn(worker.files, folder);
  const resolver = new Resolver(worker.files);
  const packages = new Set<string>();
  const unresolved: { file: string; line: number; source: string }[] = [];
  const computed: Skipped[] = [];

  const adjacency = eachFile(found, worker, ({ real, path }): [string, string[]] => {
    const targets = new Set<string>();
    const file = readSource(worker.files, real);
    const lines = computedImportsOf(file).map((node) => String(file.lineOf(node)));
    if (lines.length > 0)
      computed.push({
        file: path,
        reason: `What it loads on line ${listed(lines)} is named at run time or by a pattern, and has no edge.`,
      });
    for (const { source, kind, line } of importsOf(file)) {
      if (isBuiltin(source) || (kind === 'type' && !input.includeTypes)) continue;
      const target = resolver.resolve(real, source);
      const name = packageOf(source);
      if (target) targets.add(relativePath(folder, target));
      else if (name) packages.add(name);
      else unresolved.push({ file: path, line, source });
    }
    return [path, [...targets]];
  });

  const graph = new Map(adjacency);
  const mostImported = [...importersIn(graph)]
    .map(([file, { length }]) => ({ file, importers: length }))
    .toSorted((a, b) => b.importers - a.importers);
  return {
    adjacency,
    edgeCount: adjacency.reduce((sum, [, targets]) => sum + targets.length, 0),
    cycles: cyclesIn(graph).toSorted((a, b) => a.length - b.length),
    mermaidDiagram: diagramOf(graph),
    mostImported: mostImported.slice(0, 5),
    packages: [...packages].toSorted(),
    unresolved,
    skipped: [...resolver.skipped, ...found.skipped, ...computed],
  };
}
