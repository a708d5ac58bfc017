import { addDays } from '@tutti/core';
import { BudgetBasis, BudgetPeriod, type BudgetTerms, BudgetUnit } from '@tutti/events';
import { z } from 'zod';
import { toMajor, toMinor } from '../../shared/money.ts';

/** A budget from a day on, which is empty for all time. `total` is in seconds or minor units, and null once it is removed. */
export const Terms = z.object({
  from: z.string(),
  total: z.int().nullable(),
  period: BudgetPeriod,
  unit: BudgetUnit,
  basis: BudgetBasis,
  rollOver: z.boolean(),
  fee: z.int().nullable(),
});
export type Terms = z.infer<typeof Terms>;

export const NO_TERMS: Terms = {
  from: '',
  total: null,
  period: 'total',
  unit: 'money',
  basis: 'cost',
  rollOver: false,
  fee: null,
};

/** The days that one amount of a budget is for. */
export interface Period {
  start: string;
  end: string;
  terms: Terms;
}

const LAST_DAY = '9999-12-31';
const DAY_MS = 86_400_000;

export function startOf(period: Terms['period'], day: string): string {
  if (period === 'total') return '';
  if (period === 'month') return `${day.slice(0, 8)}01`;
  const date = new Date(day);
  return new Date(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS).toISOString().slice(0, 10);
}

function endOf(period: Terms['period'], start: string): string {
  if (period === 'total') return LAST_DAY;
  const date = new Date(start);
  if (period === 'month') date.setUTCMonth(date.getUTCMonth() + 1, 0);
  else date.setUTCDate(date.getUTCDate() + 6);
  return date.toISOString().slice(0, 10);
}

/**
 * The period that a day lies in. `history` is oldest first, and new terms cut the period before them short.
 * Periods before the first terms are measured against those, but have no fee and carry nothing over.
 */
export function periodOn(history: readonly Terms[], day: string): Period {
  const [first = NO_TERMS] = history;
  const terms = history.findLast(({ from }) => from <= day) ?? {
    ...first,
    from: '',
    fee: null,
    rollOver: false,
  };
  const start = startOf(terms.period, day);
  const end = endOf(terms.period, start);
  const next = history.find(({ from }) => from > day);
  return {
    start: start < terms.from ? terms.from : start,
    end: next && next.from <= end ? addDays(next.from, -1) : end,
    terms,
  };
}

/** Those that touch the days from `first` through `last`. */
export function periodsBetween(history: readonly Terms[], first: string, last: string): Period[] {
  const periods = [periodOn(history, first)];
  for (let end = periods[0]?.end; end !== undefined && end < last; end = periods.at(-1)?.end)
    periods.push(periodOn(history, new Date(Date.parse(end) + DAY_MS).toISOString().slice(0, 10)));
  return periods;
}

/** The first day of the earliest period from which something can be carried into this one. */
export function carriedSince(history: readonly Terms[], { start, terms }: Period): string {
  let since = start;
  for (let at = history.indexOf(terms); at >= 0; at--) {
    const step = history[at];
    if (!step?.rollOver || !measuresAlike(step, terms)) break;
    since = step.from;
  }
  return since;
}

/** Whether what is left of one period goes on to the next. */
export const carriesInto = ({ terms: earlier }: Period, { terms: later }: Period) =>
  earlier.rollOver && later.rollOver && measuresAlike(earlier, later);

export const measuresAlike = (a: Terms, b: Terms) =>
  a.period === b.period && a.unit === b.unit && a.basis === b.basis;

export const isRetainer = ({ fee, period }: Terms) => fee !== null && period !== 'total';

/** Seconds as hours, to two decimals. */
export const hoursOf = (seconds: number) => Math.round(seconds / 36) / 100;

/** A stored quantity as tools give it. */
export function inUnit(quantity: number, { unit }: Pick<Terms, 'unit'>, currency: string): number {
  return unit === 'hours' ? hoursOf(quantity) : toMajor(quantity, currency);
}

export function presentTerms({ total, from, fee, ...terms }: Terms, currency: string): BudgetTerms {
  const totalBudget = total === null ? null : inUnit(total, terms, currency);
  return { ...terms, totalBudget, fee: fee === null ? null : toMajor(fee, currency), from: from || null };
}

export function storedTerms(
  { totalBudget, period, unit, basis, rollOver, fee, from }: BudgetTerms,
  currency: string,
): Terms {
  const stored = (amount: number) =>
    unit === 'hours' ? Math.round(amount * 3_600) : toMinor(amount, currency, 'totalBudget');
  const total = totalBudget === null ? null : stored(totalBudget);
  return {
    from: from ?? '',
    total,
    period,
    unit,
    basis,
    rollOver,
    fee: fee === null ? null : toMinor(fee, currency, 'fee'),
  };
}
