import { z } from 'zod';

export const settingsSearch = z.object({
  tab: z
    .enum(['projects', 'people', 'agents', 'servers', 'links', 'webhooks', 'account'])
    .optional()
    .catch(undefined),
});
