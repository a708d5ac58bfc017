import type { Node } from 'oxc-parser';
import type { Source } from '../../shared/syntax/source.ts';
import { GLOBALS } from './built-ins.ts';
import { lasting, unknowable } from './values.ts';

/** What the parts of the reasoning need of each other. */
export interface Reasoning {
  evaluate(node: Node, scope: Scope): unknown;
  /** Runs a function's body, and gives what it returns. */
  run(body: Node, scope: Scope): unknown;
  step(): void;
  decided(at: Node, condition: unknown): boolean;
  compared(at: Node & { operator: string }, left: unknown, right: unknown): void;
  readsClock(): void;
}

/** The variables of a module, a call or a block. `this` and `super` are among them. */
export class Scope {
  readonly reasoning: Reasoning;
  readonly source: Source;
  readonly outer: Scope | undefined;
  readonly values = new Map<string, unknown>();
  /** Imports, and what could not be worked out. These are asked for on use. */
  #deferred: Map<string, () => unknown> | undefined;

  constructor(reasoning: Reasoning, source: Source, outer?: Scope) {
    this.reasoning = reasoning;
    this.source = source;
    this.outer = outer;
  }

  inner(values: Iterable<[string, unknown]> = []): Scope {
    const scope = new Scope(this.reasoning, this.source, this);
    for (const [name, value] of values) scope.values.set(name, value);
    return scope;
  }

  evaluate(node: Node): unknown {
    return this.reasoning.evaluate(node, this);
  }

  defer(name: string, value: () => unknown): void {
    this.values.delete(name);
    this.#deferred = (this.#deferred ?? new Map<string, () => unknown>()).set(name, value);
  }

  get(name: string): unknown {
    if (this.values.has(name)) return this.values.get(name);
    const deferred = this.#deferred?.get(name);
    if (deferred) return deferred();
    if (this.outer) return this.outer.get(name);
    if (name === 'Date') this.reasoning.readsClock();
    return GLOBALS.has(name) ? GLOBALS.get(name) : unknowable(`depends on ${name}`);
  }

  assign(name: string, value: unknown): void {
    if (!this.values.has(name) && this.outer) this.outer.assign(name, value);
    else if (lasting.has(this) || !this.values.has(name))
      unknowable(`changes ${name}, which outlives the call`);
    else this.values.set(name, value);
  }
}
