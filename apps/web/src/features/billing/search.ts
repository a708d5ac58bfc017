import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

const day = z.iso.date().optional().catch(undefined);

export const billingSearch = z.object({
  /** The statement or credit note on show. */
  statement: textParam,
  /** The id of the client or project that a new statement is being prepared for. */
  bill: textParam,
  from: day,
  to: day,
  round: z.int().min(1).max(60).optional().catch(undefined),
  currency: textParam,
  withoutLate: z.boolean().optional().catch(undefined),
});
