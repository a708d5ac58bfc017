import type { Db, Tx } from './context.ts';
import { asksForApproval, lapsed, type Run } from './run.ts';
import { moveRun, toRun, whyNotToAsk } from './runs.ts';

export const waitingRuns = (db: Db) => db.selectFrom('workflow_runs').where('status', '=', 'waiting');

/** Ends those of a workflow's or a trace's runs whose question has lost its point. */
export async function lapseApprovals(
  tx: Tx,
  of: Pick<Run, 'workflowId'> | Pick<Run, 'traceId'>,
): Promise<void> {
  const rows = await waitingRuns(tx.db)
    .select('body')
    .where((eb) => eb.and(of))
    .orderBy('number')
    .execute();
  for (const run of rows.map(toRun).filter(asksForApproval)) {
    const reason = await whyNotToAsk(tx, run);
    if (reason) await moveRun(tx, run, lapsed(run, tx.now, reason));
  }
}
