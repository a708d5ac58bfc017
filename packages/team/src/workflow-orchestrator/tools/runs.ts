import {
  type Caller,
  defineTool,
  isFullAdmin,
  Label,
  NextCursor,
  Prose,
  pageOf,
  paging,
  readCursor,
  ToolError,
} from '@tutti/core';
import { z } from 'zod';
import type { Context, Tx } from '../context.ts';
import {
  asksForApproval,
  cancelled,
  currentRecord,
  type Ending,
  hasEnded,
  type Run,
  RunStatus,
  withRecord,
} from '../run.ts';
import { findRun, maySee, present, RunDetails, RunSummary } from '../run-views.ts';
import { beginRun, moveRun, RunId, toRun, whyNotToAsk } from '../runs.ts';
import { isOwn, ownWorkflow, WorkflowId } from '../workflows.ts';

async function move(tx: Tx, caller: Caller, before: Run, wanted: Run) {
  return present((await moveRun(tx, before, wanted)) ?? before, caller);
}

export const triggerWorkflow = defineTool({
  name: 'trigger-workflow',
  description:
    "Start a run by hand, with its author's rights, whatever its trigger's conditions. It answers at once; follow the run with get-workflow-run. Steps run only while tutti serve does.",
  effect: 'adds',
  input: z.strictObject({ workflowId: WorkflowId, payload: z.record(z.string(), z.unknown()).default({}) }),
  output: RunSummary,
  async run({ workflowId, payload }, ctx: Context) {
    if (JSON.stringify(payload).length > 200_000)
      throw new ToolError('too_large', 'payload: it may have 200 kB.');
    return ctx.write(async (tx) => {
      const workflow = await ownWorkflow(tx.db, ctx.caller, workflowId);
      if (!workflow.active)
        throw new ToolError('conflict', `${workflow.id} is off.`, {
          advice: 'Turn it on with toggle-workflow, or try it with dry-run-workflow.',
        });
      const run = await beginRun(tx, workflow, { trigger: 'hand', payload, causeId: null });
      if (run) return present(run, ctx.caller);
      throw new ToolError(
        'conflict',
        `${workflow.id} was stopped in this trace already, because it runs in a loop.`,
      );
    });
  },
});

export const getWorkflowRun = defineTool({
  name: 'get-workflow-run',
  description: "Show a run, with each step's arguments, result or error.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ runId: RunId }),
  output: RunDetails,
  run: async ({ runId }, ctx: Context) => present(await findRun(ctx.db, ctx.caller, runId), ctx.caller),
});

export const listWorkflowRuns = defineTool({
  name: 'list-workflow-runs',
  description:
    'List runs, newest first: those of your own workflows and those that wait for you, or for an admin all.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ workflowId: WorkflowId.optional(), status: RunStatus.optional(), ...paging(40) }),
  output: z.object({ runs: z.array(RunSummary), nextCursor: NextCursor }),
  async run({ workflowId, status, limit, cursor }, { db, caller }: Context) {
    const below = readCursor(cursor, z.int32());
    const me = caller.actor.id;
    let query = db.selectFrom('workflow_runs').select(['number', 'body']);
    if (!isFullAdmin(caller)) query = query.where((eb) => eb.or({ author: me, approver: me }));
    if (workflowId) query = query.where('workflowId', '=', workflowId);
    if (status) query = query.where('status', '=', status);
    if (below !== undefined) query = query.where('number', '<', below);
    const { items, nextCursor } = pageOf(
      await query
        .orderBy('number', 'desc')
        .limit(limit + 1)
        .execute(),
      limit,
      (row) => row.number,
    );
    return {
      runs: items
        .map(toRun)
        .filter((run) => maySee(run, caller))
        .map((run) => present(run, caller)),
      nextCursor,
    };
  },
});

export const decideWorkflowStep = defineTool({
  name: 'decide-workflow-step',
  description:
    'Answer a run that waits for a person: approve or decline an approval; retry, skip or fail a step whose outcome is unknown. It is refused over MCP, through an API key and from a workflow.',
  effect: 'changes',
  input: z.strictObject({
    runId: RunId,
    step: Label.optional().describe(
      "The path in the run's waitingFor. If another step waits by now, this is refused.",
    ),
    decision: z.enum(['approve', 'decline', 'retry', 'skip', 'fail']),
    note: Prose.default(''),
  }),
  output: RunSummary,
  async run({ runId, step, decision, note }, ctx: Context) {
    const { actor, keyId } = ctx.caller;
    if (keyId || actor.via === 'mcp' || actor.via === 'workflow') {
      throw new ToolError('forbidden', 'This waits for a person. They decide it on the Workflows page.');
    }
    return ctx.write(async (tx) => {
      const run = await findRun(tx.db, ctx.caller, runId);
      if (run.status !== 'waiting')
        throw new ToolError('conflict', `${run.id} is ${run.status}, and waits for no one.`, {
          reason: 'This has been decided already, or has lapsed.',
        });
      if (run.approver !== actor.id && !isFullAdmin(ctx.caller))
        throw new ToolError('forbidden', `${run.id} waits for ${run.approver}.`);
      if (step !== undefined && step !== run.at) {
        throw new ToolError('conflict', `step: ${run.id} waits at step ${run.at}, not at ${step}.`, {
          reason: `That has been decided already. The question now is: ${currentRecord(run)?.message}`,
        });
      }
      const isApproval = asksForApproval(run);
      // The reaction that ends such a run may be behind.
      const pointless = isApproval && (await whyNotToAsk(tx, run));
      if (pointless) throw new ToolError('conflict', `The approval of ${run.id} has lapsed. ${pointless}`);
      if (isApproval !== (decision === 'approve' || decision === 'decline')) {
        throw new ToolError(
          'invalid_argument',
          `decision: must be ${isApproval ? 'approve or decline' : 'retry, skip or fail'} for this step.`,
        );
      }

      const { name } = await tx.people.get();
      const result = { decidedBy: actor.id, note };
      const endings: Record<typeof decision, Ending | undefined> = {
        approve: { status: 'completed', result },
        decline: { status: 'declined', result, error: `${name} declined. ${note}`.trim() },
        skip: { status: 'skipped' },
        fail: { status: 'failed', error: `${name} marked it as failed. ${note}`.trim() },
        retry: undefined,
      };
      const decided = withRecord(
        run,
        tx.now,
        decision === 'retry' ? { status: 'retrying' } : { decision: endings[decision] },
      );
      return move(tx, ctx.caller, run, {
        ...decided,
        status: 'running',
        approver: null,
        dueAt: tx.now.toISOString(),
      });
    });
  },
});

export const cancelWorkflowRun = defineTool({
  name: 'cancel-workflow-run',
  description:
    'End a run. What its steps have done stays done, and a call that is under way may still finish.',
  effect: 'changes',
  input: z.strictObject({ runId: RunId }),
  output: RunSummary,
  async run({ runId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const run = await findRun(tx.db, ctx.caller, runId);
      if (!isOwn(ctx.caller, run))
        throw new ToolError('forbidden', `Only ${run.author} or an admin may cancel ${run.id}.`);
      if (hasEnded(run)) throw new ToolError('conflict', `${run.id} is ${run.status} already.`);
      return move(tx, ctx.caller, run, cancelled(run, tx.now));
    });
  },
});
