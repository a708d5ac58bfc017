import { z } from 'zod';

export const agentsSearch = z.object({
  /** Also the runs that had no task and changed nothing. */
  all: z.boolean().optional().catch(undefined),
});
