export const DEFAULT_THRESHOLDS = [80, 100];

export interface Standing {
  spent: number;
  total: number;
}

/** Compares in integers, so that a spend of exactly the threshold always counts. */
export function reaches({ spent, total }: Standing, threshold: number): boolean {
  return BigInt(spent) * 10_000n >= BigInt(total) * BigInt(Math.round(threshold * 100));
}

/** A threshold is crossed once, and again only after spend has fallen below it. */
export function judge(standing: Standing, thresholds: readonly number[], reachedBefore: readonly number[]) {
  const crossed = thresholds.filter((each) => reaches(standing, each) && !reachedBefore.includes(each));
  const stillReached = reachedBefore.filter((each) => reaches(standing, each));
  return { crossed, reached: [...stillReached, ...crossed] };
}

/** To two decimals, and never 100 while something is left. */
export function percentUsed({ spent, total }: Standing): number {
  const percent = Math.round((spent / total) * 10_000) / 100;
  return spent < total ? Math.min(percent, 99.99) : percent;
}

export function statusOf({ spent, total }: Standing) {
  if (spent < total) return 'within';
  return spent === total ? 'reached' : 'exceeded';
}

/** Whether what an alert said is still so. One at 100% said "exceeded", or only "reached". */
export function holds(alert: Standing & { threshold: number }, now: Standing): boolean {
  const saidExceeded = alert.threshold === 100 && statusOf(alert) === 'exceeded';
  return saidExceeded ? statusOf(now) === 'exceeded' : reaches(now, alert.threshold);
}
