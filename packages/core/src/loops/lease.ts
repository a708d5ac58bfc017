import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { codeOf, type Database, type Store } from '@tutti/store';
import { coreTables } from '../tables.ts';

/** How long the others wait for a holder that has died. */
export const LEASE_MS = 20_000;

/** The right of one process to do a thing that only one should. It lapses unless it is taken again. */
export class Lease {
  readonly #store: Store;
  readonly #identity: { name: string; holder: string };

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#identity = { name, holder: [hostname(), process.pid, randomUUID()].join(' ') };
  }

  /** Takes or renews it, unless another process holds it. Finding it held costs no write. */
  async take(now = Date.now()): Promise<boolean> {
    if (!(await this.#isOpen(this.#store.db, now))) return false;
    return this.#store.write(async ({ db }) => {
      if (!(await this.#isOpen(db, now))) return false;
      const claim = { ...this.#identity, until: now + LEASE_MS };
      await coreTables(db)
        .insertInto('leases')
        .values(claim)
        .onConflict((row) => row.column('name').doUpdateSet(claim))
        .execute();
      return true;
    });
  }

  /** Within a transaction. False if another process has taken it since. */
  async renew(db: Database, now = Date.now()): Promise<boolean> {
    const { numUpdatedRows } = await coreTables(db)
      .updateTable('leases')
      .set({ until: now + LEASE_MS })
      .where((eb) => eb.and(this.#identity))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  async #isOpen(db: Database, now: number): Promise<boolean> {
    const { name, holder } = this.#identity;
    const held = await coreTables(db)
      .selectFrom('leases')
      .selectAll()
      .where('name', '=', name)
      .executeTakeFirst();
    if (!held || held.holder === holder || held.until <= now) return true;
    // A holder on this machine that has been killed need not be waited for.
    const [host, pid] = held.holder.split(' ');
    return host === hostname() && hasEnded(Number(pid));
  }

  async release(): Promise<void> {
    await this.#store.write(({ db }) =>
      coreTables(db)
        .deleteFrom('leases')
        .where((eb) => eb.and(this.#identity))
        .execute(),
    );
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
