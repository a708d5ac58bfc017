import type { ReviewDecision } from '@tutti/events';
import type { Tx } from '../context.ts';
import { withdrawQuestions } from './lifecycle.ts';
import { about, addToTimeline, changeRun, type Run } from './run.ts';

/** Null takes a review back. */
export async function setReview(
  tx: Tx,
  run: Run,
  after: { decision: ReviewDecision; note: string } | null,
): Promise<Run> {
  const version = run.reviewVersion + 1;
  const reviewed = await changeRun(tx, run, {
    decision: after?.decision ?? null,
    reviewNote: after?.note ?? '',
    reviewedBy: after && tx.actor.id,
    reviewVersion: version,
  });
  await withdrawQuestions(tx, run);
  await addToTimeline(tx, run, 'reviewed', after?.decision, tx.actor.id);
  const before = run.decision && { decision: run.decision, note: run.reviewNote };
  tx.publish('agent:run-reviewed', { ...about(run), version, before, after });
  return reviewed;
}
