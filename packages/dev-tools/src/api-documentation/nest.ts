import type { Decorator, MethodDefinition, Node } from 'oxc-parser';
import { keyOf, pathOf } from '../shared/syntax/tree.ts';
import { type Details, type Endpoint, joinPaths } from './endpoint.ts';
import { fieldsOfClass } from './fields.ts';
import type { Gaps } from './gaps.ts';
import { summaryOf } from './handlers.ts';
import { type App, decorationsOf, NestApps } from './nest-apps.ts';
import { statusOf } from './statuses.ts';
import { lineageOf } from './tracing/classes.ts';
import type { Tracer } from './tracing/tracer.ts';
import {
  type Closure,
  Fields,
  isKnown,
  listOf,
  optionOf,
  type Scope,
  Unknown,
  type Value,
} from './tracing/values.ts';

const VERB = /^(Get|Post|Put|Patch|Delete|Head|Options|All|Sse)$/;

/** The routes of NestJS controllers, under the prefix, versions and modules of the apps that have them. */
export class Nest {
  readonly #tracer: Tracer;
  readonly #gaps: Gaps;
  readonly #apps: NestApps;

  constructor(tracer: Tracer, gaps: Gaps) {
    this.#tracer = tracer;
    this.#gaps = gaps;
    this.#apps = new NestApps(tracer, gaps);
  }

  endpoints(): Endpoint[] {
    return this.#apps.controllers().flatMap(({ controller, app, modulePath }) => {
      const lineage = lineageOf(this.#tracer, controller);
      const [settings] =
        lineage
          .flatMap(({ node, scope }) => decorationsOf(this.#tracer, node.decorators, scope))
          .find(({ name }) => name === 'Controller')?.origin.args ?? [];
      const methods = new Map(
        lineage
          .toReversed()
          .flatMap(({ node, scope }) =>
            node.body.body.flatMap((member) =>
              member.type === 'MethodDefinition' ? [[keyOf(member), { member, scope }] as const] : [],
            ),
          ),
      );
      return [...methods.values()].flatMap(({ member, scope }) =>
        this.#endpointsOf(member, scope, { controller, settings, app, modulePath }),
      );
    });
  }

  #endpointsOf(
    member: MethodDefinition,
    scope: Scope,
    {
      controller,
      settings,
      app,
      modulePath,
    }: { controller: Closure; settings: Value; app: App; modulePath: string },
  ): Endpoint[] {
    const decorations = decorationsOf(this.#tracer, member.decorators, scope);
    const argumentOf = (name: string) => decorations.find((each) => each.name === name)?.origin.args?.[0];
    const verb = decorations.find(({ name }) => VERB.test(name));
    if (!verb) return [];
    const at =
      member.decorators.find((each) =>
        decorationsOf(this.#tracer, [each], scope).some(({ name }) => name === verb.name),
      ) ?? member;
    const method = verb.name === 'Sse' ? 'GET' : verb.name.toUpperCase();

    const base = settings instanceof Fields && isKnown(settings) ? optionOf(settings, 'path') : settings;
    const paths = this.#gaps
      .prefixes(base, controller.node, "The controller's path")
      .flatMap((outer) =>
        this.#gaps.texts(argumentOf(verb.name) ?? '', at).map((own) => joinPaths(modulePath, outer, own)),
      );
    const versions = this.#versionsOf(app, argumentOf('Version') ?? optionOf(settings, 'version'), at);
    const details = {
      ...this.#tracer.project.placeOf(at),
      summary:
        textOf(optionOf(argumentOf('ApiOperation'), 'summary')) ??
        summaryOf(member, this.#tracer.project.sourceOf(member)),
      ...this.#inputsOf(member, scope),
      statuses: this.#statusesOf(argumentOf('HttpCode') ?? (method === 'POST' ? 201 : 200), at),
    };
    return paths.flatMap((path) => {
      const prefix = isExcluded(app, method, path) ? '' : app.prefix;
      return versions.map((version) => ({ method, path: joinPaths(prefix, version, path), ...details }));
    });
  }

  #versionsOf({ versioning }: App, own: Value, at: Node): string[] {
    const type = optionOf(versioning, 'type');
    const version = own ?? optionOf(versioning, 'defaultVersion');
    const isInPath = versioning !== undefined && (type === undefined || nameOf(type) === 'URI');
    if (!isInPath || version === undefined) return [''];
    const prefix = optionOf(versioning, 'prefix') ?? 'v';
    const [start] = prefix === false ? [''] : this.#gaps.prefixes(prefix, at, "The version's prefix");
    return listOf(version).flatMap((each) =>
      nameOf(each) === 'VERSION_NEUTRAL'
        ? ''
        : this.#gaps.texts(each, at, 'The version', ':version').map((text) => start + text),
    );
  }

  #statusesOf(code: Value, at: Node): number[] | undefined {
    const status = typeof code === 'number' ? code : statusOf(nameOf(code));
    if (status === undefined)
      this.#gaps.add(at, 'The status of the route', 'is computed at run time, so it is left out.');
    return status === undefined ? undefined : [status];
  }

  #inputsOf({ value }: MethodDefinition, scope: Scope): Details {
    const keysOf = (kind: string) => {
      const taken = value.params.flatMap((parameter) => {
        const decorators: Decorator[] = parameter.decorators ?? [];
        const decoration = decorationsOf(this.#tracer, decorators, scope).find(({ name }) => name === kind);
        if (!decoration) return [];
        const key = textOf(decoration.origin.args?.[0]);
        const type = 'typeAnnotation' in parameter ? parameter.typeAnnotation?.typeAnnotation : undefined;
        const dto = type?.type === 'TSTypeReference' ? scope.lookUp(pathOf(type.typeName) ?? '') : undefined;
        return [key ? [key] : fieldsOfClass(this.#tracer, dto)];
      });
      return taken.length > 0 ? [...new Set(taken.flat())] : undefined;
    };
    const query = keysOf('Query');
    return { query: query?.length ? query : undefined, body: keysOf('Body') };
  }
}

const textOf = (value: Value) => (typeof value === 'string' ? value : undefined);
const nameOf = (value: Value) => (value instanceof Unknown ? value.name : undefined);

/** Whether `setGlobalPrefix` leaves this route out. Its patterns have parameters and wildcards. */
function isExcluded({ exclusions }: App, method: string, path: string): boolean {
  return exclusions.some((exclusion) => {
    const only = nameOf(optionOf(exclusion, 'method')) ?? 'ALL';
    const pattern = textOf(optionOf(exclusion, 'path') ?? exclusion);
    if (pattern === undefined || (only !== 'ALL' && only !== method)) return false;
    const source = joinPaths(pattern).replaceAll(/\{\/?\*\w*\}|\(\.\*\)|\*\w*|:\w+|[^\w/]/g, (part) => {
      if (part.includes('*')) return '.*';
      return /^:\w/.test(part) ? '[^/]+' : `\\${part}`;
    });
    return new RegExp(`^${source}$`, 'i').test(path);
  });
}
