import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@tutti/events';

/** How long after a call its caller still counts as here. */
const STAY_MS = 2_000;
const SLICE_MS = { alone: 125, shared: 4 };
/** Long enough for another process, which polls for SQLite's lock, to get it. */
const REST_ALONE_MS = 5;
/** While others are here, bulk work rests this many times as long as it ran. */
const REST_FACTOR = 2;
const LONGEST_REST_MS = 250;

/** Stands for work that no caller waits for, to which everyone is someone else. */
export const NOBODY = '';

/** Whose turn a call uses. A person's browser, each of their keys and their imports have one each. */
export function turnOf({ id, via, key = '' }: Actor): string {
  return `${via} ${id} ${key}`;
}

/** Who has called lately. Bulk work runs flat out while it is alone, and in small slices with rests while it is not. */
export class Presence {
  #latest = { caller: NOBODY, at: -Infinity };
  /** When someone other than the latest caller was last here. */
  #otherAt = -Infinity;
  #restUntil = 0;
  readonly #floods = new Set<{ caller: string }>();

  notice(actor: Actor): void {
    // These are bulk work themselves, which would otherwise give way to its own events.
    if (actor.via === 'workflow' || actor.via === 'system' || actor.via === 'import') return;
    const caller = turnOf(actor);
    if (caller !== this.#latest.caller) this.#otherAt = this.#latest.at;
    this.#latest = { caller, at: performance.now() };
  }

  get hasSeveral(): boolean {
    return this.hasOthersThan(this.#latest.caller);
  }

  hasOthersThan(caller: string): boolean {
    const at = caller === this.#latest.caller ? this.#otherAt : this.#latest.at;
    return performance.now() - at < STAY_MS;
  }

  /** Marks a caller's events as bulk, which no one else waits for, until it is disposed of. */
  flood(caller: string): Disposable {
    const flood = { caller };
    this.#floods.add(flood);
    return { [Symbol.dispose]: () => this.#floods.delete(flood) };
  }

  isFlooding(caller: string): boolean {
    return [...this.#floods].some((flood) => flood.caller === caller);
  }

  /** How long a caller's next slice should take. */
  sliceMs(caller: string): number {
    return this.hasOthersThan(caller) ? SLICE_MS.shared : SLICE_MS.alone;
  }

  /** Between two slices. Rests add up, so all bulk work together keeps to its share. */
  async giveWay(caller: string, ranMs: number, { heldLock = true } = {}): Promise<void> {
    if (!this.hasOthersThan(caller)) return sleep(heldLock ? Math.min(ranMs, REST_ALONE_MS) : 0);
    const now = performance.now();
    this.#restUntil = Math.min(Math.max(this.#restUntil, now) + ranMs * REST_FACTOR, now + LONGEST_REST_MS);
    return sleep(this.#restUntil - now);
  }
}
