import { setTimeout as sleep } from 'node:timers/promises';
import { Pace, turnOf, type WriteScope } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { openTransaction } from '../context/transaction.ts';
import type { Staging, TableSet, Work } from '../declare/context.ts';
import type { Call } from '../dispatch/call.ts';
import { LEASE_MS, Lease } from '../loops/lease.ts';

const POLL_MS = 100;
const LEAST_ROWS = 50;

/** Holds the workspace's staging until the call has ended. So whatever is staged when it opens, a dead call has left. */
export async function openStaging<Tables extends TableSet>(call: Call): Promise<Staging<Tables>> {
  const { kernel, request, span, aroundCommit, atEnd } = call;
  const { store, clock } = kernel;
  const { signal, onProgress } = request;
  const turn = turnOf(span.caller.actor);

  const lease = new Lease(store, 'staging');
  while (!(await lease.take())) await sleep(POLL_MS, undefined, { signal });
  const renewal = setInterval(
    () => void store.write(({ db }) => lease.renew(db)).catch(() => {}),
    LEASE_MS / 4,
  );
  atEnd.push(() => {
    clearInterval(renewal);
    return lease.release();
  });

  // A process that was frozen for longer than its lease may have had its rows swept.
  async function whileHeld<Result>(
    { db }: WriteScope,
    work: () => Result | Promise<Result>,
  ): Promise<Result> {
    if (await lease.renew(db)) return work();
    throw new ToolError('interrupted', 'This was paused for too long, and nothing was saved. Try again.');
  }
  aroundCommit.push((scope, work) => {
    signal?.throwIfAborted();
    return whileHeld(scope, work);
  });

  const write = <Result>(work: Work<Tables, never, Result>) =>
    store.writeInBackground(async (scope) => {
      const result = await whileHeld(scope, () => work(openTransaction<Tables>(scope, span, clock())));
      if (scope.events.length > 0) throw new Error(`${span.name} published an event from its staging.`);
      return result;
    }, turn);

  return {
    write,
    reserve: (kind, count) => write((tx) => tx.nextId(kind, count)),
    async writeInSlices(items, work) {
      let progress = 0;
      const pace = new Pace(store.presence, turn, { least: LEAST_ROWS, most: Infinity });
      for await (const slice of pace.over(items)) {
        signal?.throwIfAborted();
        await write((tx) => work(tx, slice));
        progress += slice.length;
        onProgress?.({ progress, total: items.length });
      }
    },
    async sweep(work) {
      const sweep = async () => {
        const pace = new Pace(store.presence, turn, { least: LEAST_ROWS });
        while (await pace.slice((size) => write((tx) => work(tx, size))));
      };
      atEnd.push(sweep);
      await sweep();
    },
  };
}
