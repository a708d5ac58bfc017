import { eventsMatching, ToolError } from '@tutti/core';
import type { Envelope, EventName } from '@tutti/events';
import { messageOf } from '@tutti/store';
import { Cron } from 'croner';
import type { Definition } from './definition.ts';

const matched = new Map<string, EventName[]>();

/**
 * A workflow's own bookkeeping sets off only a pattern that asks for it by name, or every `*` would
 * loop. `workflow:stopped` sets off nothing, since it is how a loop ends.
 */
export function triggeringEvents(pattern: string): EventName[] {
  const names =
    matched.get(pattern) ??
    eventsMatching(pattern).filter(
      (name) =>
        name !== 'workflow:stopped' && (!name.startsWith('workflow:') || pattern.includes('workflow:')),
    );
  if (matched.size < 1_000) matched.set(pattern, names);
  return names;
}

/** What placeholders and conditions see of an event. */
export function triggerData({ name, seq, at, projectId, actor, payload }: Envelope) {
  return { event: { name, seq, at, projectId, actor }, payload: { ...payload } };
}

export function nextRunOf({ schedule }: Pick<Definition, 'schedule'>, after: Date): string | null {
  if (!schedule) return null;
  let next: Date | null;
  try {
    next = new Cron(schedule.cron, { timezone: schedule.timeZone }).nextRun(after);
  } catch (error) {
    throw new ToolError(
      'invalid_argument',
      `schedule.cron: must be like "0 9 * * MON-FRI". ${messageOf(error).replace(/^CronPattern: /, '')}`,
    );
  }
  return next?.toISOString() ?? null;
}
