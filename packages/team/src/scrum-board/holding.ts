import { ToolError } from '@tutti/core';
import type { Tx } from './context.ts';
import { liveTasks, type Task } from './records/tasks.ts';

/**
 * The run that holds a task after a change: the one that moved it to In progress, for as long as it
 * stays there. A deleted task remembers it, for when it is restored.
 */
export async function holderAfter(tx: Tx, before: Task | null, after: Task): Promise<string | null> {
  if (before) checkMayMove(tx, before, after);
  if (after.status !== 'in_progress') return null;
  if (before?.status === 'in_progress') return before.runId;
  const { run = null } = tx.actor;
  if (run) await checkHoldsNone(tx, run);
  return run;
}

/** No call is in a run while agent-runs is off, and then no holder is live either. */
export function checkMayMove({ actor: { run } }: Tx, before: Task, after: Task): void {
  if (!run || !before.runId || before.runId === run || before.deleted || !isMoved(before, after)) return;
  throw new ToolError('conflict', `${before.id} is held by ${before.runId}, another agent's run.`, {
    advice: 'Comment on it, or claim another.',
  });
}

const isMoved = (before: Task, after: Task) =>
  (['status', 'deleted', 'assignee', 'agent', 'sprintId', 'storyId'] as const).some(
    (field) => before[field] !== after[field],
  );

async function checkHoldsNone(tx: Tx, runId: string): Promise<void> {
  await tx.lot?.write();
  const held = await liveTasks(tx).select('id').where('runId', '=', runId).executeTakeFirst();
  if (!held) return;
  throw new ToolError('conflict', `You hold ${held.id}, and a run holds one task at a time.`, {
    advice: 'End it with finish-run, or move it with update-task-status.',
  });
}
