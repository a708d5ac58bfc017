import type { Node } from 'oxc-parser';
import { unknowable } from './values.ts';

/** The variables of one call, each under the identifier that declares it. */
export class Scope {
  readonly self: unknown;
  readonly #values = new Map<Node, unknown>();
  readonly #outer: Scope | undefined;

  constructor(outer?: Scope, self: unknown = outer?.self) {
    this.#outer = outer;
    this.self = self;
  }

  has(binding: Node): boolean {
    return this.#values.has(binding) || Boolean(this.#outer?.has(binding));
  }

  get(binding: Node): unknown {
    return this.#values.has(binding) ? this.#values.get(binding) : this.#outer?.get(binding);
  }

  declare(binding: Node, value: unknown): void {
    this.#values.set(binding, value);
  }

  assign(binding: Node | undefined, value: unknown): void {
    if (binding && this.#values.has(binding)) this.#values.set(binding, value);
    else if (this.#outer) this.#outer.assign(binding, value);
    else unknowable('changes state outside itself');
  }
}
