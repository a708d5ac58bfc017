import { z } from 'zod';
import { continuesAfterFallback, Step, stepAt, titleOf } from './definition.ts';

// A run's state, and the rules by which it moves. Nothing here touches the database or calls a tool.

const Fields = z.record(z.string(), z.unknown());

const Ending = z.object({
  status: z.enum(['completed', 'skipped', 'failed', 'not-met', 'declined']),
  result: Fields.optional(),
  error: z.string().optional(),
});
export type Ending = z.infer<typeof Ending>;

export const StepRecord = z.object({
  path: z.string().describe('"2" is the third step, and "2.0" the first of its fallback.'),
  title: z.string(),
  status: z.enum([
    'running',
    'retrying',
    'awaiting-approval',
    'outcome-unknown',
    'completed',
    'failed',
    'not-met',
    'declined',
    'skipped',
    'cancelled',
  ]),
  attempts: z.int(),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  /** Whether its tool may be called again when no one knows what became of the first call. */
  isSafeToRepeat: z.boolean().optional(),
  /** How a person has ended it, until the engine acts on that. */
  decision: Ending.optional(),
  arguments: Fields.optional(),
  message: z.string().optional().describe('What the person is asked.'),
  result: Fields.optional(),
  error: z.string().optional(),
});
export type StepRecord = z.infer<typeof StepRecord>;

export const RunStatus = z.enum(['running', 'waiting', 'completed', 'failed', 'cancelled', 'stopped']);

export const Run = z.object({
  id: z.string(),
  number: z.int(),
  workflowId: z.string(),
  name: z.string(),
  author: z.string(),
  keyId: z.string().nullable(),
  /** Who may decide, while it waits. */
  approver: z.string().nullable(),
  status: RunStatus,
  trigger: z.enum(['event', 'schedule', 'hand']),
  event: Fields.optional(),
  payload: Fields,
  projectId: z.string().optional(),
  date: z.string(),
  /** The steps as they were when it began. Editing a workflow does not change its runs. */
  plan: z.array(Step),
  /** The step that is next or under way. Null once it has ended. */
  at: z.string().nullable(),
  steps: z.array(StepRecord),
  error: z.string().optional(),
  /** Whether it was cancelled because its question had lost its point. */
  hasLapsed: z.boolean().optional(),
  dueAt: z.string().nullable(),
  traceId: z.string(),
  /** The span that began it, and the event that was being reacted to. */
  spanId: z.string(),
  causeId: z.string().nullable(),
  depth: z.int(),
  sinceSeq: z.int(),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  version: z.int(),
});
export type Run = z.infer<typeof Run>;

export const hasEnded = ({ status }: Run) => status !== 'running' && status !== 'waiting';

export function currentRecord({ at, steps }: Run): StepRecord | undefined {
  return steps.find(({ path }) => path === at);
}

export const asksForApproval = (run: Run) =>
  run.status === 'waiting' && currentRecord(run)?.status === 'awaiting-approval';

/** What placeholders and conditions see. A step that fell back has the result of its fallback's last step. */
export function dataOf({
  id,
  name,
  date,
  event,
  payload,
  plan,
  steps,
  at,
}: Pick<Run, 'id' | 'name' | 'date' | 'event' | 'payload' | 'plan' | 'steps' | 'at'>) {
  const recordsOf = (index: number) => steps.filter(({ path }) => path.split('.')[0] === String(index));
  const failed = steps.find(({ path }) => path === at?.split('.')[0]);
  return {
    event,
    payload,
    run: { id, date, workflow: name },
    steps: plan.map((_step, index) => ({ result: recordsOf(index).at(-1)?.result })),
    error: { message: failed?.error ?? '' },
  };
}

/** Changes the current step's record, and begins it if need be. */
export function withRecord(run: Run, now: Date, changes: Partial<StepRecord>): Run {
  const step = stepAt(run.plan, run.at ?? '');
  if (run.at === null || !step) throw new Error(`${run.id} has no step under way.`);
  const begun: StepRecord = {
    path: run.at,
    title: titleOf(step),
    status: 'running',
    attempts: 0,
    startedAt: now.toISOString(),
  };
  const others = run.steps.filter(({ path }) => path !== run.at);
  return { ...run, steps: [...others, { ...(currentRecord(run) ?? begun), ...changes }] };
}

/** Ends the current step, and moves on: to the next, into its fallback, or to the run's end. */
export function afterStep(before: Run, now: Date, ending: Ending): Run {
  const run = withRecord(before, now, {
    error: undefined,
    decision: undefined,
    ...ending,
    endedAt: now.toISOString(),
  });
  const [main = 0, inFallback] = (run.at ?? '').split('.').map(Number);
  const parent = run.plan[main];
  const goTo = (at: string): Run =>
    stepAt(run.plan, at)
      ? { ...run, at, status: 'running', approver: null, dueAt: now.toISOString() }
      : ended(run, now, 'completed');

  if (ending.status === 'completed' || ending.status === 'skipped') {
    if (inFallback === undefined) return goTo(`${main + 1}`);
    if (stepAt(run.plan, `${main}.${inFallback + 1}`)) return goTo(`${main}.${inFallback + 1}`);
    return parent && continuesAfterFallback(parent) ? goTo(`${main + 1}`) : ended(run, now, 'completed');
  }
  if (inFallback === undefined && parent?.fallback?.length) return goTo(`${main}.0`);
  if (ending.status === 'not-met') return ended(run, now, 'completed');
  const where = inFallback === undefined ? `steps[${main}]` : `steps[${main}].fallback[${inFallback}]`;
  return ended(run, now, 'failed', `${where} (${currentRecord(run)?.title}): ${ending.error}`);
}

export function ended(run: Run, now: Date, status: Run['status'], error?: string): Run {
  return { ...run, status, error, at: null, approver: null, dueAt: null, endedAt: now.toISOString() };
}

export function cancelled(run: Run, now: Date, reason?: string): Run {
  const halted = currentRecord(run)
    ? withRecord(run, now, { status: 'cancelled', endedAt: now.toISOString() })
    : run;
  return ended(halted, now, 'cancelled', reason);
}

/** No one declined, so no fallback runs. */
export function lapsed(run: Run, now: Date, reason: string): Run {
  return { ...cancelled(run, now, reason), hasLapsed: true };
}
