import type { PendingEvent } from '@tutti/core';
import { TaskState } from '@tutti/events';
import { z } from 'zod';

const State = TaskState.pick({ status: true }).nullable();
const TaskChange = z.object({ taskId: z.string(), before: State, after: State });

/** The project in which an agent's call has begun a task. Only the claim itself tells which that is. */
export function projectClaimedIn(events: readonly PendingEvent[]): string | undefined {
  return events.find(({ name, payload }) => {
    const change = name.startsWith('scrum:task-') ? TaskChange.safeParse(payload).data : undefined;
    return change?.after?.status === 'in_progress' && change.before?.status !== 'in_progress';
  })?.projectId;
}
