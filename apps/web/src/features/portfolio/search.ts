import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

export const portfolioSearch = z.object({
  /** Whose part of each amount is on show: people, agents or expenses. Without it, the whole. */
  share: textParam,
  /** Any day of the week of people's hours. */
  date: z.iso.date().optional().catch(undefined),
  archived: z.boolean().optional().catch(undefined),
});
