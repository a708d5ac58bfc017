import { defineUndo, needsNoUndo } from '@tutti/core';
import type { Tx } from './context.ts';
import { asksForApproval, cancelled, hasEnded, lapsed } from './run.ts';
import { moveRun, readRun } from './runs.ts';

/** What its steps did lies in the same trace, and is taken back by their servers. */
const start = defineUndo({
  name: 'undo-workflow-run',
  on: ['workflow:triggered'],
  thing: ({ payload }) => payload.runId,
  describe: ({ payload }) => `started ${payload.runId} of the workflow "${payload.name}"`,
  async run({ payload }, tx: Tx) {
    const run = await readRun(tx.db, payload.runId);
    if (!run || hasEnded(run)) return 'nothing';
    const reason = 'Its start was taken back.';
    return moveRun(
      tx,
      run,
      asksForApproval(run) ? lapsed(run, tx.now, reason) : cancelled(run, tx.now, reason),
    );
  },
});

export const undo = [start, needsNoUndo(['workflow:step-changed', 'workflow:stopped'])];
