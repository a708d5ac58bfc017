import type { Database } from '../engines/engine.ts';
import type { EventDraft } from '../log/event-log.ts';
import type { SpanDraft } from '../log/span-log.ts';
import type { Writer } from './writer.ts';

/** A part of a write transaction, with the events and spans that commit if it does. */
export class WriteScope {
  readonly db: Database;
  readonly events: EventDraft[] = [];
  readonly spans: SpanDraft[] = [];
  readonly #writer: Writer;

  constructor(writer: Writer) {
    this.#writer = writer;
    this.db = writer.db;
  }

  /**
   * Runs `work` in a savepoint. If it fails, its rows, events and spans are dropped and the
   * transaction goes on. Only a failure of the storage is thrown, since it dooms the transaction.
   */
  async attempt<R>(work: (scope: WriteScope) => Promise<R>): Promise<PromiseSettledResult<R>> {
    const inner = new WriteScope(this.#writer);
    const outcome = await this.#writer.attempt(() => work(inner));
    if (outcome.status === 'fulfilled') this.#adopt(inner);
    return outcome;
  }

  /** The same with no savepoint, and so with no statement, for work that refuses only before it has changed a row. */
  async attemptUnguarded<R>(work: (scope: WriteScope) => Promise<R>): Promise<PromiseSettledResult<R>> {
    const inner = new WriteScope(this.#writer);
    const [outcome] = await Promise.allSettled([work(inner)]);
    if (outcome.status === 'fulfilled') this.#adopt(inner);
    return outcome;
  }

  #adopt(inner: WriteScope): void {
    for (const event of inner.events) this.events.push(event);
    for (const span of inner.spans) this.spans.push(span);
  }
}
