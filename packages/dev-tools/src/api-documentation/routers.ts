import type { Node } from 'oxc-parser';
import { bindingOf } from '../shared/syntax/bindings.ts';
import { isFunction, parametersOf, returnedBy } from '../shared/syntax/functions.ts';
import { loadedBy } from '../shared/syntax/imports.ts';
import { type Call, callOf, pathOf, propertyOf } from '../shared/syntax/tree.ts';
import { joinPaths, METHODS } from './endpoint.ts';
import type { Project } from './project.ts';

const MAKES_ROUTER = /^(express|(Promise)?Router|fastify|(OpenAPI)?Hono)$/i;
const FRAMEWORK = /^(express(-promise-router)?|fastify|hono(\/\w+)?)$/;
const ROUTER_NAME = /^(app|server|instance|fastify)$|(router|routes)$/i;
const ROUTER_TYPE = /\b(Express|Application|I?Router|Fastify\w*Instance|Hono)\b/;
const VERBS = new Set([...METHODS, 'ALL'].map((method) => method.toLowerCase()));
const CHAINS =
  /^(use|route|on|register|addHook|decorate\w*|withTypeProvider|onError|notFound|set|disable|enable|param)$/;

export interface Route {
  /** Where the router is made, or the parameter that takes it. */
  router: Node;
  methods: string[];
  paths: string[];
  at: Node;
  handlers: Node[];
}

