import type { ReviewDecision } from '@tutti/events';
import { get } from '../../../api/http.ts';
import { callTool } from '../../../api/index.ts';
import { type Toast, toast } from '../../../ui/messages/toast.tsx';
import { STATE_NAMES } from '../state.tsx';

/** Takes a run's review back, with all that it did. It says what had to stay. */
export async function reopenReview(runId: string): Promise<void> {
  const [review] = (
    await get('/api/events', { pattern: 'agent:run-reviewed', about: runId, latest: true, limit: 1 })
  ).events;
  if (!review || review.undoes) throw new Error(`${runId} has no review to undo.`);
  const { conflicts, reverted } = await callTool('workspace', 'revert', { traceIds: [review.traceId] });
  const [left] = conflicts;
  if (!left) return toast(`Undid the review of ${runId}`);
  throw new Error(
    `${reverted.length > 0 ? 'Only a part was undone.' : 'Nothing was undone.'} ${left.reason}`,
  );
}

export function reviewed(runId: string, decision: ReviewDecision): Toast {
  return { message: `${STATE_NAMES[decision]}: ${runId}`, undo: () => reopenReview(runId) };
}
