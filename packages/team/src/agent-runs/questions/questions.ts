import { idOf, Result, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import { readList } from '../keys.ts';
import type { Tables } from '../migrations.ts';
import { wait } from '../runs/lifecycle.ts';
import { about, addToTimeline, type Run } from '../runs/run.ts';

export const QuestionId = idOf('QUESTION');

/** Keeps an agent that loops from burying a person. */
const MOST_OPEN = 10;

export const CallOutcome = z.object({
  result: Result.optional(),
  error: z.string().optional().describe('Why the call was refused after all.'),
});

export const ShownQuestion = z.object({
  id: z.string(),
  runId: z.string(),
  agent: z.string(),
  projectId: z.string().nullable(),
  taskId: z.string().nullable(),
  userId: z.string().describe('Whom it is for.'),
  question: z.string(),
  options: z.array(z.string()),
  askedAt: z.string(),
  status: z.enum(['waiting', 'answered', 'withdrawn']),
  answer: z.string().nullable(),
  answeredBy: z.string().nullable(),
  answeredAt: z.string().nullable(),
  call: z
    .object({ server: z.string(), tool: z.string(), arguments: Result.nullable() })
    .nullable()
    .describe('For an approval: the call that waits. Only those who may decide see its arguments.'),
});

export function allQuestions(db: Db) {
  return db
    .selectFrom('agent_questions as questions')
    .innerJoin('agent_runs as runs', 'runs.id', 'questions.runId')
    .leftJoin('agent_approvals as approvals', 'approvals.questionId', 'questions.id')
    .selectAll('questions')
    .select(['runs.agent', 'runs.keyId', 'runs.projectId', 'runs.taskId'])
    .select(['server', 'tool', 'shownArgs', 'sealedArgs', 'outcome']);
}

export type Question = Awaited<ReturnType<ReturnType<typeof allQuestions>['executeTakeFirstOrThrow']>>;

export function showQuestion(question: Question, mayDecide: boolean): z.infer<typeof ShownQuestion> {
  const { server, tool, shownArgs } = question;
  const shown = mayDecide && shownArgs ? Result.parse(JSON.parse(shownArgs)) : null;
  return {
    ...question,
    options: readList(question.options),
    call: server && tool ? { server, tool, arguments: shown } : null,
  };
}

interface Asking {
  userId: string;
  question: string;
  options: readonly string[];
  isApproval: boolean;
}

/** A run that has finished can still be answered, but waits for nothing. */
export async function ask(
  tx: Tx,
  run: Run,
  { userId, question, options, isApproval }: Asking,
): Promise<string> {
  const open = await tx.db
    .selectFrom('agent_questions')
    .select('id')
    .where((eb) => eb.and({ runId: run.id, status: 'waiting' }))
    .execute();
  if (open.length >= MOST_OPEN) {
    throw new ToolError('conflict', `${run.id} has ${MOST_OPEN} questions open.`, {
      advice: 'Wait for their answers with wait-for-answer.',
    });
  }
  const row: Tables['agent_questions'] = {
    ...(await tx.nextId('QUESTION')),
    runId: run.id,
    userId,
    question,
    options: JSON.stringify(options),
    askedAt: tx.now.toISOString(),
    status: 'waiting',
    answer: null,
    answeredBy: null,
    answeredAt: null,
  };
  await tx.db.insertInto('agent_questions').values(row).execute();
  await addToTimeline(tx, run, 'asked', question);
  tx.publish('agent:question-asked', {
    ...about(run),
    questionId: row.id,
    askedOf: userId,
    question,
    isApproval,
  });
  if (run.status === 'working' || run.status === 'waiting') await wait(tx, run, 'answer');
  return row.id;
}
