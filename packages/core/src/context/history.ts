import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Envelope, type EventName, isOneOf } from '@tutti/events';
import { type Caller, readVisibleEvents } from '@tutti/identity';
import {
  batches,
  type Database,
  type EventQuery,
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

type GiveWay = (ranMs: number) => Promise<void>;

export class VisibleHistory implements History {
  readonly #db: Database;
  readonly #caller: Caller;
  readonly #giveWay: GiveWay;

  /** Under the write lock, a rest between pages would only keep others waiting. */
  constructor(db: Database, caller: Caller, giveWay: GiveWay = () => nextTurn()) {
    this.#db = db;
    this.#caller = caller;
    this.#giveWay = giveWay;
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
    const queries = [...(about ? batches(about, PAGE) : [undefined])].map((aboutAny) => ({
      names,
      aboutAny,
      ...(traceId && { traceId }),
    }));
    for await (const page of this.#pages(queries))
      for (const event of page)
        if (isOneOf(event, names) && (projectId === undefined || event.projectId === projectId))
          found.push(event);
    return found;
  }

  pagesAfter(seq: number): AsyncGenerator<Envelope[]> {
    return this.#pages([{ after: seq }]);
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

  async *#pages(queries: readonly Omit<EventQuery, 'limit'>[]): AsyncGenerator<Envelope[]> {
    let began: number | undefined;
    for (const query of queries) {
      for (let after: number | undefined = query.after ?? 0; after !== undefined; ) {
        if (began !== undefined) await this.#giveWay(performance.now() - began);
        began = performance.now();
        const { items, hasMore }: Page<Envelope> = await readVisibleEvents(this.#db, this.#caller, {
          ...query,
          after,
          limit: PAGE,
        });
        yield items;
        after = hasMore ? items.at(-1)?.seq : undefined;
      }
    }
  }
}
