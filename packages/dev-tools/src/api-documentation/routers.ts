import type { Node } from 'oxc-parser';
import { functionAround } from '../shared/syntax/functions.ts';
import { callOf, keyOf, pathOf } from '../shared/syntax/tree.ts';
import { autoloaded } from './autoload.ts';
import { joinPaths, METHODS } from './endpoint.ts';
import type { Gaps } from './gaps.ts';
import { detailsOf, handlersIn } from './handlers.ts';
import type { Route, Router, View } from './router.ts';
import type { Answer } from './tracing/builtins.ts';
import { defaultOf } from './tracing/modules.ts';
import type { Tracer } from './tracing/tracer.ts';
import {
  Closure,
  Fields,
  Guess,
  isClass,
  isKnown,
  listOf,
  optionOf,
  Unknown,
  type Value,
} from './tracing/values.ts';

const FRAMEWORK = /^(express(-promise-router)?|fastify|hono(\/\w+)?|@koa\/router|koa(-router)?)$/;
const IN_THE_BROWSER = /^(vue|next|expo|react|preact|svelte|@angular|@tanstack|msw|miragejs|axios|workbox)\b/;
const MAKES_ROUTER = /^(express|(Promise)?Router|fastify|(OpenAPI)?Hono)$/i;
export const ROUTER_NAME = /^(app|server|instance|fastify)$|(router|routes)$/i;
const ROUTER_TYPE = /\b(Express|Application|I?Router|Fastify\w*Instance|\w*Hono|AppOpenAPI)\b/;
export const VERBS = new Set([...METHODS, 'ALL', 'DEL'].map((method) => method.toLowerCase()));
const DECLARES = /^(use|route|on|register|basePath|openapi(Routes)?|doc(31)?|mount|prefix)$/;
const CHAINS =
  /^(add\w*(Hook|Schema|Parser)|decorate\w*|withTypeProvider|onError|notFound|set\w*|disable|enable|engine|param|after|routes|middleware)$/;

const verbOf = (name: string) => (name === 'del' ? 'delete' : name);

const isPathLike = (value: Value) =>
  typeof value === 'string' || value instanceof Guess || value instanceof RegExp;

/** The routes of Express, Fastify, Hono and Koa, and which router is mounted on which. */
export class Routers {
  readonly routes: Route[] = [];
  /** The calls that were understood as routes, whether or not their path could be told. */
  readonly seen = new Set<Node>();
  readonly #views = new Map<Value, View>();
  readonly #tracer: Tracer;
  readonly #gaps: Gaps;

  constructor(tracer: Tracer, gaps: Gaps) {
    this.#tracer = tracer;
    this.#gaps = gaps;
    tracer.listeners.push((receiver, name, args, at) => this.#hear(receiver, name, args, at));
  }

  /** Every prefix under which a router is served. One that nothing mounts is named. */
  prefixesOf(router: Router, through: Router[] = []): string[] {
    const mounts = router.mounts.filter(
      ({ parent, trial }) => this.#tracer.stands(trial) && ![router, ...through].includes(parent),
    );
    if (mounts.length === 0 && !router.isApp)
      this.#gaps.add(
        router.at,
        'The router',
        'is mounted nowhere in what was read, so its paths may lack a prefix.',
      );
    if (mounts.length === 0) return [''];
    const prefixes = mounts.flatMap(({ parent, prefix }) =>
      this.prefixesOf(parent, [router, ...through]).map((outer) => joinPaths(outer, prefix)),
    );
    return [...new Set(prefixes)];
  }

