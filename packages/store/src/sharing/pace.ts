import type { Presence } from './presence.ts';

const LARGEST_SLICE = 5_000;

/** Sizes the slices of one piece of bulk work by how long the last one took. */
export class Pace {
  readonly #presence: Presence;
  readonly #caller: string;
  readonly #least: number;
  #last: { size: number; ms: number } | undefined;

  /** Below `least` items, a slice would be mostly overhead. */
  constructor(presence: Presence, caller: string, least = 1) {
    this.#presence = presence;
    this.#caller = caller;
    this.#least = least;
  }

  /** Gives way if a slice came before, then runs the next. */
  async slice<Result>(work: (size: number) => Promise<Result>): Promise<Result> {
    const size = await this.#nextSize();
    const began = performance.now();
    const result = await work(size);
    this.#last = { size, ms: performance.now() - began };
    return result;
  }

  /** The same for a loop, whose body is what is timed. */
  async *over<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
    for (let done = 0; done < items.length; ) {
      const size = await this.#nextSize();
      const began = performance.now();
      yield items.slice(done, done + size);
      this.#last = { size, ms: performance.now() - began };
      done += size;
    }
  }

  async #nextSize(): Promise<number> {
    if (!this.#last) return this.#least;
    const { size, ms } = this.#last;
    await this.#presence.giveWay(this.#caller, ms);
    const fitting = Math.ceil((size * this.#presence.sliceMs(this.#caller)) / ms);
    return Math.max(this.#least, Math.min(fitting, size * 4, LARGEST_SLICE));
  }
}
