import { type EventName, eventNames } from '@tutti/events';
import { text } from '../declare/arguments/schemas.ts';
import { globMatcher } from './glob.ts';

export const EventPattern = text(200).min(1);

/** The catalog is complete once the plugins have loaded, so a glob is matched once, here, and never while events flow. */
export function eventsMatching(pattern: string): EventName[] {
  return eventNames.filter(globMatcher(pattern));
}
