import { defineTool, ToolError, text, UndoOutcome } from '@tutti/core';
import { ReviewDecision } from '@tutti/events';
import { z } from 'zod';
import type { Context, Db, Tx } from '../context.ts';
import { isInCharge } from '../keys.ts';
import { board, taskNow } from '../runs/finishing.ts';
import { abandonTask } from '../runs/lifecycle.ts';
import { setReview } from '../runs/review.ts';
import { type Run, readRun } from '../runs/run.ts';
import { findRunFor, RunId } from '../runs/showing.ts';

export const reviewRun = defineTool({
  name: 'review-run',
  description:
    'Judge a run that has ended or is stopped. accept moves its tasks to Done. send-back moves them to To do, with your note for the next run. take-back undoes all that the run changed, but for what others have built on. Its cost stays.',
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({
    runId: RunId,
    decision: ReviewDecision,
    note: text(4_000).default(''),
    dryRun: z.boolean().default(false).describe('For take-back: only say what it would do.'),
  }),
  output: UndoOutcome,
  async run({ runId, decision, note, dryRun }, ctx: Context) {
    const run = reviewable(await findRunFor(ctx.db, ctx.caller, runId));
    const record = async (tx: Tx) =>
      setReview(tx, reviewable(await readRun(tx.db, run.id)), { decision, note });
    const nothing = { reverted: [], conflicts: [], irreversible: [] };

    if (decision !== 'take-back') {
      if (dryRun) throw new ToolError('invalid_argument', 'dryRun: is for take-back alone.');
      await moveTasks(ctx, run, decision, note);
      return ctx.write((tx) => record(tx).then(() => nothing));
    }

    if (!isInCharge(ctx.caller, run))
      throw new ToolError('forbidden', `Only ${run.agent}'s person or an admin can take its work back.`);
    if (!dryRun) {
      ctx.afterwards(async (tx) => {
        await record(tx);
        // A colleague's edit may have kept the claim from being undone.
        await abandonTask(tx, run, `${run.id} was taken back.`);
      });
    }
    const changes = ctx.db
      .selectFrom('agent_changes')
      .select('traceId')
      .distinct()
      .where('runId', '=', run.id);
    const traceIds = (await changes.execute()).map(({ traceId }) => traceId);
    return traceIds.length > 0 ? ctx.revert(traceIds, { dryRun, run: run.id }) : nothing;
  },
});

function reviewable(run: Run): Run {
  if (run.decision)
    throw new ToolError(
      'conflict',
      `${run.id} has been reviewed already. Take that review back to change it.`,
    );
  if (run.status !== 'working' && run.status !== 'waiting') return run;
  throw new ToolError('conflict', `${run.id} is still at work. Stop it first.`);
}

/** These are calls of the reviewer's own, so that taking the review back undoes them. A task that has moved on is left there. */
async function moveTasks(
  ctx: Context,
  run: Run,
  decision: 'accept' | 'send-back',
  note: string,
): Promise<void> {
  const held = ctx.db.selectFrom('agent_run_tasks').selectAll().where('runId', '=', run.id);
  for (const { taskId, earlierAssignee } of await held.orderBy('at').execute()) {
    const task = await taskNow(ctx, taskId);
    if (!task) continue;
    // Of two reviewers at once, the later must move nothing.
    reviewable(await readRun(ctx.db, run.id));
    const once = (step: string) => ({
      taskId,
      idempotencyKey: `${run.id} ${run.reviewVersion} ${decision} ${step} ${taskId}`,
    });

    const isLast = taskId === run.taskId;
    const isHandedIn =
      task.status === 'in_review' || (decision === 'send-back' && isLast && task.status === 'done');
    const moves = task.runId === run.id || (isHandedIn && (await lastTaker(ctx.db, taskId)) === run.id);
    if (moves) {
      const assignee = task.assignee === run.userId ? await ifStillHere(ctx, earlierAssignee) : undefined;
      const place =
        decision === 'accept' ? ({ status: 'done' } as const) : ({ status: 'todo', assignee } as const);
      await ctx.ask(board.moveTask, { ...once('move'), ...place, expectedVersion: task.version });
    }
    if (note && (moves || isLast))
      await ctx.ask(board.addComment, { ...once('note'), text: `Review of ${run.id}: ${note}` });
  }
}

async function lastTaker(db: Db, taskId: string): Promise<string | undefined> {
  const taking = await db
    .selectFrom('agent_timeline')
    .select('runId')
    .where('runId', 'in', db.selectFrom('agent_run_tasks').select('runId').where('taskId', '=', taskId))
    .where((eb) => eb.and({ kind: 'took', text: taskId }))
    .orderBy('number', 'desc')
    .executeTakeFirst();
  return taking?.runId;
}

async function ifStillHere({ people }: Context, userId: string | null): Promise<string | null> {
  return (await people.list()).some(({ id, archived }) => id === userId && !archived) ? userId : null;
}
