import { z } from 'zod';
import { defineMembersEvent } from '../define-event.ts';

// A workflow's steps may hold a webhook's address or a key, so no event carries them.
const workflow = { workflowId: z.string(), name: z.string() };
const run = { ...workflow, runId: z.string(), projectId: z.string().optional() };

export const workflowEvents = {
  'workflow:created': defineMembersEvent('A workflow was created.', workflow),
  'workflow:updated': defineMembersEvent('A workflow was edited, or turned on or off.', workflow),
  'workflow:deleted': defineMembersEvent('A workflow was deleted.', workflow),
  'workflow:restored': defineMembersEvent('A deleted workflow was restored.', workflow),

  'workflow:triggered': defineMembersEvent('A workflow run began.', run),
  'workflow:step-changed': defineMembersEvent("A run's step began, ended, or was decided by a person.", {
    ...run,
    step: z.string().optional(),
    status: z.string().optional(),
  }),
  'workflow:approval-requested': defineMembersEvent('A run waits for a person.', {
    ...run,
    approver: z.string().optional(),
  }),
  'workflow:completed': defineMembersEvent('A workflow run finished.', run),
  'workflow:failed': defineMembersEvent('A workflow run failed.', run),
  'workflow:cancelled': defineMembersEvent('A workflow run was cancelled.', run),
  'workflow:stopped': defineMembersEvent('A workflow was stopped because it ran in a loop, or too often.', {
    ...run,
    reason: z.string(),
  }),
};
