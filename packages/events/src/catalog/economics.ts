import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

export const BudgetState = z.object({
  totalBudget: z.number(),
  currency: z.string(),
  thresholds: z.array(z.number()),
  agentsMayOverspend: z.boolean().default(false),
});
export type BudgetState = z.infer<typeof BudgetState>;

export const RateKind = z.enum(['cost', 'bill', 'agent']);
export type RateKind = z.infer<typeof RateKind>;

export const RateState = z.object({
  hourlyRate: z.number(),
  currency: z.string(),
  kind: RateKind,
  userId: z.string().nullable().describe("Null for the project's rate."),
  from: z.string().nullable().describe('Its first day; null if it reaches back over all time.'),
});
export type RateState = z.infer<typeof RateState>;

export const CostState = z.object({
  category: z.string(),
  amount: z.number(),
  currency: z.string(),
  description: z.string(),
  date: z.string(),
});
export type CostState = z.infer<typeof CostState>;

const project = { projectId: z.string(), project: z.string() };
const rate = {
  ...project,
  rateId: z.string(),
  repricedEntries: z.int(),
  repricing: z
    .boolean()
    .optional()
    .describe('True if more are to be repriced. economics:repriced then tells how many in all.'),
  ...change(RateState),
};
const cost = { ...project, costId: z.string(), category: z.string(), ...change(CostState) };
const alert = { ...project, alertId: z.string(), threshold: z.number() };
const states = { adminFields: ['before', 'after'] } as const;

export const economicsEvents = {
  'economics:budget-set': defineEvent(
    "A project's budget was set, changed or removed.",
    { ...project, ...change(BudgetState) },
    states,
  ),

  'economics:rate-set': defineEvent('A rate was set.', rate, states),
  'economics:rate-updated': defineEvent('A rate was corrected.', rate, states),
  'economics:rate-deleted': defineEvent('A rate was deleted.', rate, states),
  'economics:rate-restored': defineEvent('A deleted rate was restored.', rate, states),

  'economics:dollar-rate-set': defineEvent(
    "What a dollar is worth in a project's currency was set or removed, from a day on.",
    {
      ...project,
      currency: z.string(),
      from: z.string().nullable().describe('Null for all time.'),
      ...change(z.object({ perDollar: z.number() })),
    },
    { role: 'admin' },
  ),

  'economics:cost-logged': defineEvent('A direct cost or a refund was logged.', cost, states),
  'economics:cost-edited': defineEvent('A direct cost was edited.', cost, states),
  'economics:cost-deleted': defineEvent('A direct cost was deleted.', cost, states),
  'economics:cost-restored': defineEvent('A deleted cost was restored.', cost, states),

  'economics:cost-updated': defineEvent(
    "A project's spend changed, whatever moved it.",
    {
      ...project,
      category: z.string(),
      amount: z.number().describe('By how much; negative when it fell.'),
      totalSpent: z.number(),
      currency: z.string(),
    },
    { adminFields: ['amount', 'totalSpent'] },
  ),
  'economics:repriced': defineEvent('A repricing that went on after its change of rate has finished.', {
    ...project,
    rateId: z.string(),
    repricedEntries: z.int(),
  }),

  'economics:sprint-costed': defineEvent(
    "A sprint's cost was noted as it closed.",
    { ...project, sprintId: z.string(), atClose: z.number(), currency: z.string() },
    { adminFields: ['atClose'] },
  ),

  'economics:budget-alert': defineEvent(
    "A project's spend reached one of its thresholds.",
    { ...alert, percentUsed: z.number(), remaining: z.number(), currency: z.string() },
    { adminFields: ['remaining'], wholeFields: ['percentUsed'] },
  ),
  'economics:alert-acknowledged': defineEvent('A budget alert was acknowledged, or listed again.', {
    ...alert,
    ...change(z.object({ acknowledgedBy: z.string().nullable() })),
  }),
};
