import { takenBackAmong, type WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { openTransaction } from '../context/transaction.ts';
import type { RevertReport, UndoItem } from '../declare/revert-report.ts';
import { AlreadyUndone, type Open, PartlyUndone } from '../declare/undo.ts';
import { attempt, compensate, type Known, type Parts, type Verdict } from './compensate.ts';
import { inLots } from './lots.ts';
import { objectionsTo } from './objections.ts';
import type { Reporter } from './report.ts';
import { type Change, MOST_EVENTS, type Selection } from './selection.ts';
import { versionsOf } from './versions.ts';

/** Runs `work` over all the items, in order: in one transaction, or in one for each slice. */
export type Through = <Item>(
  items: readonly Item[],
  work: (scope: WriteScope, slice: readonly Item[]) => Promise<void>,
) => Promise<void>;

const isDone = (verdict: Verdict | undefined) => verdict === 'reverted' || verdict instanceof PartlyUndone;

/** One taking back. It is given changes newest first, and ends the same however they are divided. */
export class Undoing {
  readonly #parts: Parts;
  readonly #traceIds: ReadonlySet<string>;
  readonly #through: Through;
  readonly #line: Reporter;
  readonly #lines: { seq: number; item: UndoItem }[] = [];
  readonly #irreversible: UndoItem[] = [];
  readonly #verdicts = new Map<number, Verdict>();
  /** Changes that stand again, since their undoing has just been taken back. */
  readonly #redone = new Set<number>();
  /** One change for each thing that must settle once all are done. */
  readonly #unsettled = new Map<string, Change>();
  #pass = newPass();

  constructor(parts: Parts, traceIds: ReadonlySet<string>, through: Through, line: Reporter) {
    this.#line = line;
    this.#parts = parts;
    this.#traceIds = traceIds;
    this.#through = through;
  }

  async takeBack({ changes, irreversible }: Selection): Promise<void> {
    for (const done of irreversible) this.#irreversible.push(this.#line.irreversible(done));
    await this.#through(changes, async (scope, slice) => {
      const open = this.#reader(scope);
      for (const change of slice)
        this.#lines.push({ seq: change.event.seq, item: await this.#line.change(change, open) });
      await this.#try(scope, slice);
    });
  }

  /**
   * One change may have to wait for an older one: carried-over work goes back only once its sprint
   * has reopened. So what was refused is tried again, for as long as a pass gets anywhere.
   */
  async finish(): Promise<void> {
    while (this.#pass.refused.length < this.#pass.tried) {
      const { refused } = this.#pass;
      this.#pass = newPass();
      await this.#through(refused, (scope, slice) => this.#try(scope, slice));
    }
    if (![...this.#verdicts.values()].some(isDone)) return;
    await this.#through([...this.#unsettled.values()], (scope, slice) =>
      inLots(slice, this.#reader(scope), (change, lot) =>
        attempt(scope, this.#parts, change, lot, (_, open) => change.compensation.settle(open)),
      ),
    );
  }

  report(): Omit<RevertReport, 'dryRun'> {
    const done = this.#lines.filter(({ seq }) => isDone(this.#verdicts.get(seq)));
    return {
      reverted: done.slice(0, MOST_EVENTS).map(({ item }) => item),
      conflicts: this.#lines.flatMap(({ seq, item }) => {
        const verdict = this.#verdicts.get(seq);
        if (verdict instanceof PartlyUndone) return verdict.left.map((left) => ({ ...item, ...left }));
        return verdict instanceof ToolError ? { ...item, reason: verdict.reason } : [];
      }),
      irreversible: this.#irreversible,
    };
  }

  async #try(scope: WriteScope, changes: readonly Change[]): Promise<void> {
    const { registry, span } = this.#parts;
    const known: Known = {
      askEveryone: await objectionsTo(scope.db, registry, span.caller, changes, this.#traceIds),
      versions: await versionsOf(scope.db, changes),
      openProjects: new Set(),
    };
    const takenBack = await takenBackAmong(
      scope.db,
      changes.map(({ event }) => event.seq),
    );
    await inLots(changes, this.#reader(scope), async (change, lot) => {
      const { seq } = change.event;
      const { thing } = change.compensation;
      const verdict =
        takenBack.has(seq) && !this.#redone.has(seq)
          ? new AlreadyUndone(thing)
          : (this.#pass.held.get(thing) ?? (await compensate(scope, this.#parts, change, known, lot)));
      this.#note(change, verdict);
    });
    await known.versions.write(scope.db);
  }

  #note(change: Change, verdict: Verdict): void {
    const { event, compensation } = change;
    this.#pass.tried++;
    this.#verdicts.set(event.seq, verdict);
    if (verdict === 'reverted' && event.undoes) this.#redone.add(event.undoes.seq);
    // An undoing that was cut short has not settled what it took back, and its repeat must.
    if ((isDone(verdict) || verdict instanceof AlreadyUndone) && compensation.settles !== undefined)
      this.#unsettled.set(compensation.settles, change);
    if (!(verdict instanceof ToolError) || verdict instanceof AlreadyUndone) return;
    // While a newer change to a thing stands, its older ones do too.
    this.#pass.held.set(compensation.thing, verdict);
    this.#pass.refused.push(change);
  }

  #reader(scope: WriteScope): Open {
    return () => openTransaction(scope, this.#parts.span, this.#parts.clock());
  }
}

const newPass = () => ({ tried: 0, refused: new Array<Change>(), held: new Map<string, ToolError>() });
