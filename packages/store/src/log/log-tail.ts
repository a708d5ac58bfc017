import { Envelope, type EventName } from '@tutti/events';

const KEPT = 2_000;

/** A stretch of the log that is known to be committed. */
export interface Stretch {
  after: number;
  through: number;
  names?: readonly EventName[] | undefined;
  limit: number;
}

/** The last events that this process committed in a row, so that those who follow the log need not read them back. */
export class LogTail {
  #events: Envelope[] = [];

  /** Takes a commit's events as they were stored, and gives those that it keeps. */
  add(bodies: readonly string[]): readonly Envelope[] {
    const added = bodies.slice(-KEPT).map((body) => Envelope.parse(JSON.parse(body)));
    const [first] = added;
    if (first && this.#events.at(-1)?.seq !== first.seq - 1) this.#events = [];
    this.#events.push(...added);
    if (this.#events.length > 2 * KEPT) this.#events = this.#events.slice(-KEPT);
    return added;
  }

  /** Undefined unless it holds all of the stretch. */
  read({ after, through, names, limit }: Stretch): Envelope[] | undefined {
    if (through <= after) return [];
    const base = (this.#events[0]?.seq ?? Infinity) - 1;
    if (after < base || through > base + this.#events.length) return undefined;
    const events = this.#events.slice(after - base, through - base);
    return (names ? events.filter(({ name }) => names.includes(name)) : events).slice(0, limit);
  }
}
