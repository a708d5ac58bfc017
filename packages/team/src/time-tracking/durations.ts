import { addDays, dayOf, startOfDay } from '@tutti/core';

/** Beyond this, measured time is more likely forgotten than worked, and needs a person's word. */
export const LONGEST_STRETCH_SECONDS = 12 * 3_600;

/** Four decimals are enough to get the seconds back. */
export function minutesOf(seconds: number): number {
  return Math.round((seconds / 60) * 10_000) / 10_000;
}

export function hoursOf(seconds: number): number {
  return Math.round(seconds / 36) / 100;
}

export interface Stretch {
  date: string;
  startedAt: string;
  endedAt: string;
  seconds: number;
}

/** Cuts a timer's run at each midnight in `timeZone`. It counts whole seconds, and at least one. */
export function splitByDay(start: Date, end: Date, timeZone: string): Stretch[] {
  const first = Math.floor(start.getTime() / 1_000);
  const last = Math.max(first + 1, Math.floor(end.getTime() / 1_000));
  const instant = (second: number) => new Date(second * 1_000).toISOString();

  const stretches: Stretch[] = [];
  for (let from = first, date = dayOf(start, timeZone); from < last; date = addDays(date, 1)) {
    const to = Math.min(last, startOfDay(addDays(date, 1), timeZone).getTime() / 1_000);
    if (to <= from) continue;
    stretches.push({ date, startedAt: instant(from), endedAt: instant(to), seconds: to - from });
    from = to;
  }
  return stretches;
}

type Measured = { startedAt: string | null; endedAt: string | null };

/** Whether two timers ran at once. Typed time has no place in the day, and overlaps nothing. */
export function overlap(a: Measured, b: Measured): boolean {
  if (!a.startedAt || !a.endedAt || !b.startedAt || !b.endedAt) return false;
  return a.startedAt < b.endedAt && b.startedAt < a.endedAt;
}
