import { addDays, daysBetween } from '@tutti/core';

/** Long enough to smooth a monthly invoice, and short enough to follow a team that grows. */
export const BURN_WINDOW_DAYS = 90;
const HORIZON_DAYS = 36_500;
const MOST_POINTS = 180;

export interface DaySpend {
  date: string;
  amount: number;
}

/** Spend per calendar day since the first spend, quiet days included. `days` is oldest first. */
export function burnOf(days: readonly DaySpend[], today: string) {
  const [first] = days;
  if (!first || first.date > today) return { perDay: 0, basedOnDays: 0 };
  const basedOnDays = Math.min(daysBetween(first.date, today) + 1, BURN_WINDOW_DAYS);
  const since = addDays(today, 1 - basedOnDays);
  const recent = days.filter(({ date }) => since <= date && date <= today);
  const spent = recent.reduce((sum, { amount }) => sum + amount, 0);
  return { perDay: Math.max(0, spent) / basedOnDays, basedOnDays };
}

/** Null if the money outlasts any plan. */
export function daysUntilSpent(remaining: number, perDay: number): number | null {
  if (remaining <= 0) return 0;
  const days = Math.ceil(remaining / perDay);
  return days <= HORIZON_DAYS ? days : null;
}

/** The total at the end of each day with spend. A long history is thinned evenly, and keeps both its ends. */
export function runningTotals(days: readonly DaySpend[]): DaySpend[] {
  const step = Math.ceil(days.length / MOST_POINTS);
  let total = 0;
  return days
    .map(({ date, amount }) => ({ date, amount: (total += amount) }))
    .filter((_, index) => index % step === 0 || index === days.length - 1);
}
