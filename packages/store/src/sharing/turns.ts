/** A queue in which callers take turns, however much each has waiting. A caller's own items keep their order. */
export class Turns<Item> {
  /** Whoever is next comes first. */
  readonly #lines = new Map<string, Item[]>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get callerCount(): number {
    return this.#lines.size;
  }

  countOf(caller: string): number {
    return this.#lines.get(caller)?.length ?? 0;
  }

  add(caller: string, item: Item): void {
    const line = this.#lines.get(caller);
    if (line) line.push(item);
    else this.#lines.set(caller, [item]);
    this.#size++;
  }

  /** The first item of the next caller who may go. That caller then goes to the back. */
  take(mayGo: (caller: string) => boolean = () => true): Item | undefined {
    for (const [caller, line] of this.#lines) {
      if (!mayGo(caller)) continue;
      this.#lines.delete(caller);
      if (line.length > 1) this.#lines.set(caller, line);
      this.#size--;
      return line.shift();
    }
    return undefined;
  }
}
