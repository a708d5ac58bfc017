import { Worker } from 'node:worker_threads';
import { Slots } from '@tutti/core';
import { decimalsOf } from '@tutti/team';
import type { Printing, Statement } from './wording.ts';

const slots = new Slots(1);

/** Laying out text takes seconds, so each PDF gets a thread, which takes its fonts' memory along as it ends. */
export function printStatement(statement: Statement, callerId: string): Promise<Buffer> {
  const workerData: Printing = { statement, decimals: decimalsOf(statement.currency) };
  return slots.run(
    callerId,
    () =>
      new Promise((resolve, reject) => {
        new Worker(new URL('pdf-thread.js', import.meta.url), { workerData })
          .once('message', (file: Uint8Array) => resolve(Buffer.from(file)))
          .once('error', reject)
          .once('exit', () => reject(new Error('The thread ended without a PDF.')));
      }),
  );
}
