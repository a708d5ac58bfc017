import type { WriteScope } from '@tutti/store';

/** A transaction that a tool hands to the dispatcher, which runs it and adds the bookkeeping. */
export class Write<Result> {
  readonly #work: (scope: WriteScope) => Result | Promise<Result>;

  constructor(work: (scope: WriteScope) => Result | Promise<Result>) {
    this.#work = work;
  }

  async runIn(scope: WriteScope): Promise<Result> {
    return this.#work(scope);
  }
}
