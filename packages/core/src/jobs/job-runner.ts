import { setMaxListeners } from 'node:events';
import { Pump } from '@tutti/store';
import type { Server } from '../declare/server.ts';
import { coreTables } from '../tables.ts';
import { attemptJob, type JobSuite } from './attempt.ts';

/** For each server, so that one whose receiver hangs holds up no other. */
const MOST_AT_ONCE = 8;
const POLL_MS = 1_000;
/** A commit may have enqueued a job. Those that follow it this closely share one look. */
const GATHER_MS = 50;

/** Runs the running servers' jobs as they come due. Any number of processes may do so at once. */
export class JobRunner implements AsyncDisposable {
  readonly #suite: JobSuite;
  readonly #servers: readonly Server[];
  readonly #inHand = new Map<string, { server: string; ended: Promise<void> }>();
  readonly #stop = new AbortController();
  readonly #pump: Pump;

  constructor(suite: JobSuite, servers: readonly Server[]) {
    this.#suite = suite;
    this.#servers = servers;
    this.#pump = new Pump(
      () => this.#takeUpDue(),
      (err) => suite.log.warn({ err }, 'Jobs are waiting for the database'),
    );
    setMaxListeners(0, this.#stop.signal);
  }

  /** From now on it needs no asking. */
  start(): this {
    const { wake } = this.#pump;
    let gathering: NodeJS.Timeout | undefined;
    const poll = setInterval(wake, POLL_MS).unref();
    const unwatch = this.#suite.store.onCommit(() => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        wake();
      }, GATHER_MS).unref();
    });
    this.#stop.signal.addEventListener('abort', () => {
      clearInterval(poll);
      unwatch();
    });
    wake();
    return this;
  }

  /** Runs what is due now to its end, and says whether anything was. */
  async runDue(): Promise<boolean> {
    const found = await this.#takeUpDue();
    await this.#idle();
    return found;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#pump.stop();
    this.#stop.abort();
    await this.#idle();
  }

  async #takeUpDue(): Promise<boolean> {
    const { store, clock, log } = this.#suite;
    const due = coreTables(store.db).selectFrom('jobs').where('dueAt', '<=', clock().toISOString());
    const waiting = await due.select('server').distinct().execute();
    const servers = this.#servers.filter(({ name }) => waiting.some(({ server }) => server === name));

    for (const server of servers) {
      const room =
        MOST_AT_ONCE - [...this.#inHand.values()].filter((job) => job.server === server.name).length;
      const rows = await due
        .selectAll()
        .where('server', '=', server.name)
        .orderBy('dueAt')
        .limit(room)
        .execute();
      for (const row of rows.filter(({ id }) => !this.#inHand.has(id))) {
        const ended = attemptJob(this.#suite, server, row, this.#stop.signal)
          // Its lease runs out, and it is taken up again.
          .catch((err: unknown) => log.warn({ err, job: row.name }, 'A job is waiting for the database'))
          .finally(() => this.#inHand.delete(row.id));
        this.#inHand.set(row.id, { server: server.name, ended });
      }
    }
    return servers.length > 0;
  }

  async #idle(): Promise<void> {
    await Promise.all([...this.#inHand.values()].map(({ ended }) => ended));
  }
}
