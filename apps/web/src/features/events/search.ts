import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

export const eventsSearch = z.object({
  pattern: textParam,
  trace: textParam,
  about: textParam,
  event: z.int().optional().catch(undefined),
});
