import type { Envelope } from '@tutti/events';
import { sentenceFor } from '@tutti/events/sentences';
import { capitalised, formatDay, formatDuration, formatNumber } from '../../ui/format.ts';

/** A few words on what an event is about, from the fields that many events share. */
export function summaryOf(event: Envelope): string {
  const { payload, undoes } = event;
  const told = event.name.startsWith('agent:') && sentenceFor(event, (userId) => userId);
  if (told)
    return [undoes && 'Undo ·', capitalised(told.verb), told.thing.name, told.rest].filter(Boolean).join(' ');

  const parts = [
    undoes && 'Undo',
    'taskId' in payload && payload.taskId,
    'storyId' in payload && payload.storyId,
    'title' in payload && payload.title,
    'name' in payload && payload.name,
    'item' in payload && payload.item,
    'text' in payload && payload.text,
    'itemId' in payload && payload.itemId,
    'standupId' in payload && `${payload.userId} on ${formatDay(payload.date)}`,
    'activity' in payload && payload.activity,
    'project' in payload && payload.project,
    'category' in payload && payload.category,
    'eventName' in payload && `${payload.eventName} at ${payload.server}`,
    'newStatus' in payload && `${payload.previousStatus} → ${payload.newStatus}`.replaceAll('_', ' '),
    'minutes' in payload && formatDuration(payload.minutes),
    'percentUsed' in payload && `${formatNumber(payload.percentUsed, 0)}% spent`,
  ];
  return parts.filter(Boolean).join(' · ');
}
