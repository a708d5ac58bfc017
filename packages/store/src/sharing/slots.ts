import { Turns } from './turns.ts';

/**
 * Limits how much long work runs at once. Turns alone would leave a newcomer waiting until something
 * ends, so there is one slot more, for a caller who holds none.
 */
export class Slots {
  readonly #count: number;
  readonly #holders: string[] = [];
  readonly #waiting = new Turns<() => void>();

  constructor(count: number) {
    this.#count = count;
  }

  waitingOf(caller: string): number {
    return this.#waiting.countOf(caller);
  }

  async run<Result>(caller: string, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((begin) => {
      this.#waiting.add(caller, () => {
        this.#holders.push(caller);
        begin();
      });
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#holders.splice(this.#holders.indexOf(caller), 1);
      this.#admit();
    }
  }

  #admit(): void {
    const held = this.#holders;
    const newcomer =
      held.length <= this.#count ? this.#waiting.take((caller) => !held.includes(caller)) : undefined;
    const next = newcomer ?? (held.length < this.#count ? this.#waiting.take() : undefined);
    if (!next) return;
    next();
    this.#admit();
  }
}
