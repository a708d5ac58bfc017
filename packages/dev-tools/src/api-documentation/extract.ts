import type { Skipped, WorkerContext } from '@tutti/workbench';
import { isFunction } from '../shared/syntax/functions.ts';
import { importsOf } from '../shared/syntax/imports.ts';
import { eachSource } from '../shared/syntax/scripts.ts';
import { isMinified, isTestFile, type Source } from '../shared/syntax/source.ts';
import { ancestorsOf, callOf, keyOf, pathOf, stringOf } from '../shared/syntax/tree.ts';
import { type Endpoint, joinPaths } from './endpoint.ts';
import { Gaps } from './gaps.ts';
import { summaryOf } from './handlers.ts';
import { Nest } from './nest.ts';
import { ROUTER_NAME, Routers, VERBS } from './routers.ts';
import { Project } from './tracing/project.ts';
import { HOLDS_SETTINGS } from './tracing/settings.ts';
import { Tracer } from './tracing/tracer.ts';

/** Only code with one of these can declare or mount a route. What it imports is read when it is needed. */
const MAY_ROUTE =
  /\.\s*(get|post|put|patch|delete|head|options|all|use|route|on|register|openapi|setGlobalPrefix|enableVersioning)\s*[(<]|Controller|NestFactory|express|fastify|hono|rout(er|es)\b|\bapp\b/i;
const OTHER_FRAMEWORK =
  /^(@hapi\/hapi|restify|elysia|h3|@trpc\/server|tsoa|routing-controllers|next\/server|@adonisjs\/core\/services\/router|@feathersjs\/feathers|@loopback\/rest|@nestjsx\/crud|@dataui\/crud|express-file-routing|honox\/server|express-openapi|@ts-rest\/\w+)$/;
const ROUTE_BY_FILE = /(^|\/)(app\/(.*\/)?route|\+server|(pages|server)\/api\/.*\[.*)\.[jt]s$/;

export function extractEndpoints({ filePath }: { filePath: string }, worker: WorkerContext) {
  const project = new Project(worker.files);
  const { real, results, skipped } = eachSource(filePath, worker, {
    wants: ({ path }) => !isTestFile(path),
    work(source) {
      if (isMinified(source.text))
        return [{ file: source.name, reason: 'It is minified, and was not searched.' }];
      if (MAY_ROUTE.test(source.text) || HOLDS_SETTINGS.test(source.name)) project.add(source);
      return otherFrameworkIn(source);
    },
  });

  const tracer = new Tracer(project);
  const gaps = new Gaps(tracer);
  const [nest, routers] = [new Nest(tracer, gaps), new Routers(tracer, gaps)];
  for (const source of project.sources.values()) tracer.modules.exportsOf(source);
  tracer.tryUncalled((text) => MAY_ROUTE.test(text));
  routers.nameHandOvers();

  const routed = routers.routes
    .filter(({ trial }) => tracer.stands(trial))
    .flatMap(({ router, methods, paths, at, details }): Endpoint[] => {
      const statement = ancestorsOf(at).find(({ type }) => type === 'ExpressionStatement');
      const summary = details.summary ?? (statement && summaryOf(statement, project.sourceOf(at)));
      return routers
        .prefixesOf(router)
        .flatMap((prefix) => paths.map((path) => joinPaths(prefix, path)))
        .flatMap((path) =>
          methods.map((method) => ({ method, path, ...project.placeOf(at), ...details, summary })),
        );
    });
  const endpoints = distinct([...routed, ...nest.endpoints()], ({ method, path, file, line }) => [
    method,
    path,
    file,
    line,
  ]);

  for (const at of [...project.sources.values()].flatMap(apparentRoutesIn))
    if (!routers.seen.has(at))
      gaps.add(at, 'What looks like a route', 'could not be traced to an app, so it is left out.');
  const unread = distinct([...skipped, ...project.skipped, ...project.resolver.skipped], ({ reason }) => [
    reason,
  ]);
  return {
    scope: real,
    endpoints: endpoints.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
    isComplete: unread.every(({ file }) => !/\.[cm]?[jt]sx?$/.test(file)),
    skipped: distinct([...gaps.list(), ...results.flat(), ...unread], ({ file, reason }) => [file, reason]),
  };
}

function distinct<Item>(items: Item[], identity: (item: Item) => unknown[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(identity(item)), item])).values()];
}

function otherFrameworkIn(source: Source): Skipped[] {
  const other = importsOf(source).find((each) => each.kind !== 'type' && OTHER_FRAMEWORK.test(each.source));
  if (other) return [{ file: source.name, reason: `It uses ${other.source}, whose routes are not read.` }];
  return ROUTE_BY_FILE.test(source.name)
    ? [{ file: source.name, reason: "Routes that go by their file's place are not read." }]
    : [];
}

/** A check on the tracing: calls that anyone would take for a route. */
function apparentRoutesIn({ nodes }: Source) {
  return nodes.flatMap((node) => {
    const { name = '', args = [], receiver, callee } = callOf(node) ?? {};
    if (!VERBS.has(name) || !receiver || callee?.type !== 'MemberExpression') return [];
    const last = args.at(-1);
    const isRouter = ROUTER_NAME.test(keyOf(receiver) ?? pathOf(receiver) ?? '');
    const isHandled =
      isFunction(last) && /^(_?req(uest)?|c|ctx)$/.test((last.params[0] && pathOf(last.params[0])) ?? '');
    return args.length > 1 && stringOf(args[0])?.startsWith('/') && (isRouter || isHandled)
      ? callee.property
      : [];
  });
}
