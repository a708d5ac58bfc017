import { availableParallelism } from 'node:os';
import { NOBODY, Slots, type ToolContext, turnOf } from '@tutti/core';
import { ToolError } from '@tutti/wording';
import { z } from 'zod';
import type { Order, WorkerFunction } from './protocol.ts';
import { type Supervision, WorkerProcess } from './worker-process.ts';

/** At least two, so that one long function never holds up all the others. */
const WORKERS = Math.min(Math.max(availableParallelism() - 1, 2), 4);
const MOST_WAITING = 100;
const IDLE_MS = 30_000;

export type WorkLimits = Partial<Pick<Supervision, 'limitMs' | 'whenLate'>>;

/** Runs functions in worker processes, which start when needed and end when idle. Callers take turns. */
export class WorkerPool {
  readonly #entry: URL;
  readonly #turns = new Slots(WORKERS);
  readonly #idle = new Map<WorkerProcess, NodeJS.Timeout>();

  /** `entry` is a module that calls `serveOrders`. */
  constructor(entry: URL) {
    this.#entry = entry;
  }

  /** A typed way to a module's functions that loads none of its code here: `functionsOf<typeof import('./in-worker.ts')>(name)`. */
  functionsOf<WorkerFunctions extends Record<keyof WorkerFunctions, WorkerFunction>>(module: string) {
    return async <Name extends keyof WorkerFunctions & string>(
      {
        host: { roots, onlyLinkedRoots, privatePaths, allowExec },
        signal,
        progress,
        caller,
      }: Pick<ToolContext, 'host' | 'signal' | 'progress'> & Partial<Pick<ToolContext, 'caller'>>,
      name: Name,
      input: Parameters<WorkerFunctions[Name]>[0],
      { limitMs = 60_000, whenLate = 'Give it less at once.' }: WorkLimits = {},
    ) => {
      const result = await this.#run(
        caller ? turnOf(caller.actor) : NOBODY,
        { module, name, input, host: { roots, onlyLinkedRoots, privatePaths, allowExec } },
        { signal, progress, limitMs, whenLate },
      );
      // It is what that very function returned, in the other process.
      return z.custom<Awaited<ReturnType<WorkerFunctions[Name]>>>().parse(result);
    };
  }

  async #run(caller: string, order: Order, supervision: Supervision): Promise<unknown> {
    if (this.#turns.waitingOf(caller) >= MOST_WAITING) {
      throw new ToolError(
        'unavailable',
        `${MOST_WAITING} of your analyses are waiting already. Try again in a moment.`,
      );
    }
    return this.#turns.run(caller, async () => {
      if (supervision.signal.aborted) throw new ToolError('cancelled', 'Cancelled.');
      const worker = this.#take();
      try {
        return await worker.run(order, supervision);
      } finally {
        this.#rest(worker);
      }
    });
  }

  /** The one that worked last, since it most likely has the function's code loaded. */
  #take(): WorkerProcess {
    const worker =
      [...this.#idle.keys()].findLast(({ isAlive }) => isAlive) ?? new WorkerProcess(this.#entry);
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    return worker;
  }

  #rest(worker: WorkerProcess): void {
    const retire = () => {
      this.#idle.delete(worker);
      worker.stop();
    };
    if (worker.isAlive) this.#idle.set(worker, setTimeout(retire, IDLE_MS).unref());
  }
}
