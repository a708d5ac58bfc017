import { setTimeout as sleep } from 'node:timers/promises';
import { type Database, type Given, messageOf, NOBODY, Pace, Pump, prepared } from '@tutti/store';
import { shortened, ToolError } from '@tutti/wording';
import { Asking } from '../context/asking.ts';
import type { Kernel } from '../context/kernel.ts';
import { openTransaction } from '../context/transaction.ts';
import type { BulkWork } from '../declare/bulk-work.ts';
import type { TableSet } from '../declare/context.ts';
import { causeOf } from '../jobs/outbox.ts';
import { LEASE_MS, Lease } from '../loops/lease.ts';
import { backoffMs } from '../reactions/parking.ts';
import { type CoreTables, coreTables } from '../tables.ts';
import { OpenSpan } from '../trace/open-span.ts';

/** Commits that follow each other this closely share one look for new work. */
const GATHER_MS = 50;
const POLL_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;

type Row = CoreTables['bulk_work'];

/** The oldest of each server and project, but for any that is waiting to be tried again. */
const nextOfEach = prepared((db: Database, given: Given<{ now: number }>) => {
  const all = coreTables(db).selectFrom('bulk_work');
  const oldest = all
    .select(({ fn }) => fn.min('number').as('number'))
    .where('retryAt', '<=', given('now'))
    .groupBy(['server', 'projectId']);
  return all.selectAll().where('number', 'in', oldest).orderBy('number').compile();
});

/**
 * Takes bulk work through its slices. Every process has one, so a lone `tutti stdio` finishes what it
 * began, and any start takes up what a kill cut short. A lease keeps them from all trying at once.
 */
export class BulkRunner {
  readonly #kernel: Kernel;
  readonly #lease: Lease;
  readonly #pump: Pump;
  readonly #paces = new Map<BulkWork, Pace>();
  readonly #poll: NodeJS.Timeout;
  #leasedAt: number | undefined;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#lease = new Lease(kernel.store, 'bulk-work');
    this.#pump = new Pump(
      () => this.#round(),
      (err) => kernel.log.warn({ err }, 'Bulk work is waiting for the database'),
    );
    this.#poll = setInterval(this.#pump.wake, POLL_MS).unref();
    let gathering: NodeJS.Timeout | undefined;
    kernel.store.onCommit(() => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        this.#pump.wake();
      }, GATHER_MS).unref();
    });
    this.#pump.wake();
  }

  /** Waits until nothing is left that could run now, whichever process runs it. */
  async finish(patienceMs = Infinity): Promise<void> {
    const deadline = performance.now() + patienceMs;
    while ((await this.#due()).length > 0 && performance.now() < deadline) {
      this.#pump.wake();
      await sleep(GATHER_MS);
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.#poll);
    await this.#pump.stop();
    // If this fails, the lease runs out by itself.
    await this.#letGo().catch(() => {});
  }

  async #due(): Promise<{ row: Row; work: BulkWork }[]> {
    const { store, registry } = this.#kernel;
    return (await nextOfEach.all(store.db, { now: Date.now() })).flatMap((row) => {
      const server = registry.running.find(({ name }) => name === row.server);
      const work = server?.bulkWork.find(({ name }) => name === row.name);
      return work ? [{ row, work }] : [];
    });
  }

  async #round(): Promise<void> {
    const due = await this.#due();
    if (due.length === 0) return this.#letGo();
    if (Date.now() - (this.#leasedAt ?? 0) > LEASE_MS / 4) {
      this.#leasedAt = (await this.#lease.take()) ? Date.now() : undefined;
      if (this.#leasedAt === undefined) return;
    }
    for (const { row, work } of due) {
      const pace =
        this.#paces.get(work) ?? new Pace(this.#kernel.store.presence, NOBODY, { least: work.least });
      this.#paces.set(work, pace);
      await pace
        .slice((size) => this.#slice(row, work, size))
        .catch((error: unknown) => this.#putOff(row, error));
    }
    this.#pump.wake();
  }

  async #letGo(): Promise<void> {
    if (this.#leasedAt === undefined) return;
    this.#leasedAt = undefined;
    this.#paces.clear();
    await this.#lease.release();
  }

  async #slice({ number, server, name, state, ...row }: Row, work: BulkWork, size: number): Promise<void> {
    const { store, clock } = this.#kernel;
    const cause = causeOf(row);
    // The call that began it was authorised; what follows from it is the suite's own doing.
    const caller = { actor: cause.actor, role: 'admin', projects: null } as const;
    const span = new OpenSpan({ clock, kind: 'job', server, name, caller, parent: cause });
    span.projectId = cause.projectId;
    const { ask, read } = new Asking(this.#kernel, span, { onlyReads: true, background: true });
    const commit = await work.prepare(JSON.parse(state), { size, ask, read });

    await store.writeInBackground(async (scope) => {
      const db = coreTables(scope.db);
      // Another process may have got here first. This check is what makes a slice take effect once.
      const stored = await db
        .selectFrom('bulk_work')
        .select('state')
        .where('number', '=', number)
        .executeTakeFirst();
      if (stored?.state !== state) return;
      const open = <Tables extends TableSet>() => openTransaction<Tables>(scope, span, clock());
      const next = await commit(open);
      if (next === null) {
        await db.deleteFrom('bulk_work').where('number', '=', number).execute();
        await work.finish(open, row.projectId);
      } else {
        const progress = { state: JSON.stringify(next), failures: 0, error: null };
        await db.updateTable('bulk_work').set(progress).where('number', '=', number).execute();
      }
      if (next === null || scope.events.length > 0) scope.spans.push(span.end());
    }, 'bulk work');
  }

  async #putOff({ number, server, name, failures }: Row, err: unknown): Promise<void> {
    const { store, log } = this.#kernel;
    if (store.isFailure(err instanceof ToolError ? err.cause : err)) throw err;
    log.error({ err, server, name }, 'A slice of bulk work failed, and will be tried again');
    const failure = {
      failures: failures + 1,
      error: err instanceof ToolError ? shortened(messageOf(err), 500) : "Tutti's log has the cause.",
      retryAt: Date.now() + Math.min(backoffMs(failures + 1), LONGEST_WAIT_MS),
    };
    await store.write(({ db }) =>
      coreTables(db).updateTable('bulk_work').set(failure).where('number', '=', number).execute(),
    );
  }
}
