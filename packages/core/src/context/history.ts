import type { Envelope } from '@tutti/events';
import { type Caller, readVisibleEvents } from '@tutti/identity';
import { type Database, eventsHead } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { isTakenBack } from '../undo/taken-back.ts';

/** The log, as one caller may see it. */
export class History {
  readonly #db: Database;
  readonly #caller: Caller;

  constructor(db: Database, caller: Caller) {
    this.#db = db;
    this.#caller = caller;
  }

  /** The `seq` of the last committed event. */
  head(): Promise<number> {
    return eventsHead(this.#db);
  }

  /** Whether an event, or one that led to it, has been taken back. */
  isTakenBack(event: Pick<Envelope, 'traceId' | 'seq'>): Promise<boolean> {
    return isTakenBack(this.#db, event);
  }

  async event(seq: number, field = 'seq'): Promise<Envelope> {
    const [event] = await readVisibleEvents(this.#db, this.#caller, {
      after: seq - 1,
      through: seq,
      limit: 1,
    });
    if (event) return event;
    throw new ToolError('not_found', `${field}: there is no event ${seq}.`);
  }
}
