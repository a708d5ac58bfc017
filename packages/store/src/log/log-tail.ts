import { Envelope, type EventName } from '@tutti/events';
import type { StoredEvent } from './event-log.ts';
import { fitting, type Page } from './page.ts';

/** It grows to twice this before it is cut back. */
const KEPT = { limit: 2_000, bytes: 8 * 2 ** 20 };
const MOST_GIVEN = 256;

/** A stretch of the log that is known to be committed. */
export interface Stretch {
  after: number;
  through: number;
  names?: readonly EventName[] | undefined;
  limit: number;
  bytes?: number;
}

/** An event as it was stored. It is parsed when it is first wanted, so that a large commit does not end in a long pause. */
class Kept {
  readonly seq: number;
  readonly name: string;
  readonly bytes: number;
  #content: string | Envelope;

  constructor({ seq, name, body }: StoredEvent) {
    this.seq = seq;
    this.name = name;
    this.bytes = Buffer.byteLength(body);
    this.#content = body;
  }

  get event(): Envelope {
    if (typeof this.#content === 'string') this.#content = Envelope.parse(JSON.parse(this.#content));
    return this.#content;
  }
}

/** The last events that this process committed in a row, so that those who follow the log need not read them back. */
export class LogTail {
  #kept: Kept[] = [];
  #bytes = 0;

  /** Takes a commit's events, and gives the last of them. */
  add(stored: readonly StoredEvent[]): readonly Envelope[] {
    const added = stored.map((event) => new Kept(event));
    const [first] = added;
    if (first && this.#kept.at(-1)?.seq !== first.seq - 1) [this.#kept, this.#bytes] = [[], 0];
    for (const kept of added) this.#kept.push(kept);
    this.#bytes += bytesOf(added);
    if (this.#kept.length > 2 * KEPT.limit || this.#bytes > 2 * KEPT.bytes) {
      this.#kept = lastThatFit(this.#kept);
      this.#bytes = bytesOf(this.#kept);
    }
    return added.slice(-MOST_GIVEN).map(({ event }) => event);
  }

  /** Undefined unless it holds all of the stretch. */
  read({ after, through, names, ...size }: Stretch): Page<Envelope> | undefined {
    if (through <= after) return { items: [], hasMore: false };
    const base = (this.#kept[0]?.seq ?? Infinity) - 1;
    if (after < base || through > base + this.#kept.length) return undefined;
    const held = this.#kept.slice(after - base, through - base);
    const wanted: readonly string[] | undefined = names;
    const { items, hasMore } = fitting(
      wanted ? held.filter(({ name }) => wanted.includes(name)) : held,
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
