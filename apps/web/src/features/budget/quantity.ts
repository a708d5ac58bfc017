import { formatDay, formatDayRange, formatMoney, formatNumber } from '../../ui/format.ts';

/** An amount of a budget, which is in money or in hours. */
export function formatQuantity(
  quantity: number,
  { unit, currency }: { unit: 'money' | 'hours'; currency: string },
  options?: Intl.NumberFormatOptions,
): string {
  return unit === 'hours' ? `${formatNumber(quantity)} h` : formatMoney(quantity, currency, options);
}

/** "March 2026", or a week's days. Undefined for a budget for all time. */
export function nameOfPeriod({
  periodStart,
  periodEnd,
}: {
  periodStart: string | null;
  periodEnd: string | null;
}) {
  if (!periodStart || !periodEnd) return undefined;
  const isMonth = periodStart.endsWith('-01') && periodEnd.slice(8) >= '28';
  return isMonth
    ? formatDay(periodStart, { month: 'long', year: 'numeric' })
    : formatDayRange(periodStart, periodEnd);
}
