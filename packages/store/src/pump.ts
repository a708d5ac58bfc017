import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 250;

/**
 * Runs a task whenever it is woken, one run at a time. Wakes during a run add up to one more run,
 * so none is lost. A run that fails is repeated until it passes, and reported only the first time.
 */
export class Pump {
  readonly #task: () => Promise<unknown>;
  readonly #onError: (error: unknown) => void;
  #running: Promise<void> | undefined;
  #woken = false;
  #stopped = false;

  constructor(task: () => Promise<unknown>, onError: (error: unknown) => void) {
    this.#task = task;
    this.#onError = onError;
  }

  readonly wake = (): void => {
    if (this.#stopped) return;
    this.#woken = true;
    this.#running ??= this.#run();
  };

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#running;
  }

  async #run(): Promise<void> {
    // Lets the rest of a burst of wakes arrive first.
    await Promise.resolve();
    let failing = false;
    while (this.#woken && !this.#stopped) {
      this.#woken = false;
      try {
        await this.#task();
        failing = false;
      } catch (error) {
        if (!failing) this.#onError(error);
        failing = true;
        this.#woken = true;
        await sleep(RETRY_MS);
      }
    }
    this.#running = undefined;
  }
}
