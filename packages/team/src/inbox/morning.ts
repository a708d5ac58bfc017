import { addDays, dayOf, instantAt } from '@tutti/core';

const EIGHT_O_CLOCK = 8 * 3_600;

/** When a person is told of a day's due tasks. */
export const morningOf = (day: string, timeZone: string) => instantAt(day, EIGHT_O_CLOCK, timeZone);

/** A minute later, so that the digest holds those. */
export function nextDigestAfter(now: Date, timeZone: string): Date {
  const on = (day: string) => instantAt(day, EIGHT_O_CLOCK + 60, timeZone);
  const today = dayOf(now, timeZone);
  return on(today) > now ? on(today) : on(addDays(today, 1));
}