  /** Names each place where a router is handed to code that was not read, as in `addRoutes(app)`. */
  nameHandOvers(): void {
    for (const { args, at } of this.#tracer.unreadCalls)
      if (args.some((arg) => this.#viewOf(arg)))
        this.#gaps.add(
          at,
          'What is given a router',
          'could not be found, so any routes that it adds are left out.',
        );
  }

  #hear(receiver: Unknown, name: string, args: Value[], at: Node): Answer {
    const isComputed = name === '' && args.length > 1;
    const declares = VERBS.has(name) || DECLARES.test(name) || isComputed;
    if (!declares && !CHAINS.test(name)) {
      if (args.length > 1 && typeof args[0] === 'string' && args[0].startsWith('/') && this.#viewOf(receiver))
        this.#gaps.add(
          at,
          `The call of ${name}`,
          'is not understood, so any routes or prefix that it adds are left out.',
        );
      return undefined;
    }
    const view = this.#viewOf(receiver) ?? (declares ? this.#byName(receiver, at) : undefined);
    if (!view) return undefined;
    const [first, second] = args;

    if (isComputed) this.#gaps.add(at, 'The method', 'is computed at run time, so its route is left out.');
    else if (VERBS.has(name)) {
      const hasPath = !view.isOneRoute && !(first instanceof Closure && !isClass(first.node));
      // `app.get('env')` reads a setting, Nest's `app.get(Service)` finds one, and a client's `get` takes no handler.
      if (hasPath ? !args.slice(1).some(canHandle) : !view.lastPaths) return undefined;
      // A router in a handler's place sees the whole path, so it gains no prefix.
      const inner = args.slice(1).filter((handler) => this.#viewOf(handler));
      if (hasPath && inner.length > 0) {
        this.seen.add(at);
        this.#mount(view, undefined, inner, at, true);
      } else this.#add(view, verbOf(name), hasPath ? first : view.lastPaths, args, at);
    } else if (name === 'on') {
      if (args.length > 2) this.#add(view, first, second, args.slice(2), at);
    } else if (name === 'route') {
      if (args.length > 1) this.#mount(view, first, [second], at, true);
      else if (first instanceof Fields && isKnown(first)) this.#addDescribed(view, first, [], at);
      else return this.#another({ ...view, lastPaths: this.#gaps.texts(first, at), isOneRoute: true });
    } else if (name === 'basePath')
      return this.#another({ ...view, base: joinPaths(view.base, ...this.#gaps.prefixes(first, at)) });
    else if (name === 'prefix') view.base = joinPaths(...this.#gaps.prefixes(first, at));
    else if (name === 'openapi') this.#addDescribed(view, first, args.slice(1), at);
    else if (name === 'openapiRoutes')
      for (const each of listOf(first).map(described))
        this.#addDescribed(view, optionOf(each, 'route'), [optionOf(each, 'handler')], at);
    else if (name.startsWith('doc')) this.#add(view, 'get', first, [], at);
    else if (name === 'mount')
      this.#gaps.add(at, 'The mount', "is of another framework's app, whose routes are left out.");
    else if (name === 'register') this.#register(view, defaultOf(first), second, at);
    else if (name === 'use') this.#use(view, args, at);
    else if (name === 'after') this.#tracer.call(first, [], at);
    return { value: receiver };
  }

  #viewOf(value: Value): View | undefined {
    if (!(value instanceof Unknown) || this.#views.has(value)) return this.#views.get(value);
    const { from = '', args, at, owner } = value.origin;
    if (!args || !at) return undefined;
    const isFrameworks = FRAMEWORK.test(from) && value.name === 'default' && !owner?.origin.args;
    const isFactorys = from === 'hono/factory' && value.name === 'createApp';
    if (!isFrameworks && !isFactorys && !MAKES_ROUTER.test(value.name)) return undefined;
    const view = this.#adopt(value, at, !/router$/i.test(value.name) && !from.endsWith('router'));
    if (from.includes('koa')) view.base = joinPaths(...this.#gaps.prefixes(optionOf(args[0], 'prefix'), at));
    if (isFactorys) this.#tracer.call(optionOf(owner?.origin.args?.[0], 'initApp'), [value], at);
    return view;
  }

  /** Where a router's making was not seen, its name or its type tells that it is one. */
  #byName(value: Unknown, at: Node): View | undefined {
    if (IN_THE_BROWSER.test(value.origin.from ?? '')) return undefined;
    const receiver = callOf(at.parent?.parent)?.receiver;
    const names = [
      value.origin.args ? '' : value.name,
      (receiver && (keyOf(receiver) ?? pathOf(receiver))) ?? '',
    ];
    const parameter = value.origin.args ? undefined : value.origin.at;
    const declared = parameter ? this.#tracer.project.sourceOf(parameter).textOf(parameter) : '';
    if (!names.some((name) => ROUTER_NAME.test(name)) && !ROUTER_TYPE.test(declared)) return undefined;
    return this.#adopt(
      value,
      parameter ?? at,
      !parameter && !value.origin.isUnread && !/route/i.test(names.join()),
    );
  }

  #adopt(value: Unknown, at: Node, isApp: boolean): View {
    const view = { router: { at, isApp, mounts: [] }, base: '' };
    this.#views.set(value, view);
    return view;
  }

  #another(view: View): { value: Unknown } {
    const value = new Unknown();
    this.#views.set(value, view);
    return { value };
  }

