import { z } from 'zod';
import { textParam } from '../../ui/search-params.ts';

export const inboxSearch = z.object({
  item: textParam,
  show: z.enum(['unread', 'snoozed']).optional().catch(undefined),
});
