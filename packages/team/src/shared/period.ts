import { ToolError } from '@tutti/core';

/** A period that ends before it starts holds nothing, which would pass for an answer. */
export function checkPeriod(startDate: string | undefined, endDate: string | undefined): void {
  if (!startDate || !endDate || startDate <= endDate) return;
  throw new ToolError('invalid_argument', `endDate: ${endDate} is before startDate ${startDate}. Swap them.`);
}

/** Monday is 1, and Sunday 7. */
export const weekdayOf = (day: string) => new Date(day).getUTCDay() || 7;

export const mondayOf = (day: string) => dayAfter(day, 1 - weekdayOf(day));

/** From the first through the last, or every `step`th of those. */
export function daysThrough(first: string, last: string, step = 1): string[] {
  const days = [];
  for (let day = first; day <= last; day = dayAfter(day, step)) days.push(day);
  return days;
}

/** Plain dates have no summer time, and this runs for each entry of an import. */
const dayAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
