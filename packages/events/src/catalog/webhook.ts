import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

/** All of a webhook but its URL and its secret, which no event holds. */
export const WebhookState = z.object({
  name: z.string(),
  pattern: z.string(),
  format: z.enum(['standard', 'slack']),
  role: z.enum(['member', 'admin']),
  projects: z.array(z.string()).nullable(),
  enabled: z.boolean(),
});
export type WebhookState = z.infer<typeof WebhookState>;

const webhook = { webhookId: z.string(), name: z.string() };
const changed = { ...webhook, ...change(WebhookState) };
const forAdmins = { role: 'admin' } as const;

export const webhookEvents = {
  'webhook:created': defineEvent('A webhook was added.', changed, forAdmins),
  'webhook:updated': defineEvent('A webhook was edited, or turned on or off.', changed, forAdmins),
  'webhook:deleted': defineEvent('A webhook was deleted.', changed, forAdmins),
  'webhook:restored': defineEvent('A deleted webhook was restored.', changed, forAdmins),
  'webhook:failing': defineEvent(
    "A webhook's deliveries began to fail.",
    { ...webhook, error: z.string() },
    forAdmins,
  ),
  'webhook:recovered': defineEvent('A failing webhook delivered again.', webhook, forAdmins),
};
