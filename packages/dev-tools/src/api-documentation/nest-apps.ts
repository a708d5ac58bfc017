import type { Decorator, Node } from 'oxc-parser';
import { joinPaths } from './endpoint.ts';
import type { Gaps } from './gaps.ts';
import type { Tracer, Trial } from './tracing/tracer.ts';
import {
  Closure,
  Fields,
  isClass,
  listOf,
  optionOf,
  type Scope,
  Unknown,
  type Value,
} from './tracing/values.ts';

export interface App {
  prefix: string;
  exclusions: Value[];
  versioning?: Value;
  root?: Value;
  trial?: Trial | undefined;
}

interface Served {
  controller: Closure;
  app: App;
  modulePath: string;
}

/** The calls of Nest's own decorators behind these, through a project's own and `applyDecorators`. */
export function decorationsOf(tracer: Tracer, decorators: Decorator[], scope: Scope): Unknown[] {
  const opened = (value: Value): Unknown[] => {
    if (!(value instanceof Unknown) || !(value.origin.from ?? '@nestjs/').startsWith('@nestjs/')) return [];
    return value.name === 'applyDecorators' ? listOf(value.origin.args).flatMap(opened) : [value];
  };
  return decorators.flatMap(({ expression }) => opened(tracer.evaluate(expression, scope)));
}

/** The NestJS apps of a project, and which controllers each one serves. */
export class NestApps {
  readonly #apps = new Map<Value, App>();
  readonly #tracer: Tracer;
  readonly #gaps: Gaps;

  constructor(tracer: Tracer, gaps: Gaps) {
    this.#tracer = tracer;
    this.#gaps = gaps;
    tracer.listeners.push((receiver, name, [first, second], at) => {
      const creates = receiver.name === 'NestFactory' && name === 'create';
      if (!creates && name !== 'setGlobalPrefix' && name !== 'enableVersioning') return undefined;
      const value = creates ? new Unknown({ name, from: receiver.origin.from }) : receiver;
      const app = this.#apps.get(value) ?? { prefix: '', exclusions: [], trial: tracer.trial };
      this.#apps.set(value, app);
      if (creates) app.root = first;
      else if (name === 'enableVersioning') app.versioning = first ?? new Fields();
      else this.#setPrefix(app, first, second, at);
      return { value };
    });
  }

  controllers(): Served[] {
    const apps = [...this.#apps.values()].filter(({ trial }) => this.#tracer.stands(trial));
    const served = apps.flatMap((app) => this.#servedBy(app));
    const known = new Set(served.map(({ controller }) => controller.node));
    const strays = [...this.#tracer.closures.keys()].filter(
      (each) => !known.has(each.node) && known.add(each.node) && this.#decoration(each, 'Controller'),
    );
    const [only = { prefix: '', exclusions: [] }] = apps.length === 1 ? apps : [];
    for (const { node } of strays)
      this.#gaps.add(
        node,
        'The controller',
        'is in no module of an app that was read, so it may not be served, or at other paths.',
      );
    return [...served, ...strays.map((controller) => ({ controller, app: only, modulePath: '' }))];
  }

  #setPrefix(app: App, prefix: Value, options: Value, at: Node): void {
    app.prefix = joinPaths(...this.#gaps.prefixes(prefix ?? new Unknown(), at, 'The global prefix'));
    app.exclusions = listOf(optionOf(options, 'exclude') ?? []);
    for (const each of app.exclusions) this.#gaps.texts(optionOf(each, 'path') ?? each, at, 'An exclusion');
  }

  #decoration(value: Value, name: string): Unknown | undefined {
    if (!(value instanceof Closure) || !isClass(value.node)) return undefined;
    return decorationsOf(this.#tracer, value.node.decorators, value.scope).find((each) => each.name === name);
  }

  #servedBy(app: App): Served[] {
    const paths = new Map<Value, string>();
    const controllers: { controller: Closure; module: Value }[] = [];
    const imported = new Set([app.root]);

    for (const entry of imported) {
      if (entry instanceof Unknown) {
        const { args: [first] = [], owner, at } = entry.origin;
        if (at && owner?.name === 'RouterModule') this.#placeModules(first, '', paths, at);
        else if (at && entry.name === 'forwardRef') imported.add(this.#tracer.call(first, [], at));
        else if (owner?.name === 'ConditionalModule') imported.add(first);
        continue;
      }
      // A dynamic module adds to what its class declares.
      const module = optionOf(entry, 'module') ?? entry;
      for (const declared of [entry, this.#decoration(module, 'Module')?.origin.args?.[0]]) {
        for (const each of listOf(optionOf(declared, 'imports'))) imported.add(each);
        for (const controller of listOf(optionOf(declared, 'controllers')))
          if (controller instanceof Closure) controllers.push({ controller, module });
      }
    }
    return controllers.map(({ controller, module }) => ({
      controller,
      app,
      modulePath: paths.get(module) ?? '',
    }));
  }

  #placeModules(routes: Value, outer: string, paths: Map<Value, string>, at: Node): void {
    for (const route of listOf(routes ?? [])) {
      const own = route instanceof Unknown ? route : optionOf(route, 'path');
      const path = joinPaths(outer, ...this.#gaps.prefixes(own, at, "A module's path"));
      paths.set(optionOf(route, 'module') ?? route, path);
      this.#placeModules(optionOf(route, 'children'), path, paths, at);
    }
  }
}
