import { z } from 'zod';

export const budgetSearch = z.object({
  /** A day of the month or week on show. */
  date: z.iso.date().optional().catch(undefined),
});
