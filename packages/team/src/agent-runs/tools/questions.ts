import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Caller,
  defineTool,
  keyOf,
  Label,
  NextCursor,
  pageOf,
  paging,
  readCursor,
  seesProject,
  ToolError,
  text,
  UserId,
} from '@tutti/core';
import { z } from 'zod';
import type { Context, Db } from '../context.ts';
import { enforceLimits } from '../cost/limits.ts';
import { agentCalling, isInCharge } from '../keys.ts';
import { DECISIONS, makeApprovedCall } from '../questions/approvals.ts';
import {
  allQuestions,
  ask,
  CallOutcome,
  type Question,
  QuestionId,
  ShownQuestion,
  showQuestion,
} from '../questions/questions.ts';
import { resume } from '../runs/lifecycle.ts';
import { about, addToTimeline, callersRun, readRun } from '../runs/run.ts';
import { runsSeenBy } from '../runs/showing.ts';

const POLL_MS = 100;

export const askPerson = defineTool({
  name: 'ask-person',
  description: 'Ask a person when you cannot go on without their decision. Then call wait-for-answer.',
  audience: 'agent',
  effect: 'adds',
  input: z.strictObject({
    question: text(4_000).min(1),
    options: z.array(Label).max(10).default([]).describe('Answers to offer. They may also write their own.'),
    userId: UserId.optional().describe("By default your key's person."),
  }),
  output: z.object({ id: z.string() }),
  async run({ question, options, userId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const run = await callersRun(tx.db, ctx.caller);
      const person = await tx.people.resolve(userId);
      const isOutsider = run.projectId !== null && person.projects?.includes(run.projectId) === false;
      if (person.role === 'viewer' || isOutsider)
        throw new ToolError(
          'invalid_argument',
          `userId: ${person.name} is no member of this project, and cannot answer.`,
        );
      return { id: await ask(tx, run, { userId: person.id, question, options, isApproval: false }) };
    });
  },
});

export const waitForAnswer = defineTool({
  name: 'wait-for-answer',
  description:
    'Wait until your question is answered. While it gives status "waiting", or Tutti cannot be reached, call it again.',
  audience: 'agent',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ questionId: QuestionId, timeoutSeconds: z.number().min(0).max(3_600).default(50) }),
  output: CallOutcome.extend({
    status: z.enum(['answered', 'waiting']),
    answer: z.string().nullable(),
    answeredBy: z.string().nullable(),
  }),
  async run({ questionId, timeoutSeconds }, ctx: Context) {
    const own = allQuestions(ctx.db)
      .where('questions.id', '=', questionId)
      .where('runs.keyId', '=', agentCalling(ctx.caller));
    const deadline = performance.now() + timeoutSeconds * 1_000;
    for (;;) {
      const question = await own.executeTakeFirst();
      if (!question) throw new ToolError('not_found', `questionId: you have asked no ${questionId}.`);
      if (question.status === 'withdrawn')
        throw new ToolError('conflict', `${questionId} was withdrawn when its run ended.`);
      const run = await readRun(ctx.db, question.runId);
      if (run.status === 'stopped' && question.status === 'waiting')
        throw new ToolError('forbidden', `${run.id} is stopped. ${run.stopReason}`);

      // An approved call's result follows in a moment.
      const isSettled = question.status === 'answered' && question.sealedArgs === null;
      if (isSettled || performance.now() >= deadline || ctx.isWindingDown()) {
        const status = question.status === 'answered' ? 'answered' : 'waiting';
        return { ...CallOutcome.parse(JSON.parse(question.outcome ?? '{}')), ...question, status } as const;
      }
      await sleep(POLL_MS, undefined, { signal: ctx.signal });
    }
  },
});

/** Whoever was asked sees a question, even if its run is not theirs to see. */
export function questionsSeenBy(db: Db, caller: Caller) {
  return allQuestions(db).where((eb) =>
    eb('questions.userId', '=', caller.actor.id).or(
      'questions.runId',
      'in',
      runsSeenBy(db, caller).select('id'),
    ),
  );
}

export const presentTo = (caller: Caller) => (question: Question) =>
  showQuestion(question, isInCharge(caller, question));

export const listQuestions = defineTool({
  name: 'list-questions',
  description:
    "List agents' questions and approvals, newest first. By default those that wait for an answer.",
  effect: 'reads',
  input: z.strictObject({
    status: ShownQuestion.shape.status.default('waiting'),
    userId: UserId.optional().describe('Only those that are put to this person.'),
    ...paging(),
  }),
  output: z.object({ questions: z.array(ShownQuestion), nextCursor: NextCursor }),
  async run({ status, userId, limit, cursor }, ctx: Context) {
    let query = questionsSeenBy(ctx.db, ctx.caller).where('questions.status', '=', status);
    if (userId) query = query.where('questions.userId', '=', (await ctx.people.get(userId)).id);
    const below = readCursor(cursor, z.int32());
    if (below !== undefined) query = query.where('questions.number', '<', below);
    const rows = await query
      .orderBy('questions.number', 'desc')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, ({ number }) => number);
    const visible = items.filter(({ projectId }) => seesProject(ctx.caller, projectId));
    return { questions: visible.map(presentTo(ctx.caller)), nextCursor };
  },
});

const DECIDED = new Map<string, (typeof DECISIONS)[number]>([
  ...['approve', 'approved', 'yes', 'allow'].map((word) => [word, 'Approve'] as const),
  ...['decline', 'declined', 'no', 'deny'].map((word) => [word, 'Decline'] as const),
]);

export const answerQuestion = defineTool({
  name: 'answer-question',
  description:
    "Answer an agent's question that is put to you, or as an admin any. An approval takes Approve or Decline.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ questionId: QuestionId, answer: text(4_000).min(1) }),
  output: ShownQuestion,
  async run({ questionId, answer: given }, ctx: Context) {
    return ctx.write(async (tx) => {
      const question = await questionsSeenBy(tx.db, ctx.caller)
        .where('questions.id', '=', questionId)
        .executeTakeFirst();
      if (!question || !seesProject(ctx.caller, question.projectId))
        throw new ToolError('not_found', `questionId: there is no ${questionId}.`);
      if (!isInCharge(ctx.caller, question))
        throw new ToolError(
          'forbidden',
          `${questionId} is put to someone else. Only they or an admin can answer it.`,
        );
      if (question.status !== 'waiting')
        throw new ToolError('conflict', `${questionId} is ${question.status} already.`);
      const answer = question.tool ? DECIDED.get(keyOf(given)) : given;
      if (!answer) throw new ToolError('invalid_argument', `answer: must be ${DECISIONS.join(' or ')}.`);

      const answered = {
        status: 'answered',
        answer,
        answeredBy: tx.actor.id,
        answeredAt: tx.now.toISOString(),
      } as const;
      await tx.db.updateTable('agent_questions').set(answered).where('id', '=', questionId).execute();
      if (question.tool) {
        const decided =
          answer === 'Approve'
            ? ({ state: 'approved' } as const)
            : ({ state: 'dropped', sealedArgs: null } as const);
        await tx.db
          .updateTable('agent_approvals')
          .set(decided)
          .where('questionId', '=', questionId)
          .execute();
        if (answer === 'Approve') await tx.enqueue(makeApprovedCall, { questionId });
      }

      const run = await readRun(tx.db, question.runId);
      await addToTimeline(tx, run, 'answered', answer, tx.actor.id);
      tx.publish('agent:question-answered', { ...about(run), questionId, answer });
      if (run.waitingOn === 'answer') await enforceLimits(tx, await resume(tx, run));
      return showQuestion({ ...question, ...answered }, true);
    });
  },
});
