import { addDays, dayOf, instantAt, startOfDay } from '@tutti/core';
import type { Moment } from '@tutti/transfer/model';

const DAY_MS = 86_400_000;

/** Turns a file's clock times into instants. Time zones are slow, so each day is looked up once. */
export function instants() {
  const midnights = new Map<string, number | null>();
  return ({ day, clock, offset }: Moment, timeZone: string): Date => {
    const seconds = clock ?? 0;
    if (offset !== null) return new Date(Date.parse(day) + (seconds - offset * 60) * 1_000);

    const key = `${day} ${timeZone}`;
    if (!midnights.has(key)) {
      const start = startOfDay(day, timeZone).getTime();
      const clocksChange = startOfDay(addDays(day, 1), timeZone).getTime() - start !== DAY_MS;
      midnights.set(key, clocksChange ? null : start);
    }
    const midnight = midnights.get(key);
    return typeof midnight === 'number'
      ? new Date(midnight + seconds * 1_000)
      : instantAt(day, seconds, timeZone);
  };
}

/** The day that work counts for. A time in UTC says nothing of the worker's day, unless it is a bare midnight. */
export function workDayOf({ day, clock, offset }: Moment, timeZone: string): string {
  return offset === 0 && clock ? dayOf(new Date(Date.parse(day) + clock * 1_000), timeZone) : day;
}
