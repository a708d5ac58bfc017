import type { PendingEvent } from '@tutti/core';
import { TaskState } from '@tutti/events';
import { z } from 'zod';

const Holder = TaskState.pick({ runId: true }).nullable();
const TaskChange = z.object({ taskId: z.string(), before: Holder, after: Holder });

/** The project in which a call has given a run a task. Only the claim itself tells which that is. */
export function projectClaimedIn(events: readonly PendingEvent[]): string | undefined {
  return events.find(({ name, payload }) => {
    const change = name.startsWith('scrum:task-') ? TaskChange.safeParse(payload).data : undefined;
    return change?.after?.runId && change.after.runId !== change.before?.runId;
  })?.projectId;
}
