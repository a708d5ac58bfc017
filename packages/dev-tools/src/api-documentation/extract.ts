import type { WorkerContext } from '@tutti/workbench';
import { eachSource } from '../shared/syntax/scripts.ts';
import { isTestFile } from '../shared/syntax/source.ts';
import { ancestorsOf } from '../shared/syntax/tree.ts';
import { type Endpoint, joinPaths } from './endpoint.ts';
import { detailsOf, summaryOf } from './handlers.ts';
import { nestEndpoints } from './nest.ts';
import { Project } from './project.ts';
import { Routers } from './routers.ts';

export function extractEndpoints({ filePath }: { filePath: string }, worker: WorkerContext) {
  const project = new Project(worker.files);
  const { real, skipped } = eachSource(filePath, worker, {
    wants: ({ path }) => !isTestFile(path),
    // Only these can declare or mount a route. What they import is read when it is needed.
    work: (source) =>
      /\.\s*(get|post|put|patch|delete|head|options|all|use|route|on|register|setGlobalPrefix)\b|Controller|express|fastify|hono/i.test(
        source.text,
      ) && project.add(source),
  });

  const routers = new Routers(project);
  const routed = routers.routes
    .filter(({ router }) => routers.isRouter(router))
    .flatMap(({ router, methods, paths, at, handlers }): Endpoint[] => {
      const source = project.sourceOf(at);
      const statement = ancestorsOf(at).find(({ type }) => type === 'ExpressionStatement');
      const details = {
        file: source.name,
        line: source.lineOf(at),
        summary: statement && summaryOf(statement, source),
        ...detailsOf(handlers.map((handler) => project.follow(handler))),
      };
      const full = routers
        .prefixesOf(router)
        .flatMap((prefix) => paths.map((path) => joinPaths(prefix, path)));
      return [...new Set(full)].flatMap((path) => methods.map((method) => ({ method, path, ...details })));
    });

  const { unresolved } = routers;
  const endpoints = [...routed, ...nestEndpoints(project, unresolved)];
  const computed = unresolved.map((node) => {
    const source = project.sourceOf(node);
    return {
      file: source.name,
      reason: `The path on line ${source.lineOf(node)} is computed at run time, or is a regular expression.`,
    };
  });
  const unread = new Map([...skipped, ...project.skipped].map((each) => [each.reason, each]));
  return {
    scope: real,
    endpoints: endpoints.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    isComplete: unread.size === 0,
    skipped: [...unread.values(), ...computed],
  };
}
