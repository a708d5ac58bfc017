/** Statuses, dates, durations and amounts, in the reader's locale. A day is `YYYY-MM-DD`; an instant is ISO 8601. */

import type { TaskStatus } from './catalog/scrum.ts';

export const STATUS_NAMES: Record<TaskStatus, string> = {
  todo: 'To do',
  in_progress: 'In progress',
  in_review: 'In review',
  blocked: 'Blocked',
  done: 'Done',
  cancelled: 'Cancelled',
};

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Making a format costs far more than using one, and long lists use them for every row. */
function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(undefined, options);
  dateFormats.set(key, format);
  return format;
}

function monthAndDay(...dates: Date[]): Intl.DateTimeFormatOptions {
  const thisYear = dates.every((date) => date.getUTCFullYear() === new Date().getFullYear());
  return { month: 'short', day: 'numeric', year: thisYear ? undefined : 'numeric' };
}

/** "Mar 9", with the year if it is another. A day is the same in every time zone. */
export function formatDay(day: string, options = monthAndDay(new Date(day))): string {
  return dateFormat({ ...options, timeZone: 'UTC' }).format(new Date(day));
}

export function formatDayRange(first: string, last: string): string {
  const [start, end] = [new Date(first), new Date(last)];
  return dateFormat({ ...monthAndDay(start, end), timeZone: 'UTC' }).formatRange(start, end);
}

export function formatInstant(instant: string): string {
  const date = new Date(instant);
  return dateFormat({ ...monthAndDay(date), hour: 'numeric', minute: '2-digit' }).format(date);
}

/** The time to the second for an instant today, else its date and time. */
export function formatMoment(instant: string): string {
  const date = new Date(instant);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? dateFormat({ timeStyle: 'medium' }).format(date) : formatInstant(instant);
}

const relative = new Intl.RelativeTimeFormat(undefined, { style: 'narrow', numeric: 'auto' });

/** "now", "5m ago", "3h ago", "2d ago". */
export function formatAge(instant: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(instant)) / 60_000);
  if (minutes < 1) return relative.format(0, 'second');
  if (minutes < 60) return relative.format(-minutes, 'minute');
  if (minutes < 48 * 60) return relative.format(-Math.floor(minutes / 60), 'hour');
  return relative.format(-Math.floor(minutes / (24 * 60)), 'day');
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** "1h 30m", to the nearest minute. */
export function formatDuration(minutes: number): string {
  const whole = Math.round(Math.abs(minutes));
  const parts = [
    whole >= 60 && `${formatNumber(Math.floor(whole / 60))}h`,
    whole % 60 > 0 && `${whole % 60}m`,
  ];
  const text = parts.filter(Boolean).join(' ');
  if (!text) return '0m';
  return minutes < 0 ? `−${text}` : text;
}

/** How long a call took: "4.2 ms", "1.3 s". */
export function formatLatency(ms: number): string {
  return ms < 1_000 ? `${formatNumber(ms, ms < 10 ? 1 : 0)} ms` : `${formatNumber(ms / 1_000, 1)} s`;
}

export function formatMoney(amount: number, currency: string, options?: Intl.NumberFormatOptions): string {
  return amount.toLocaleString(undefined, { style: 'currency', currency, ...options });
}

/** What agents cost: "$12.50", and below a dollar three digits that count, as in "$0.0342". `exact` gives every millionth. */
export function formatDollars(amount: number, { exact = false } = {}): string {
  const digits = amount > 0 && amount < 1 ? Math.min(6, 2 - Math.floor(Math.log10(amount))) : 2;
  return formatMoney(amount, 'USD', {
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: exact ? 6 : digits,
  });
}

export function formatNumber(value: number, maximumFractionDigits = 2): string {
  return value.toLocaleString(undefined, { maximumFractionDigits });
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 task", "2 tasks". */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
