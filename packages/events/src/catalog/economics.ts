import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

export const BudgetPeriod = z.enum(['total', 'month', 'week']);
export const BudgetUnit = z.enum(['money', 'hours']);
export const BudgetBasis = z.enum(['cost', 'bill']);

/** How a project is budgeted and sold, from a day on. */
export const BudgetTerms = z.object({
  totalBudget: z.number().nullable(),
  period: BudgetPeriod.default('total'),
  unit: BudgetUnit.default('money'),
  basis: BudgetBasis.default('cost'),
  rollOver: z.boolean().default(false),
  fee: z.number().nullable().default(null),
  from: z.string().nullable().default(null),
});
export type BudgetTerms = z.infer<typeof BudgetTerms>;

export const BudgetState = BudgetTerms.extend({
  totalBudget: z.number(),
  earlier: z.array(BudgetTerms).default([]).describe('The terms of the periods before from, oldest first.'),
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
  billable: z.boolean().default(false),
  receipt: z.string().default('').describe('A link to its receipt, or where that is filed.'),
  taxPercent: z.number().nullable().default(null).describe("On a statement; null for the client's."),
});
export type CostState = z.infer<typeof CostState>;

export const ItemKind = z.enum(['time', 'expense', 'fee', 'usage']);
export type ItemKind = z.infer<typeof ItemKind>;

/** What has become of an item that is no longer unbilled. */
export const ItemStanding = z.enum(['billed', 'covered', 'billed-elsewhere', 'written-off']);
export type ItemStanding = z.infer<typeof ItemStanding>;
export const MarkKind = ItemStanding.extract(['billed-elsewhere', 'written-off']);

export const PaymentState = z.object({ amount: z.number(), date: z.string(), note: z.string() });

export const BillingDetails = z.object({
  name: z.string(),
  address: z.string(),
  taxId: z.string(),
  paymentDetails: z.string(),
  paymentDays: z.int(),
  statementPrefix: z.string(),
  creditNotePrefix: z.string(),
  firstNumber: z.int(),
});
export type BillingDetails = z.infer<typeof BillingDetails>;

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
const statement = {
  statementId: z.string(),
  number: z.string(),
  projectId: z.string().optional().describe('If it covers just one.'),
  client: z.string().nullable(),
  currency: z.string(),
};
const payment = { ...statement, paymentId: z.string(), ...change(PaymentState) };
const remark = {
  ...statement,
  clientId: z.string().nullable(),
  projectIds: z.array(z.string()),
  commentId: z.string(),
  ...change(z.object({ userId: z.string(), text: z.string(), shared: z.boolean(), fromClient: z.boolean() })),
};
const mark = { ...project, markId: z.string(), as: MarkKind, itemCount: z.int() };
const report = {
  reportId: z.string(),
  userId: z.string(),
  name: z.string(),
  ...change(z.object({ name: z.string(), definition: z.string().describe('JSON.') })),
};
const forAdmins = { role: 'admin' } as const;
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
    {
      ...alert,
      percentUsed: z.number(),
      remaining: z.number(),
      currency: z.string(),
      unit: BudgetUnit.default('money').describe('That of remaining.'),
      periodStart: z.string().nullable().default(null).describe('The first day of its month or week.'),
    },
    { adminFields: ['remaining'], wholeFields: ['percentUsed'] },
  ),
  'economics:statement-issued': defineEvent(
    'A statement was issued.',
    { ...statement, total: z.number(), dueDate: z.string() },
    forAdmins,
  ),
  'economics:credit-note-issued': defineEvent(
    'A credit note corrected a statement.',
    { ...statement, creditNoteId: z.string(), creditNote: z.string(), total: z.number() },
    forAdmins,
  ),
  'economics:payment-recorded': defineEvent('A payment of a statement was recorded.', payment, forAdmins),
  'economics:payment-deleted': defineEvent('A payment was deleted.', payment, forAdmins),
  'economics:comment-added': defineEvent('A statement got a comment, or got one back.', remark, forAdmins),
  'economics:comment-deleted': defineEvent('A comment on a statement was deleted.', remark, forAdmins),
  'economics:work-marked': defineEvent(
    'Work was marked as billed elsewhere, or written off.',
    {
      ...mark,
      itemIds: z.array(z.string()).optional().describe('Set where single items came back to a mark.'),
    },
    forAdmins,
  ),
  'economics:work-reopened': defineEvent(
    'Work that was marked became unbilled again.',
    { ...mark, reopeningId: z.string() },
    forAdmins,
  ),
  'economics:billing-details-set': defineEvent(
    'What statements say of their sender was changed.',
    change(BillingDetails),
    forAdmins,
  ),
  'economics:report-saved': defineEvent('A report was saved.', report, { personal: true }),
  'economics:report-deleted': defineEvent('A saved report was deleted.', report, { personal: true }),
  'economics:alert-acknowledged': defineEvent('A budget alert was acknowledged, or listed again.', {
    ...alert,
    ...change(z.object({ acknowledgedBy: z.string().nullable() })),
  }),
};
