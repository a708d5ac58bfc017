import { type Caller, seesProject, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Db } from './context.ts';
import { Approval, approvalsOf, Outcome, outcomeOf } from './outcome.ts';
import { currentRecord, Run, StepRecord } from './run.ts';
import { readRun } from './runs.ts';
import { isOwn } from './workflows.ts';

export const RunSummary = Run.pick({
  id: true,
  workflowId: true,
  name: true,
  author: true,
  approver: true,
  status: true,
  trigger: true,
  error: true,
  traceId: true,
  startedAt: true,
  endedAt: true,
}).extend({
  runId: z.string(),
  outcome: Outcome.optional(),
  approvals: z.array(Approval).describe('Who has approved or declined what.'),
  waitingFor: StepRecord.pick({
    path: true,
    title: true,
    status: true,
    message: true,
    error: true,
  }).optional(),
});

export const RunDetails = RunSummary.extend({
  ...Run.pick({ event: true, payload: true }).shape,
  steps: z
    .array(StepRecord.omit({ decision: true, isSafeToRepeat: true }))
    .describe('Those that have begun, in order.'),
  stepCount: z.int(),
});

/** An approver sees what they are asked. What the steps saw and did is for the author and admins. */
export function present(run: Run, caller: Caller) {
  const own = isOwn(caller, run);
  return {
    ...run,
    runId: run.id,
    outcome: outcomeOf(run),
    approvals: approvalsOf(run).filter(({ decidedBy }) => own || decidedBy === caller.actor.id),
    stepCount: run.plan.length,
    waitingFor: run.status === 'waiting' ? currentRecord(run) : undefined,
    ...(!own && { event: undefined, payload: {}, steps: [], error: undefined }),
  };
}

/** A question is put to a person, and not to their keys, which may have fewer rights. */
export function maySee(run: Run, caller: Caller): boolean {
  const isAsked = run.approver === caller.actor.id && caller.keyId === undefined;
  return seesProject(caller, run.projectId) && (isOwn(caller, run) || isAsked);
}

export async function findRun(db: Db, caller: Caller, runId: string): Promise<Run> {
  const run = await readRun(db, runId);
  if (run && maySee(run, caller)) return run;
  throw new ToolError('not_found', `runId: you have no run ${runId}.`, {
    advice: 'list-workflow-runs lists them.',
  });
}
