import type { Forecast } from './answers.ts';

const DAY_MS = 86_400_000;
const MOST_POINTS = 240;

export interface SpendPoint {
  /** The day's start in UTC, since the axis is numeric. */
  time: number;
  spent?: number;
  forecast?: number;
}

type Inputs = Pick<Forecast, 'history' | 'asOf' | 'totalSpent' | 'dailyBurnRate' | 'daysRemaining'> &
  Partial<Pick<Forecast, 'periodEnd'>>;

/** The spend at the end of each day, then the forecast: to the run-out, unless that would dwarf the past. */
export function spendPoints({
  history,
  asOf,
  totalSpent,
  dailyBurnRate,
  daysRemaining,
  periodEnd,
}: Inputs): SpendPoint[] {
  const today = Date.parse(asOf);
  const first = Math.min(today, Date.parse(history[0]?.date ?? asOf)) - DAY_MS;
  const daysLeft = periodEnd ? (Date.parse(periodEnd) - today) / DAY_MS : 14;
  const daysAhead = Math.min(daysRemaining ?? daysLeft, Math.max(30, (2 * (today - first)) / DAY_MS));
  const last = today + daysAhead * DAY_MS;

  const step = Math.ceil((last - first) / DAY_MS / MOST_POINTS || 1) * DAY_MS;
  const times = new Set([today, last]);
  for (let time = first; time < last; time += step) times.add(time);

  const spentBy = (time: number) => history.findLast(({ date }) => Date.parse(date) <= time)?.totalSpent ?? 0;
  return [...times]
    .toSorted((a, b) => a - b)
    .map((time) => ({
      time,
      // Today's includes what is dated later, as by someone for whom it is tomorrow already.
      ...(time <= today && { spent: time < today ? spentBy(time) : totalSpent }),
      ...(time >= today &&
        daysAhead > 0 && { forecast: totalSpent + (dailyBurnRate * (time - today)) / DAY_MS }),
    }));
}
