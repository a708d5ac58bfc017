import { counted } from '@tutti/core';
import type { Project, TimeEntryState } from '@tutti/events';
import { z } from 'zod';
import { hoursOf } from '../budgets/terms.ts';

const Reason = z.enum([
  'draft',
  'unapproved',
  'earlier',
  'earlier-fee',
  'earlier-expense',
  'other-currency',
  'unconverted-usage',
  'unpriced-usage',
]);
export type Reason = z.infer<typeof Reason>;

export const LeftOut = z.object({
  reason: Reason,
  projectId: z.string(),
  count: z.int(),
  hours: z.number(),
  itemIds: z.array(z.string()).describe('The first few.'),
  description: z.string(),
});
export type LeftOut = z.infer<typeof LeftOut>;

/** The one place that keeps a billable entry off a statement. It stays unbilled, and is offered once the reason is gone. */
export function whyLeftOut({
  status,
  awaitsApproval,
}: Pick<TimeEntryState, 'status'> & { awaitsApproval: number }): Reason | undefined {
  if (status === 'draft') return 'draft';
  return awaitsApproval ? 'unapproved' : undefined;
}

const MOST_NAMED = 20;

const WORDS: Record<Reason, (count: number, hours: string, project: Project) => string> = {
  draft: (count, hours) => `${counted(count, 'draft')} of ${hours}, which no one has confirmed`,
  unapproved: (_, hours) => `${hours} of unapproved time`,
  earlier: (_, hours) => `${hours} of unbilled time from before this period`,
  'earlier-fee': (count) => `${counted(count, 'unbilled fee')} from before this period`,
  'earlier-expense': (count) => `${counted(count, 'unbilled expense')} from before this period`,
  'other-currency': (_count, _hours, { currency }) =>
    `everything, since it is in ${currency} and needs a statement of its own`,
  'unconverted-usage': () => "agents' usage that no dollar rate covers",
  'unpriced-usage': (count) => `${counted(count, 'request')} of agents to models with no price`,
};

/** Nothing if the count is 0. */
export function leftOut(
  project: Project,
  reason: Reason,
  {
    itemIds = [],
    count = itemIds.length,
    seconds = 0,
  }: { itemIds?: string[]; count?: number; seconds?: number },
): LeftOut[] {
  if (count === 0) return [];
  const hours = hoursOf(seconds);
  const description = `${project.name}: ${WORDS[reason](count, `${hours.toFixed(2)} h`, project)}.`;
  return [
    { reason, projectId: project.id, count, hours, itemIds: itemIds.slice(0, MOST_NAMED), description },
  ];
}
