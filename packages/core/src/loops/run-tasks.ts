import { setTimeout } from 'node:timers/promises';
import { systemContext } from '../context/system-context.ts';
import type { Log } from '../declare/log.ts';
import type { Suite } from '../suite.ts';
import { LEASE_MS, Lease } from './lease.ts';

const RENEWAL_MS = LEASE_MS / 2;
/** How often a process that stands by looks whether a lease has come free. */
const STANDBY_MS = 1_000;

type Work = (signal: AbortSignal) => Promise<void>;

/** Repeats the running servers' tasks, each under its lease, until it is disposed of. */
export function runTasks(suite: Suite, log: Log): AsyncDisposable {
  const stop = new AbortController();
  const running = suite.registry.running.flatMap((server) =>
    server.tasks.map(async (task) => {
      const everyMs = task.everyMs(suite.host);
      if (everyMs === undefined) return;
      const name = `${server.name}/${task.name}`;
      const report = (err: unknown) => log.warn({ err, task: name }, 'A task failed');

      const repeat: Work = async (signal) => {
        while (!signal.aborted) {
          await task.run(systemContext(suite, server, signal)).catch((err) => signal.aborted || report(err));
          await pause(everyMs, signal);
        }
      };
      await whileLeased(new Lease(suite.store, name), repeat, stop.signal, report);
    }),
  );
  return {
    async [Symbol.asyncDispose]() {
      stop.abort();
      await Promise.all(running);
    },
  };
}

/** Starts `work` whenever this process gains the lease, and aborts it when the lease is lost. */
async function whileLeased(lease: Lease, work: Work, stop: AbortSignal, report: (err: unknown) => void) {
  const holds = async () => !stop.aborted && (await lease.take().catch(report));
  for (; !stop.aborted; await pause(STANDBY_MS, stop)) {
    // While the database is away this fails each second, and others report that.
    if (!(await lease.take().catch(() => false))) continue;
    const term = new AbortController();
    const working = work(term.signal);
    do await pause(RENEWAL_MS, stop);
    while (await holds());
    term.abort();
    await working;
  }
  await lease.release().catch(report);
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal }).catch(() => {});
}
