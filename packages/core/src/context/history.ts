import type { Envelope } from '@tutti/events';
import { type Caller, readVisibleEvents } from '@tutti/identity';
import { type Database, eventsHead } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { History } from '../declare/lookups.ts';
import { isTakenBack } from '../undo/taken-back.ts';

export class VisibleHistory implements History {
  readonly #db: Database;
  readonly #caller: Caller;

  constructor(db: Database, caller: Caller) {
    this.#db = db;
    this.#caller = caller;
  }

  head(): Promise<number> {
    return eventsHead(this.#db);
  }

  isTakenBack(event: Pick<Envelope, 'traceId' | 'seq'>): Promise<boolean> {
    return isTakenBack(this.#db, event);
  }

  async event(seq: number, field = 'seq'): Promise<Envelope> {
    const {
      items: [event],
    } = await readVisibleEvents(this.#db, this.#caller, {
      after: seq - 1,
      through: seq,
      limit: 1,
    });
    if (event) return event;
    throw new ToolError('not_found', `${field}: there is no event ${seq}.`);
  }
}
