import { defineJob, type JobContext } from '@tutti/core';
import { type Published, settings } from '../context.ts';
import { readKey } from '../keys.ts';
import type { Tables } from '../migrations.ts';
import { abandonTask, endedWithIt, leaseCheck, lose } from './lifecycle.ts';
import { readRun } from './run.ts';

const MINUTE_MS = 60_000;
/** A client that sends no hooks or usage is heard from only when it calls. */
const SILENT_CLIENT_MS = 8 * 60 * MINUTE_MS;
/** Its person may be at lunch, or asleep. */
const PROMPT_PATIENCE_MS = 24 * 60 * MINUTE_MS;
/** Lets the agents that worked on while Tutti was down be heard first. */
const GRACE_MS = 30_000;

/** A sign of life only notes its time. This looks at that when the lease might have ended, and comes again if it has not. */
export const checkLease = defineJob({
  ...leaseCheck,
  async run({ runId }, { host, suite, write }: JobContext<Tables, Published>) {
    const leaseMs = settings.of(host).agents.leaseMinutes * MINUTE_MS;
    return write(async (tx) => {
      const run = await readRun(tx.db, runId);
      // A claim may have crossed its finish, or the board may have been off.
      const isLeftHolding = run.status === 'finished' && run.heldSince !== null;
      if (run.status !== 'working' && run.waitingOn !== 'prompt' && !isLeftHolding) return;
      const { hasReported } = await readKey(tx.db, run.keyId);
      const whileWorking = hasReported ? leaseMs : Math.max(leaseMs, SILENT_CLIENT_MS);
      const lasts = run.waitingOn ? PROMPT_PATIENCE_MS : whileWorking;
      const ends = Math.max(Date.parse(run.seenAt) + lasts, suite.startedAt.getTime() + GRACE_MS);
      if (ends <= tx.now.getTime())
        return isLeftHolding ? abandonTask(tx, run, endedWithIt(run)) : lose(tx, run, 'went silent');
      // The key's first hook or usage would shorten the lease.
      const at = new Date(hasReported ? ends : Math.min(ends, tx.now.getTime() + leaseMs));
      return tx.enqueue(leaseCheck, { runId }, { at, key: runId });
    });
  },
});
