import type { Node } from 'oxc-parser';
import { evaluate } from './expressions.ts';
import type { Reasoning, Scope } from './scope.ts';
import { hoistVariables, runAll } from './statements.ts';
import { unknowable } from './values.ts';

const MOST_STEPS = { call: 20_000, module: 200_000 };
const DEEPEST = 60;
/** Branches further down belong to helpers, which have tests of their own. */
const DEEPEST_BRANCH = 3;

/** What one call, or the loading of one module, has been through. */
export class Trail {
  /** The branches taken and the boundaries touched. */
  readonly path = new Set<string>();
  readonly kind: keyof typeof MOST_STEPS;
  readsClock = false;
  steps = 0;
  depth = 0;

  constructor(kind: Trail['kind']) {
    this.kind = kind;
  }
}

/**
 * Works out what code gives, by reading its syntax tree. Nothing is loaded into the engine or run by it.
 * It knows the language and the built-ins that only compute. Anything else is `Unknowable`.
 */
export class Reasoner implements Reasoning {
  #trail = new Trail('call');

  along<Result>(trail: Trail, work: () => Result): Result {
    const outer = this.#trail;
    this.#trail = trail;
    try {
      return work();
    } finally {
      this.#trail = outer;
    }
  }

  evaluate(node: Node, scope: Scope): unknown {
    return evaluate(node, scope);
  }

  run(body: Node, scope: Scope): unknown {
    const trail = this.#trail;
    if (trail.depth >= DEEPEST) unknowable('recurses deeply');
    trail.depth++;
    try {
      if (body.type !== 'BlockStatement' && body.type !== 'StaticBlock') return evaluate(body, scope);
      hoistVariables(body, scope);
      const exit = runAll(body.body, scope);
      return exit?.by === 'return' ? exit.value : undefined;
    } finally {
      trail.depth--;
    }
  }

  step(): void {
    if (++this.#trail.steps > MOST_STEPS[this.#trail.kind]) unknowable('takes very long, or never ends');
  }

  decided(at: Node, condition: unknown): boolean {
    this.#note(at, String(Boolean(condition)));
    return Boolean(condition);
  }

  compared(at: Node & { operator: string }, left: unknown, right: unknown): void {
    const isNear = typeof left === 'number' && typeof right === 'number' && Math.abs(left - right) <= 1;
    if (isNear && /^[<>]=?$/.test(at.operator)) this.#note(at, `by ${Math.sign(left - right)}`);
  }

  readsClock(): void {
    if (this.#trail.kind === 'module') unknowable('depends on when its module was loaded');
    this.#trail.readsClock = true;
  }

  #note(at: Node, way: string): void {
    if (this.#trail.depth <= DEEPEST_BRANCH) this.#trail.path.add(`${at.start}-${at.end} ${way}`);
  }
}
