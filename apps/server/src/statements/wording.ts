import type { SuiteApi } from '../setup/servers.ts';

export type Statement = SuiteApi['project-economics']['get-statement']['output'];
export type Line = Statement['lines'][number];

export interface Printing {
  statement: Statement;
  /** Those of its currency. */
  decimals: number;
}

const dayFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export const dayInWords = (day: string) => dayFormat.format(new Date(day));

export function daysInWords(first: string, last: string): string {
  return first === last ? dayInWords(first) : `${dayInWords(first)} – ${dayInWords(last)}`;
}

export function withDecimals(value: number, decimals: number): string {
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** What a reader needs to check the lines, if anything. */
export function footnoteOf({ rounding, lines }: Statement): string {
  const isInexact = lines.some(({ seconds, hourlyRate }) => hourlyRate !== null && (seconds ?? 0) % 36 !== 0);
  const direction = rounding?.direction === 'up' ? 'up to a multiple of' : 'to the nearest';
  return [
    rounding && `Each entry is rounded ${direction} ${rounding.minutes} minutes.`,
    isInexact && 'Hours are shown to two decimals. Amounts are worked out from the exact time.',
  ]
    .filter(Boolean)
    .join(' ');
}
