import type { Class, Node } from 'oxc-parser';
import { type Callable, parametersOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { type Answer, callBuiltIn } from './builtins.ts';
import { construct, defineStatics, Parent } from './classes.ts';
import { evaluate } from './expressions.ts';
import { Modules } from './modules.ts';
import { Constant, callOnPaths } from './paths.ts';
import { bindEach } from './patterns.ts';
import type { Project } from './project.ts';
import { Settings } from './settings.ts';
import { traceAll } from './statements.ts';
import {
  Closure,
  eitherOf,
  Fields,
  Guess,
  isClass,
  isKnown,
  memberOf,
  Scope,
  type Tracing,
  Unknown,
  type Value,
} from './values.ts';

/** For a file or a trial in all, for a function that speaks of routes, and for any other. */
const MOST_STEPS = { root: 300_000, routing: 100_000, other: 1_500 };
const SPEAKS_OF_ROUTES =
  /\.(use|register|openapi)\s*[(<]|rout(e|er|es)\b|hono|express|fastify|app\b|controller/i;
const DEEPEST = 40;
const LONGEST = 10_000;

/** The tracing of a function that nothing was seen to call. It is void once something does. */
export interface Trial {
  closure: Closure;
  within: Trial | undefined;
}

/** A framework's reader, which is asked about each method that is called on an unknown value. */
export type Listener = (receiver: Unknown, name: string, args: Value[], at: Node) => Answer;

/**
 * Follows what a program does as it starts, on paper: through its imports, loops, factories and classes.
 * None of its code runs, and no package is read. What only running would tell is an `Unknown`.
 */
export class Tracer implements Tracing {
  readonly project: Project;
  readonly modules: Modules;
  readonly listeners: Listener[] = [];
  /** Every function and class, with the trial during which it was made. It grows while it is iterated. */
  readonly closures = new Map<Closure, Trial | undefined>();
  /** Functions that were called, or are known to handle requests. */
  readonly used = new Set<Node>();
  /** Calls into files that could not be found or read. */
  readonly unreadCalls: { args: Value[]; at: Node }[] = [];
  trial: Trial | undefined;
  readonly #settings: Settings;
  #stack: Node[] = [];
  readonly #speaksOfRoutes = new Map<Node, boolean>();
  /** Outside a file or a trial, only decorators are read. */
  #steps = { root: 10 * MOST_STEPS.root, call: 10 * MOST_STEPS.root };

  constructor(project: Project) {
    this.project = project;
    this.#settings = new Settings(project);
    this.modules = new Modules(this, project, (source, scope) =>
      this.#afresh(source, undefined, () => traceAll(this, source.statements, scope)),
    );
  }

  /** Traces each wanted function that nothing calls, such as a plugin that a command starts. */
  tryUncalled(wants: (text: string) => boolean): void {
    const tried = new Set<Node>();
    for (const [closure, within] of this.closures) {
      const { node } = closure;
      if (this.used.has(node) || tried.has(node) || !this.stands(within)) continue;
      const source = this.project.sourceOf(node);
      tried.add(node);
      if (!wants(source.textOf(node))) continue;
      const [callable] = isClass(node)
        ? node.body.body.flatMap((member) =>
            'kind' in member && member.kind === 'constructor' ? member.value : [],
          )
        : [node];
      const args = (callable ? parametersOf(callable) : []).map(
        ({ name, pattern }) => new Unknown({ name, at: pattern }),
      );
      this.#afresh(source, { closure, within }, () => this.#enter(closure, args, node));
    }
  }

  stands(trial: Trial | undefined): boolean {
    return !trial || (!this.used.has(trial.closure.node) && this.stands(trial.within));
  }

  evaluate(node: Node | null | undefined, scope: Scope): Value {
    if (!node) return undefined;
    const value =
      this.#steps.call-- > 0 && this.#steps.root-- > 0 ? evaluate(this, node, scope) : new Unknown();
    return (typeof value === 'string' || Array.isArray(value)) && value.length > LONGEST
      ? new Unknown()
      : value;
  }

  closureOf(node: Callable | Class, scope: Scope): Closure {
    const closure = new Closure(node, scope);
    if (isClass(node)) defineStatics(this, closure, node);
    this.closures.set(closure, this.trial);
    return closure;
  }

  load(specifier: Value, at: Node): Value {
    return this.modules.load(specifier, at);
  }

  textOf(value: Value): string | Guess | undefined {
    if (value instanceof Unknown) return this.#settings.defaultOf(value);
    if (typeof value === 'number') return String(value);
    return typeof value === 'string' || value instanceof Guess ? value : undefined;
  }

  callMethod(receiver: Value, name: string, args: Value[], at: Node): Value {
    const method = receiver instanceof Fields && receiver.slots.has(name) ? receiver.get(name) : undefined;
    if (method instanceof Closure)
      return this.call(method, args, at, receiver instanceof Parent ? undefined : receiver);
    for (const listener of this.listeners) {
      const answer = receiver instanceof Unknown && listener(receiver, name, args, at);
      if (answer) return answer.value;
    }
    const answer = callBuiltIn(this, receiver, name, args, at);
    return answer ? answer.value : this.call(memberOf(receiver, name), args, at, receiver);
  }

  call(callee: Value, args: Value[], at: Node, self?: Value): Value {
    if (callee instanceof Constant) return callee.result;
    if (callee instanceof Parent) callee.setUp(args);
    if (callee instanceof Unknown) {
      if (callee.origin.isUnread) this.unreadCalls.push({ args, at });
      const answer = callOnPaths(this, this.project, callee, args, at);
      return answer ? answer.value : new Unknown({ ...callee.origin, args, at });
    }
    if (!(callee instanceof Closure)) return new Unknown({ args, at });
    const repeats = this.#stack.filter((node) => node === callee.node).length;
    const isEndless = this.#stack.length > DEEPEST || repeats > (args.some(isKnown) ? 8 : 0);
    if (isEndless) return new Unknown({ args, at });
    if (callee.node !== this.trial?.closure.node) this.used.add(callee.node);
    const result = this.#enter(callee, args, at, self);
    if (result instanceof Closure && !args.includes(result)) result.wraps = args;
    return result;
  }

  #enter(closure: Closure, args: Value[], at: Node, self?: Value): Value {
    const { node } = closure;
    if (!this.#speaksOfRoutes.has(node))
      this.#speaksOfRoutes.set(node, SPEAKS_OF_ROUTES.test(this.project.sourceOf(node).textOf(node)));
    // A tangle of services must not use up the steps of the function that goes on to mount the routes.
    const [left, isRouting] = [this.#steps.call, this.#speaksOfRoutes.get(node)];
    const allowed = isRouting ? MOST_STEPS.routing : Math.min(left, MOST_STEPS.other);
    this.#steps.call = allowed;
    this.#stack.push(node);
    const result = isClass(node)
      ? construct(this, closure, args, at)
      : this.#run(node, closure.scope, args, self);
    this.#stack.pop();
    this.#steps.call = isRouting ? left : left - allowed + this.#steps.call;
    return result;
  }

  #run(node: Callable, outer: Scope, args: Value[], self: Value): Value {
    const scope = new Scope(outer, 'home');
    if (self !== undefined && node.type !== 'ArrowFunctionExpression') scope.slots.set('this', self);
    bindEach(this, node.params, args, scope, scope);
    if (node.body?.type !== 'BlockStatement') return this.evaluate(node.body, scope);
    traceAll(this, node.body.body, scope);
    return eitherOf(scope.returned);
  }

  /** A file or a trial has steps of its own to spend, so that no other pays for a tangled one. */
  #afresh(source: Source, trial: Trial | undefined, work: () => void): void {
    const outer = [this.trial, this.#stack, this.#steps] as const;
    [this.trial, this.#stack, this.#steps] = [trial, [], { root: MOST_STEPS.root, call: MOST_STEPS.root }];
    try {
      work();
    } catch (error) {
      // Such as a list that holds itself, or a pattern that `replaceAll` refuses.
      if (!(error instanceof RangeError || error instanceof TypeError)) throw error;
      this.#steps.root = -1;
    }
    if (Math.min(this.#steps.root, this.#steps.call) < 0)
      this.project.skipped.push({
        file: source.name,
        reason: `${source.name} could not be traced to its end, so routes or prefixes may be missing.`,
      });
    [this.trial, this.#stack, this.#steps] = outer;
  }
}
