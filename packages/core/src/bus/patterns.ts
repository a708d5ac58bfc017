import { type EventName, eventNames } from '@tutti/events';
import micromatch from 'micromatch';
import { z } from 'zod';

/** The limits keep a glob's backtracking short. */
export const EventPattern = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((pattern) => pattern.split('*').length <= 11, 'may have at most 10 wildcards');

/** The catalog is complete once the plugins have loaded, so a glob is matched once, here, and never while events flow. */
export function eventsMatching(pattern: string): EventName[] {
  const matches = micromatch.matcher(pattern, { nocase: true });
  return eventNames.filter((name) => matches(name));
}
