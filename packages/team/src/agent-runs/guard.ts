import {
  defineGuard,
  type Given,
  type GuardedCall,
  type PendingEvent,
  prepared,
  ToolError,
} from '@tutti/core';
import { sql } from 'kysely';
import { z } from 'zod';
import { projectClaimedIn } from '../shared/claims.ts';
import { type Db, type Guarding, NAME, type Tx } from './context.ts';
import { reasonNotToStart } from './cost/limits.ts';
import { agentCalling, readKey } from './keys.ts';
import type { Tables } from './migrations.ts';
import { needsApproval, untilApproved, useApproval } from './questions/approvals.ts';
import { QuestionId } from './questions/questions.ts';
import { attend, needsNoAttention, type Sign } from './runs/attending.ts';
import { callPrint, findRun } from './runs/finding.ts';
import { isOpen, type Run, readRun } from './runs/run.ts';

/** An outside server's tools may have any name. */
const isTool = ({ server, tool }: GuardedCall, ...names: string[]) => server === NAME && names.includes(tool);

/** Puts each call of an agent into a run, and holds it to that run's state and its key's rules. */
export const everyCallInARun = defineGuard({
  concerns: (call) => call.caller.actor.agent !== undefined && !isTool(call, 'record-usage'),
  async check(call, ctx: Guarding) {
    const { caller, server, tool, effect, origin } = call;
    const keyId = agentCalling(caller);
    if (isTool(call, 'note-hook')) return attributeHook(call, ctx, keyId);
    const { run, refusal } = await runOf(call, ctx, keyId);
    const changes = effect !== 'reads';
    if (!run && changes) throw new ToolError('forbidden', `${refusal} No new run can begin.`);
    if (run) ctx.attribute(run.id);
    if (run?.status === 'stopped' && changes && !isTool(call, 'finish-run', 'report-usage'))
      throw stopped(run);

    // What a tool asks of others on its way is part of that tool.
    const isOwnCall = origin === undefined || caller.actor.via === 'workflow';
    let approved: string | undefined;
    if (isOwnCall && server !== NAME && needsApproval((await readKey(ctx.db, keyId)).approvalFor, call)) {
      if (!run)
        throw new ToolError(
          'forbidden',
          `${tool} needs approval, and no run can begin to ask for it. ${refusal}`,
        );
      const decision = await untilApproved(call, ctx, keyId, run.id);
      if (decision.verdict) return decision.verdict;
      ({ approved } = decision);
    }

    // Keeping its own inbox is no work to review.
    const isChange = changes && server !== NAME && server !== 'inbox' && !call.isAnonymous;
    if (!run || (!isChange && !approved)) return undefined;
    return ctx.recheck(async (tx, events) => {
      if (approved) await useApproval(tx, approved);
      if (!isChange) return;
      await checkClaim(tx, run, events);
      await noteChange(tx, run, call, events);
    });
  },
});

async function runOf(
  call: GuardedCall,
  ctx: Guarding,
  agent: string,
): Promise<{ run?: Run | undefined; refusal?: string }> {
  const { caller, tool, args } = call;
  if (caller.actor.run) return { run: await readRun(ctx.db, caller.actor.run) };
  const clues = {
    ...call.clues,
    call: call.clues.connectionId && callPrint(tool, args),
    questionId: tool === 'wait-for-answer' ? QuestionId.parse(args.questionId) : undefined,
  };
  const found = await findRun(ctx.db, agent, clues, ctx.now);
  // A workflow outlives its agent. So its steps keep no run alive, and bring none back but their own.
  const isStep = caller.actor.via === 'workflow';
  if (isStep ? found.run && isOpen(found.run) : needsNoAttention(found, ctx.now)) return found;
  return ctx.commit((tx) =>
    attend(tx, { ...caller.actor, agent }, isStep ? { name: 'tutti/workflows' } : clues, signOf(call)),
  );
}

/** A hook attends to its run by itself, but what it asks of the board must be that run's doing. */
async function attributeHook(
  { args: { conversationId } }: GuardedCall,
  ctx: Guarding,
  keyId: string,
): Promise<undefined> {
  const clues = typeof conversationId === 'string' ? { conversationId: conversationId.trim() } : {};
  const { run } = await findRun(ctx.db, keyId, clues, ctx.now);
  if (run) ctx.attribute(run.id);
}

function signOf(call: GuardedCall): Sign {
  const { server, tool, effect, args } = call;
  if (isTool(call, 'report-usage')) return 'usage';
  if (effect === 'reads') return 'read';
  const isClaim = tool === 'claim-task' || (tool.includes('-task') && args.status === 'in_progress');
  return server === 'scrum-board' && isClaim ? 'claim' : 'write';
}

function stopped({ id, stopReason }: Run): ToolError {
  return new ToolError('forbidden', `${id} is stopped. ${stopReason}`, {
    advice: 'Leave a summary with finish-run, and end your work. Only a person can let it go on.',
  });
}

async function checkClaim(tx: Tx, run: Run, events: readonly PendingEvent[]): Promise<void> {
  const projectId = projectClaimedIn(events);
  const reason = projectId && (await reasonNotToStart(tx, { ...run, projectId }));
  if (reason) throw new ToolError('forbidden', `${reason} No task can be claimed.`);
}

const COLUMNS = ['runId', 'at', 'traceId', 'server', 'tool', 'about'] as const;

/** One statement, as every write of an agent's makes it. */
const addChangeUnlessStopped = prepared((db: Db, given: Given<Tables['agent_changes']>) =>
  db
    .insertInto('agent_changes')
    .columns(COLUMNS)
    .expression(
      sql`select ${sql.join(COLUMNS.map(given))} from agent_runs where id = ${given('runId')} and status != 'stopped'`,
    )
    .returning('runId')
    .compile(),
);

const Subject = z.object({
  taskId: z.string().nullish(),
  storyId: z.string().nullish(),
  sprintId: z.string().nullish(),
});

async function noteChange(
  tx: Tx,
  run: Run,
  { server, tool }: GuardedCall,
  events: readonly PendingEvent[],
): Promise<void> {
  const { taskId, storyId, sprintId } =
    Subject.safeParse(events.find(({ payload }) => 'taskId' in payload)?.payload ?? events[0]?.payload)
      .data ?? {};
  const change = {
    runId: run.id,
    at: tx.now.toISOString(),
    traceId: tx.traceId,
    server,
    tool,
    about: taskId ?? storyId ?? sprintId ?? null,
  };
  if (!(await addChangeUnlessStopped.first(tx.db, change))) throw stopped(await readRun(tx.db, run.id));
}
