import { Worker } from 'node:worker_threads';
import { type Progress } from '@tutti/core';
import { adviceOnMissingModule, ToolError } from '@tutti/wording';
import { Confinement } from '../files/confinement.ts';
import {
  MEMORY_LIMIT_MB,
  type Order,
  OUT_OF_MEMORY_SIGNAL,
  type Report,
  type WorkerFunction,
} from './protocol.ts';

const PROGRESS_MS = 100;

/** A thread of its own, since a function that spins or allocates in native code never yields this one. */
const WATCHDOG = `
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
    if (process.memoryUsage.rss() > ${MEMORY_LIMIT_MB} * 2 ** 20) process.kill(process.pid, '${OUT_OF_MEMORY_SIGNAL}');
  }, 200);`;

/** The worker's side: runs one function at a time, and loads each module when it is first needed. */
export function serveOrders(load: (module: string) => Promise<Record<string, WorkerFunction>>): void {
  new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
  const report = (message: Report) => void process.send?.(message);

  async function run({ module, name, input, host }: Order): Promise<Report> {
    const { [name]: work } = await load(module).catch((error: unknown) => {
      const advice = adviceOnMissingModule(error);
      throw advice ? new ToolError('unavailable', advice) : error;
    });
    if (!work) throw new Error(`The worker has no function ${module}/${name}.`);

    let reportedAt = -PROGRESS_MS;
    const progress = (update: Progress) => {
      if (performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      report({ type: 'progress', progress: update });
    };
    report({ type: 'started' });
    // `WorkerFunctions.run` has checked the input against this very function's type.
    const result: unknown = await Reflect.apply(work, undefined, [
      input,
      { files: new Confinement(host), progress },
    ]);
    return { type: 'done', result };
  }

  process.on('message', (order: Order) => {
    run(order)
      .then(report)
      .catch((error: unknown) =>
        report(
          error instanceof ToolError
            ? { type: 'refused', code: error.code, message: error.message }
            : { type: 'failed', error },
        ),
      );
  });
}
