import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

export const Period = z.enum(['week', 'month', 'year', 'all']);
export type Period = z.infer<typeof Period>;

export const timeSearch = z.object({
  /** Set for the totals over that period. Without it, the page shows the week grid. */
  totals: Period.optional().catch(undefined),
  view: z.enum(['approvals', 'capacity']).optional().catch(undefined),
  /** Any day of the period on show. */
  date: z.iso.date().optional().catch(undefined),
  person: textParam,
  /** Without it, the page and its export hold only the selected project. */
  projects: z.literal('all').optional().catch(undefined),
});
