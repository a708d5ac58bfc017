import { setImmediate as nextTurn } from 'node:timers/promises';
import { batches, type ToolContext } from '@tutti/core';

/** Cuts bulk work into batches. Between them, reads get their turn, and the caller hears of it or cancels. */
export class Pace {
  readonly #caller: Pick<ToolContext, 'progress' | 'signal'> | undefined;
  readonly #total: number;
  #done = 0;

  constructor(caller?: Pick<ToolContext, 'progress' | 'signal'>, total = 0) {
    this.#caller = caller;
    this.#total = total;
  }

  async *over<Item>(items: readonly Item[], size = 1_000): AsyncGenerator<Item[]> {
    for (const batch of batches(items, size)) {
      yield batch;
      this.#done += batch.length;
      this.#caller?.progress({ progress: this.#done, total: this.#total });
      await nextTurn();
      this.#caller?.signal.throwIfAborted();
    }
  }
}
