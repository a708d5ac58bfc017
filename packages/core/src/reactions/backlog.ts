import type { WriteScope } from '@tutti/store';
import { openTransaction } from '../context/transaction.ts';
import type { TableSet } from '../declare/context.ts';
import { MOST_TOGETHER, type Reaction } from '../declare/reaction.ts';
import type { Attempt } from './attempt.ts';

/** A server's reactions that are ready to be applied, in the order of the log. */
export class Backlog {
  readonly #reactions: readonly Reaction[];
  #attempts: Attempt[];
  /** Events up to here go one by one, since they could not go together. */
  #singlyThrough = 0;

  constructor(reactions: readonly Reaction[], attempts: Attempt[]) {
    this.#reactions = reactions;
    this.#attempts = attempts;
  }

  get nextSeq(): number | undefined {
    return this.#attempts[0]?.event.seq;
  }

  dropThrough(seq: number): void {
    this.#attempts = this.#attempts.filter(({ event }) => event.seq > seq);
  }

  /** Applies the next one, or the next few if their reaction can take them together. */
  async advance(scope: WriteScope): Promise<void> {
    const { together, burst } = this.#nextBurst();
    if (!together || burst.length < 2) return this.#attempts.shift()?.run(scope, 0);

    const { status } = await scope.attempt(async (inner) => {
      const turns = burst.map(({ event, span }) => ({
        event,
        open: <Tables extends TableSet>() => openTransaction<Tables>(inner, span, new Date(event.at)),
      }));
      if (!(await together.run(turns))) throw new Error('These events must go one by one.');
      for (const { span } of burst) inner.spans.push(span.end());
    });
    if (status === 'fulfilled') this.#attempts.splice(0, burst.length);
    else this.#singlyThrough = burst.at(-1)?.event.seq ?? 0;
  }

  #nextBurst() {
    const first = this.#attempts[0]?.event;
    const { together } = this.#reactions.find((reaction) => reaction.together?.on === first?.name) ?? {};
    if (!first || !together || first.seq <= this.#singlyThrough) return { burst: [] };
    const most = this.#attempts.slice(0, MOST_TOGETHER);
    const end = most.findIndex(
      ({ event }) => event.name !== first.name || event.projectId !== first.projectId,
    );
    return { together, burst: end === -1 ? most : most.slice(0, end) };
  }
}