  #add(view: View, methods: Value, path: Value, handlers: Value[], at: Node): void {
    this.seen.add(at);
    for (const { node } of handlersIn(handlers)) this.#tracer.used.add(node);
    const paths = this.#gaps.texts(path ?? '', at);
    view.lastPaths = paths;
    this.routes.push({
      router: view.router,
      methods: this.#gaps.texts(methods, at, 'The method').map((method) => method.toUpperCase()),
      paths: paths.map((each) => joinPaths(view.base, each)),
      at,
      details: detailsOf(handlers),
      trial: this.#tracer.trial,
    });
  }

  /** Fastify's `route({ method, url })`, and the `createRoute({ method, path })` of zod-openapi. */
  #addDescribed(view: View, description: Value, handlers: Value[], at: Node): void {
    const route = described(description);
    const path = optionOf(route, 'url') ?? optionOf(route, 'path');
    if (path === undefined)
      return this.#gaps.add(at, 'The route', 'is described by a value that could not be read.');
    const paths = this.#gaps.texts(path, at).map((each) => each.replaceAll(/\/\{(\w+)\}/g, '/:$1'));
    this.#add(view, optionOf(route, 'method'), paths, [route, ...handlers], at);
  }

  #use(view: View, args: Value[], at: Node): void {
    const [first, ...rest] = args;
    // An unknown first argument may be a prefix or a middleware. Only the latter is made by a call.
    const isUnknownPath =
      first instanceof Unknown &&
      !this.#viewOf(first) &&
      (this.#tracer.textOf(first) !== undefined ||
        (first.name === '' && !first.origin.args && !first.origin.isUnread) ||
        /prefix|path|base|url|root|route$/i.test(
          first.origin.args ? String(first.origin.args.find((arg) => typeof arg === 'string')) : first.name,
        ));
    const hasPath = rest.length > 0 && (listOf(first).some(isPathLike) || isUnknownPath);
    this.#mount(view, hasPath ? first : undefined, listOf(hasPath ? rest : args), at, false);
  }

  #mount(view: View, prefix: Value, children: Value[], at: Node, mustBeRouter: boolean): void {
    for (const child of children) {
      const wrapped = child instanceof Unknown ? (child.origin.args ?? []) : [];
      if (child instanceof Unknown && child.origin.from === 'koa-route' && VERBS.has(child.name)) {
        this.#add(view, verbOf(child.name), wrapped[0], wrapped.slice(1), child.origin.at ?? at);
        continue;
      }
      const mounted = [child, optionOf(child, 'default'), ...wrapped]
        .map((each) => this.#viewOf(each))
        .find(Boolean);
      if (mounted) this.#attach(mounted.router, view, prefix, at);
      else if (mustBeRouter ? !this.#isAwaited(child) : child instanceof Unknown && child.origin.isUnread)
        this.#unresolved(at);
    }
  }

  /** A parameter of a function that nothing calls, such as a helper for tests. No router is behind it. */
  #isAwaited(value: Value): boolean {
    const tried = this.#tracer.trial?.closure.node;
    const at = value instanceof Unknown && !value.origin.args ? value.origin.at : undefined;
    return at !== undefined && tried !== undefined && functionAround(at) === tried;
  }

  #attach(child: Router, { router: parent, base }: View, prefix: Value, at: Node): void {
    for (const each of this.#gaps.prefixes(prefix, at))
      child.mounts.push({ parent, prefix: joinPaths(base, each), trial: this.#tracer.trial });
  }

  #unresolved(at: Node): void {
    this.#gaps.add(
      at,
      'What is mounted',
      'could not be found, so any routes of it are left out or lack their prefix.',
    );
  }

  #register(view: View, plugin: Value, options: Value, at: Node, sharesScope = false): void {
    if (plugin instanceof Unknown) {
      const { from = '', args = [], isUnread } = plugin.origin;
      // What fastify-plugin wraps shares its parent's scope, and so takes no prefix.
      if (from === 'fastify-plugin')
        this.#register(view, defaultOf(args[0]), options, at, optionOf(args[1], 'encapsulate') !== true);
      else if (/^@?fastify[/-]autoload$/.test(from)) this.#autoload(view, options, at);
      else if (isUnread || from === '') this.#unresolved(at);
      return;
    }
    if (!(plugin instanceof Closure)) return this.#unresolved(at);
    const scope = new Unknown();
    if (sharesScope) this.#views.set(scope, view);
    else {
      const prefix =
        options instanceof Unknown && options.origin.owner ? options : optionOf(options, 'prefix');
      this.#attach(this.#adopt(scope, at, false).router, view, prefix, at);
    }
    this.#tracer.call(plugin, [scope, options ?? new Fields(), new Unknown()], at);
  }

  #autoload(view: View, options: Value, at: Node): void {
    // A plugin that loads folders is the app itself, which fastify-cli starts.
    view.router.isApp = true;
    for (const { plugin, options: given } of autoloaded(this.#tracer, this.#gaps, options, at)) {
      if (optionOf(plugin, 'method') === undefined)
        this.#register(view, plugin, given, at, optionOf(options, 'encapsulate') === false);
      else {
        const scope = this.#adopt(new Unknown(), at, false);
        this.#attach(scope.router, view, optionOf(given, 'prefix'), at);
        this.#addDescribed(scope, plugin, [], handlersIn([plugin])[0]?.node ?? at);
      }
    }
  }
}

/** The object inside `createRoute(…)` and its like. */
function described(value: Value): Value {
  return value instanceof Unknown ? value.origin.args?.[0] : value;
}

function canHandle(value: Value): boolean {
  return listOf(value).some(
    (each) =>
      each === undefined || each instanceof Closure || each instanceof Unknown || optionOf(each, 'handler'),
  );
}