/** The routes of Express, Fastify and Hono, and which router is mounted on which. */
export class Routers {
  readonly routes: Route[] = [];
  /** Routes and mounts whose path is computed at run time. */
  readonly unresolved: Node[] = [];
  readonly #mounts = new Map<Node, { parent: Node; prefix: string }[]>();
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
    for (const source of project.sources.values()) {
      for (const node of source.nodes) {
        const call = callOf(node);
        if (call) this.#read(call, node);
      }
    }
  }

  /** Every prefix under which a router is served. */
  prefixesOf(router: Node, through: Node[] = []): string[] {
    const mounts =
      this.#mounts.get(router)?.filter(({ parent }) => ![router, ...through].includes(parent)) ?? [];
    if (mounts.length === 0) return [''];
    return mounts.flatMap(({ parent, prefix }) =>
      this.prefixesOf(parent, [router, ...through]).map((outer) => joinPaths(outer, prefix)),
    );
  }

  isRouter(router: Node, through: Node[] = []): boolean {
    const call = callOf(router);
    if (call && (MAKES_ROUTER.test(call.name) || FRAMEWORK.test(this.#packageOf(call.callee)))) return true;
    const declared = router.type === 'Identifier' ? this.#project.sourceOf(router).textOf(router) : '';
    if (ROUTER_TYPE.test(declared) || ROUTER_NAME.test(pathOf(router)?.split('.').at(-1) ?? '')) return true;
    const mounts = through.includes(router) ? [] : this.#mounts.get(router);
    return mounts?.some(({ parent }) => this.isRouter(parent, [router, ...through])) ?? false;
  }

  #packageOf(callee: Node): string {
    const statement = bindingOf(callee)?.parent;
    if (statement?.type === 'ImportDefaultSpecifier' && statement.parent?.type === 'ImportDeclaration')
      return statement.parent.source.value;
    return loadedBy(this.#project.follow(callee)) ?? '';
  }

  #read(call: Call, node: Node): void {
    const { name, args, receiver } = call;
    const [first, second] = args;
    if (!receiver || !(VERBS.has(name) || /^(use|route|on|register|basePath)$/.test(name)))
      return this.#readHandOver(call);
    if (!first) return;
    const router = this.#originOf(receiver);
    const options = this.#project.follow(first);
    const at = call.callee.type === 'MemberExpression' ? call.callee.property : node;
    const add = (methods: string[], path: Node | undefined, handlers: Node[]) => {
      const paths = path ? this.#textsOf(path) : [''];
      if (!paths && this.isRouter(router)) this.unresolved.push(at);
      if (paths)
        this.routes.push({
          router,
          methods: methods.map((method) => method.toUpperCase()),
          paths,
          at,
          handlers,
        });
    };

    if (VERBS.has(name)) {
      if (callOf(router)?.name === 'route') add([name], undefined, args);
      else if (second) add([name], first, args.slice(1));
      else if (isFunction(options)) add([name], callOf(receiver)?.args[0], args);
    } else if (name === 'on') {
      const methods = this.#textsOf(first)?.filter((method) => VERBS.has(method.toLowerCase())) ?? [];
      if (methods.length > 0 && args.length > 2) add(methods, second, args.slice(2));
    } else if (name === 'route' && options.type === 'ObjectExpression') {
      const methods = this.#textsOf(propertyOf(options, 'method') ?? options) ?? [];
      add(methods, propertyOf(options, 'url') ?? propertyOf(options, 'path') ?? options, [options]);
    } else if (name === 'register') {
      const plugin = this.#project.valueOf(first);
      // What fastify-plugin wraps shares its parent's scope, and takes no prefix.
      const wrapped = callOf(plugin)?.args[0];
      const callable = wrapped ? this.#project.valueOf(wrapped) : plugin;
      const prefix = wrapped || !second ? undefined : propertyOf(this.#project.follow(second), 'prefix');
      if (isFunction(callable)) this.#mount(parametersOf(callable)[0]?.pattern, router, prefix);
    } else if (name !== 'use') this.#mount(second ? this.#originOf(second) : node, router, first);
    else {
      const hasPrefix =
        this.#textsOf(first) !== undefined ||
        (second &&
          /^(Template|Binary|Member|Logical)/.test(options.type) &&
          /prefix|path|base|^`|\+/i.test(this.#project.sourceOf(options).textOf(options)));
      for (const child of args
        .slice(hasPrefix ? 1 : 0)
        .flatMap((arg): (Node | null)[] => (arg.type === 'ArrayExpression' ? arg.elements : [arg]))) {
        if (child) this.#mount(this.#originOf(child), router, hasPrefix ? first : undefined);
      }
    }
  }

  /** In `addRoutes(app)`, the function's parameter is that router. */
  #readHandOver({ callee, args }: Call): void {
    for (const [index, arg] of args.entries()) {
      if (arg.type !== 'Identifier' || !/app|router|api|server|fastify|instance|v\d/i.test(arg.name))
        continue;
      const callable = this.#project.valueOf(callee);
      if (isFunction(callable))
        this.#mount(parametersOf(callable)[index]?.pattern, this.#originOf(arg), undefined);
    }
  }

  #mount(child: Node | undefined, parent: Node, path: Node | undefined): void {
    if (!child) return;
    const prefixes = path ? this.#textsOf(path) : [''];
    if (!prefixes && path && this.isRouter(parent)) this.unresolved.push(path);
    const mounts = (prefixes ?? ['/:unknownPrefix']).map((prefix) => ({ parent, prefix }));
    this.#mounts.set(child, [...(this.#mounts.get(child) ?? []), ...mounts]);
  }

  /** Where the router behind an expression is made: through imports, chained calls and factories. */
  #originOf(expression: Node, hops = 500): Node {
    const node = this.#project.valueOf(expression);
    const call = callOf(node);
    if (!call || hops === 0) return bindingOf(node) ?? node;
    const { name, receiver, args, callee } = call;
    const isSubRouter =
      name === 'basePath' || (name === 'route' && args.length === 1 && args[0]?.type !== 'ObjectExpression');
    if (isSubRouter) return node;
    if (receiver && (VERBS.has(name) || CHAINS.test(name))) return this.#originOf(receiver, hops - 1);
    const factory = this.#project.valueOf(callee);
    const made = isFunction(factory) ? returnedBy(factory).at(-1) : undefined;
    return made ? this.#originOf(made, hops - 1) : node;
  }

  #textsOf(expression: Node): string[] | undefined {
    const node = this.#project.follow(expression);
    const items = node.type === 'ArrayExpression' ? node.elements : [node];
    const texts = items.flatMap((item) => this.#project.textOf(item ?? undefined) ?? []);
    return texts.length === items.length ? texts : undefined;
  }
}
