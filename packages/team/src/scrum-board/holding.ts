import { ToolError } from '@tutti/core';
import type { Tx } from './context.ts';
import { liveTasks, type Task } from './records/tasks.ts';

/** The run that holds a task after a change: the one that moved it to In progress, for as long as it stays there. */
export async function holderAfter(tx: Tx, before: Task | null, after: Task): Promise<string | null> {
  const { agent, run = null } = tx.actor;
  if (agent && before?.runId && before.runId !== run && isMoved(before, after)) {
    throw new ToolError('conflict', `${before.id} is held by ${before.runId}, another agent's run.`, {
      advice: 'Comment on it, or claim another.',
    });
  }
  if (after.status !== 'in_progress' || after.deleted) return null;
  if (before?.status === 'in_progress') return before.runId;
  if (run) await checkHoldsNone(tx, run);
  return run;
}

const isMoved = (before: Task, after: Task) =>
  (['status', 'deleted', 'assignee', 'sprintId', 'storyId'] as const).some(
    (field) => before[field] !== after[field],
  );

async function checkHoldsNone(tx: Tx, runId: string): Promise<void> {
  const held = await liveTasks(tx).select('id').where('runId', '=', runId).executeTakeFirst();
  if (!held) return;
  throw new ToolError('conflict', `You hold ${held.id}, and a run holds one task at a time.`, {
    advice: 'End it with finish-run, or move it with update-task-status.',
  });
}
