import { Envelope, type EventName } from '@tutti/events';
import { fitting, type Page } from './page.ts';

/** It grows to twice this before it is cut back. */
const KEPT = { limit: 2_000, bytes: 8 * 2 ** 20 };

/** A stretch of the log that is known to be committed. */
export interface Stretch {
  after: number;
  through: number;
  names?: readonly EventName[] | undefined;
  limit: number;
  bytes?: number;
}

/** The last events that this process committed in a row, so that those who follow the log need not read them back. */
export class LogTail {
  #kept: { event: Envelope; bytes: number }[] = [];
  #bytes = 0;

  /** Takes a commit's events as they were stored, and gives those that it keeps. */
  add(bodies: readonly string[]): readonly Envelope[] {
    const added = lastThatFit(bodies.map((body) => ({ body, bytes: Buffer.byteLength(body) }))).map(
      ({ body, bytes }) => ({ event: Envelope.parse(JSON.parse(body)), bytes }),
    );
    const [first] = added;
    if (first && this.#kept.at(-1)?.event.seq !== first.event.seq - 1) [this.#kept, this.#bytes] = [[], 0];
    this.#kept.push(...added);
    this.#bytes += bytesOf(added);
    if (this.#kept.length > 2 * KEPT.limit || this.#bytes > 2 * KEPT.bytes) {
      this.#kept = lastThatFit(this.#kept);
      this.#bytes = bytesOf(this.#kept);
    }
    return added.map(({ event }) => event);
  }

  /** Undefined unless it holds all of the stretch. */
  read({ after, through, names, ...size }: Stretch): Page<Envelope> | undefined {
    if (through <= after) return { items: [], hasMore: false };
    const base = (this.#kept[0]?.event.seq ?? Infinity) - 1;
    if (after < base || through > base + this.#kept.length) return undefined;
    const held = this.#kept.slice(after - base, through - base);
    const { items, hasMore } = fitting(
      names ? held.filter(({ event }) => names.includes(event.name)) : held,
      size,
    );
    return { items: items.map(({ event }) => event), hasMore };
  }
}

function lastThatFit<Row extends { bytes: number }>(rows: readonly Row[]): Row[] {
  return fitting(rows.toReversed(), KEPT).items.toReversed();
}

function bytesOf(rows: readonly { bytes: number }[]): number {
  return rows.reduce((sum, { bytes }) => sum + bytes, 0);
}
