import { hash } from 'node:crypto';
import { defineJob, type GuardedCall, type JobContext, Result, ToolError, withoutSecrets } from '@tutti/core';
import { z } from 'zod';
import type { Guarding, Published, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { callPrint } from '../runs/finding.ts';
import { readRun } from '../runs/run.ts';
import { ask, CallOutcome } from './questions.ts';

export const DECISIONS = ['Approve', 'Decline'] as const;

/** For this long after an approved call was made, the same call is taken for a retry of it. */
const RETRY_WINDOW_MS = 5 * 60_000;

export function needsApproval(rules: readonly string[], { server, tool }: GuardedCall): boolean {
  return rules.includes(`${server}/${tool}`) || rules.includes(`${server}/*`);
}

/** Holds a call until a person approves it. Either Tutti then makes it, or the agent's own retry does: whichever is first. */
export async function untilApproved(call: GuardedCall, ctx: Guarding, keyId: string, runId: string) {
  const { server, tool, args, shownArgs, clues } = call;
  const fingerprint = hash('sha256', `${keyId} ${callPrint(`${server}/${tool}`, args)}`, 'base64url');
  const latest = (db: Tx['db']) =>
    db
      .selectFrom('agent_approvals')
      .innerJoin('agent_questions', 'id', 'questionId')
      .selectAll('agent_approvals')
      .where('fingerprint', '=', fingerprint)
      .orderBy('number', 'desc')
      .executeTakeFirst();

  const approval = await latest(ctx.db);
  if (approval?.state === 'approved') return { approved: approval.questionId };
  if (clues.approvalId) throw madeAlready(clues.approvalId);
  if (approval?.madeAt && ctx.now.getTime() - Date.parse(approval.madeAt) < RETRY_WINDOW_MS) {
    const { result } = CallOutcome.parse(JSON.parse(approval.outcome ?? '{}'));
    if (result) return { verdict: ctx.answer(result) };
    if (!approval.outcome) throw madeAlready(approval.questionId);
  }

  const verdict = ctx.hold(async (tx) => {
    const run = await readRun(tx.db, runId);
    const asked = await latest(tx.db);
    const isOpen = asked?.state === 'asked' || asked?.state === 'approved';
    const question = {
      userId: run.userId,
      question: `May ${run.agent} call ${tool}?`,
      options: DECISIONS,
      isApproval: true,
    };
    const questionId = isOpen ? asked.questionId : await ask(tx, run, question);
    if (!isOpen) {
      const sealedArgs = ctx.secrets.seal(JSON.stringify(args)).encrypted;
      const held = {
        questionId,
        keyId,
        fingerprint,
        server,
        tool,
        shownArgs: JSON.stringify(shownArgs),
        sealedArgs,
      };
      await tx.db
        .insertInto('agent_approvals')
        .values({ ...held, state: 'asked', madeAt: null, outcome: null })
        .execute();
    }
    return `${tool} needs a person's approval, and ${questionId} asks for it. Call wait-for-answer: if it is approved, Tutti makes the call for you.`;
  });
  return { verdict };
}

const madeAlready = (questionId: string) =>
  new ToolError('conflict', `This call was approved in ${questionId}, and has been made.`);

/** In the call's own transaction, so that one approval serves one call. */
export async function useApproval(tx: Tx, questionId: string): Promise<void> {
  const used = await tx.db
    .updateTable('agent_approvals')
    .set({ state: 'made', madeAt: tx.now.toISOString() })
    .where((eb) => eb.and({ questionId, state: 'approved' }))
    .returning('questionId')
    .executeTakeFirst();
  if (!used) throw madeAlready(questionId);
}

export const makeApprovedCall = defineJob({
  name: 'make-approved-call',
  input: z.strictObject({ questionId: z.string() }),
  timeoutMs: 10 * 60_000,
  async run({ questionId }, { db, suite, signal, write }: JobContext<Tables, Published>) {
    const held = await db
      .selectFrom('agent_approvals')
      .innerJoin('agent_questions', 'id', 'questionId')
      .selectAll('agent_approvals')
      .select('runId')
      .where('questionId', '=', questionId)
      .executeTakeFirstOrThrow();
    const { server, tool, keyId, runId } = held;

    async function make(): Promise<z.infer<typeof CallOutcome>> {
      const opened = held.sealedArgs && suite.secrets.open({ encrypted: held.sealedArgs });
      if (!opened)
        throw new ToolError('conflict', 'Its arguments were encrypted under a key that is not here.');
      const { userId, client } = await readRun(db, runId);
      const caller = await suite.access.current({
        actor: { id: userId, via: 'mcp', client: client ?? undefined, run: runId },
        keyId,
      });
      const args = Result.parse(JSON.parse(opened));
      const outcome = await suite.call({
        server,
        tool,
        args,
        caller,
        signal,
        idempotencyKey: questionId,
        clues: { approvalId: questionId },
      });
      if (!outcome.ok) throw outcome.error;
      const declared = await suite.catalogFor(caller).find(server, tool);
      return { result: withoutSecrets({ secrets: declared?.secrets ?? [] }, outcome.result) };
    }

    const outcome = await make().catch((error: unknown) => {
      if (!(error instanceof ToolError) || ['unavailable', 'cancelled'].includes(error.code)) throw error;
      return { error: error.message };
    });
    return write(async (tx) => {
      const approval = tx.db.updateTable('agent_approvals').where('questionId', '=', questionId);
      const isRefused =
        'error' in outcome &&
        (
          await approval
            .set({ state: 'dropped' })
            .where('state', '=', 'approved')
            .returning('questionId')
            .execute()
        ).length > 0;
      // If it was not refused and has no result, the agent's own retry came first.
      const known = isRefused || 'result' in outcome ? JSON.stringify(outcome) : null;
      await approval.set({ sealedArgs: null, outcome: known }).execute();
    });
  },
});
