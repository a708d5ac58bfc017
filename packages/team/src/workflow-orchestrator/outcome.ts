import { z } from 'zod';
import { continuesAfterFallback, stepAt } from './definition.ts';
import type { Run, StepRecord } from './run.ts';

export const Outcome = z
  .enum(['completed', 'stopped-by-condition', 'declined', 'lapsed', 'failed', 'cancelled', 'stopped'])
  .describe('How it ended. An approval that no one decided, in time or while it mattered, has lapsed.');
type Outcome = z.infer<typeof Outcome>;

export const Approval = z.object({
  step: z.string().describe('Its path.'),
  question: z.string().optional(),
  decision: z.enum(['approved', 'declined']),
  decidedBy: z.string(),
});

export function outcomeOf(run: Run): Outcome | undefined {
  const { status } = run;
  if (status === 'running' || status === 'waiting') return undefined;
  if (run.hasLapsed) return 'lapsed';
  if (status === 'cancelled' || status === 'stopped') return status;

  const decisive = decisiveStep(run);
  if (decisive?.status === 'not-met') return 'stopped-by-condition';
  if (decisive?.status === 'declined') return decisive.result ? 'declined' : 'lapsed';
  return status;
}

/** The last step or, if that completed a fallback that ends the run, the step that fell back. */
function decisiveStep({ steps, plan }: Run): StepRecord | undefined {
  const last = steps.at(-1);
  if (last?.status !== 'completed' && last?.status !== 'skipped') return last;
  const [main = ''] = last.path.split('.');
  const owner = stepAt(plan, main);
  return owner && continuesAfterFallback(owner) ? last : steps.find(({ path }) => path === main);
}

export function approvalsOf({ steps, plan }: Run): z.infer<typeof Approval>[] {
  return steps.flatMap((record) => {
    const { status, result } = record.decision ?? record;
    const decidedBy = result?.decidedBy;
    if (stepAt(plan, record.path)?.type !== 'approval' || typeof decidedBy !== 'string') return [];
    const decision = status === 'completed' ? 'approved' : 'declined';
    return { step: record.path, question: record.message, decision, decidedBy };
  });
}
