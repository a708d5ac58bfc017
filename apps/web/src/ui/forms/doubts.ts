import { addDays, formatDay } from '../format.ts';

/** What has happened is seldom entered long before it, or long after. */
export function doubtAboutDay(day: string, today: string): string | undefined {
  if (Number.isNaN(Date.parse(day))) return undefined;
  const named = formatDay(day, { dateStyle: 'long' });
  if (day > addDays(today, 31)) return `${named} is over a month from now.`;
  return day < addDays(today, -366) ? `${named} is over a year ago.` : undefined;
}

/** A plan may look further ahead. */
export function doubtAboutPlan(day: string | undefined, today: string): string | undefined {
  if (!day || day <= addDays(today, 366) || Number.isNaN(Date.parse(day))) return undefined;
  return `${formatDay(day, { dateStyle: 'long' })} is over a year from now.`;
}
