import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { CompiledQuery } from 'kysely';

const IDLE_MS = 10_000;

type Reply = { page: Uint8Array; isLast: boolean } | { failure: { message: string; code?: string } };

/** SQLite's driver blocks its thread, so long reads get threads of their own. These start when needed and end when idle. */
export class ReaderThreads {
  readonly #file: string;
  readonly #all = new Set<Worker>();
  readonly #idle = new Map<Worker, NodeJS.Timeout>();

  constructor(file: string) {
    this.#file = file;
  }

  async read<Row>(
    { sql, parameters }: CompiledQuery<Row>,
    giveWay: (ranMs: number) => Promise<void>,
  ): Promise<Row[]> {
    const thread = this.#take();
    const pages: Uint8Array[] = [];
    try {
      await new Promise<void>((resolve, reject) => {
        thread.on('message', (reply: Reply) => {
          if ('failure' in reply) return reject(Object.assign(new Error(), reply.failure));
          pages.push(reply.page);
          if (reply.isLast) resolve();
        });
        thread.on('error', reject).on('exit', () => reject(new Error('The database was closed.')));
        thread.postMessage({ sql, parameters }, []);
      });
    } catch (error) {
      void this.#end(thread);
      throw error;
    }
    for (const event of ['message', 'error', 'exit']) thread.removeAllListeners(event);
    this.#idle.set(thread, setTimeout(() => void this.#end(thread), IDLE_MS).unref());

    const rows: Row[] = [];
    for (const page of pages) {
      const began = performance.now();
      // oxlint-disable-next-line typescript/no-unsafe-assignment -- a query's rows have the type that it declares
      const unpacked: Row[] = deserialize(page);
      rows.push(...unpacked);
      if (page !== pages.at(-1)) await giveWay(performance.now() - began);
    }
    return rows;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#all].map((thread) => this.#end(thread)));
  }

  #take(): Worker {
    const [
      thread = new Worker(new URL('reader-thread.js', import.meta.url), {
        workerData: this.#file,
        execArgv: [],
      }),
    ] = this.#idle.keys();
    this.#wake(thread);
    this.#all.add(thread);
    return thread;
  }

  #wake(thread: Worker): void {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
  }

  async #end(thread: Worker): Promise<void> {
    this.#wake(thread);
    this.#all.delete(thread);
    await thread.terminate();
  }
}
