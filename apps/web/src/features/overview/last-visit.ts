import { useDocumentVisibility, useThrottledValue } from '@mantine/hooks';
import type { Envelope } from '@tutti/events';
import { useEffect, useState } from 'react';
import { callTool, type ToolOutput, useIsRunning } from '../../api/index.ts';
import { formatCount, toastError } from '../../ui/index.ts';

const NOTE_EVERY_MS = 10_000;

/** Where the person's last visit ended. While they look at the page, Tutti is told how far they have seen. */
export function useLastVisit(head: number | undefined) {
  const [since, setSince] = useState<ToolOutput<'inbox', 'note-visit'>>();
  const [isOn, isInView] = [useIsRunning('inbox'), useDocumentVisibility() === 'visible'];
  const seen = useThrottledValue(head, NOTE_EVERY_MS);
  useEffect(() => {
    // The page is whole without it, and the next note makes up for one that fails.
    if (isOn && isInView && seen !== undefined) callTool('inbox', 'note-visit', {}).then(setSince, () => {});
  }, [isOn, isInView, seen]);
  const catchUp = () => void callTool('inbox', 'note-visit', { caughtUp: true }).then(setSince, toastError);
  return { since, catchUp };
}

/** What some events, newest first, come to: "2 tasks done", "5 comments". What was undone among them is left out. */
export function tallyOf(events: readonly Envelope[]): string[] {
  const [done, added, comments, runs] = [new Set(), new Set(), new Set(), new Set()];
  for (const event of events.toReversed()) {
    if (event.name === 'scrum:task-created') added.add(event.payload.taskId);
    if (event.name === 'scrum:task-updated')
      done[event.payload.newStatus === 'done' ? 'add' : 'delete'](event.payload.taskId);
    if (event.name === 'scrum:task-deleted')
      for (const tasks of [done, added]) tasks.delete(event.payload.taskId);
    if (event.name === 'scrum:comment-added') comments.add(event.payload.commentId);
    if (event.name === 'scrum:comment-deleted') comments.delete(event.payload.commentId);
    if (event.name === 'agent:run-finished' && event.payload.needsReview) runs.add(event.payload.runId);
  }
  return [
    done.size > 0 && `${formatCount(done.size, 'task')} done`,
    added.size > 0 && `${formatCount(added.size, 'task')} added`,
    comments.size > 0 && formatCount(comments.size, 'comment'),
    runs.size > 0 && `${formatCount(runs.size, 'run')} finished`,
  ].filter((part) => part !== false);
}
