import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Envelope, type EventName, isOneOf } from '@tutti/events';
import { type Caller, readVisibleEvents } from '@tutti/identity';
import {
  batches,
  type Database,
  eventsHead,
  type Page,
  projectsOfEvents,
  takenBackAmong,
  tracesWithUndoing,
} from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { History } from '../declare/lookups.ts';
import { isTakenBack } from '../undo/taken-back.ts';

const PAGE = 200;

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

  takenBackAmong(seqs: readonly number[]): Promise<Set<number>> {
    return takenBackAmong(this.#db, seqs);
  }

  tracesWithUndoing(traceIds: readonly string[]): Promise<string[]> {
    return tracesWithUndoing(this.#db, traceIds);
  }

  async all<E extends EventName>(
    names: readonly E[],
    { about, projectId, traceId }: { about?: readonly string[]; projectId?: string; traceId?: string } = {},
  ): Promise<Envelope<E>[]> {
    const found: Envelope<E>[] = [];
    for (const aboutAny of about ? batches(about, PAGE) : [undefined]) {
      const query = { names, aboutAny, ...(traceId && { traceId }), limit: PAGE };
      for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
        const { items, hasMore }: Page<Envelope> = await readVisibleEvents(this.#db, this.#caller, {
          ...query,
          after,
        });
        for (const event of items)
          if (isOneOf(event, names) && (projectId === undefined || event.projectId === projectId))
            found.push(event);
        after = hasMore ? items.at(-1)?.seq : undefined;
      }
    }
    return found;
  }

  async *pagesAfter(seq: number): AsyncGenerator<Envelope[]> {
    for (let after: number | undefined = seq; after !== undefined; await nextTurn()) {
      const { items, hasMore }: Page<Envelope> = await readVisibleEvents(this.#db, this.#caller, {
        after,
        limit: PAGE,
      });
      yield items;
      after = hasMore ? items.at(-1)?.seq : undefined;
    }
  }

  async projectsOf(seqs: readonly number[]): Promise<Set<string>> {
    const ids = await projectsOfEvents(this.#db, seqs);
    return new Set(ids.filter((id) => this.#caller.projects?.includes(id) ?? true));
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
