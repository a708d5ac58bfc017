import type { Presence } from './presence.ts';

interface Bounds {
  /** With fewer items, a slice would be mostly overhead. */
  least?: number;
  /** By default, few enough for one statement to name each of them several times. */
  most?: number;
  holdsLock?: boolean;
}

/** Sizes the slices of one piece of bulk work by how long the last one took. */
export class Pace {
  readonly #presence: Presence;
  readonly #caller: string;
  readonly #bounds: Required<Bounds>;
  #last: { size: number; ms: number } | undefined;

  constructor(
    presence: Presence,
    caller: string,
    { least = 1, most = 5_000, holdsLock = true }: Bounds = {},
  ) {
    this.#presence = presence;
    this.#caller = caller;
    this.#bounds = { least, most, holdsLock };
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
    const { least, most, holdsLock } = this.#bounds;
    if (!this.#last) return least;
    const { size, ms } = this.#last;
    await this.#presence.giveWay(this.#caller, ms, { heldLock: holdsLock });
    const fitting = Math.ceil((size * this.#presence.sliceMs(this.#caller)) / ms);
    return Math.max(least, Math.min(fitting, size * 4, most));
  }
}
