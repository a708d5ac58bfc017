import { sum } from 'simple-statistics';

export function round(value: number, decimals = 2): number {
  const scale = 10 ** decimals;
  // Adding 0 turns -0 into 0.
  return Math.round(value * scale) / scale + 0;
}

/** Points may be fractions, whose sums a double does not hold exactly. */
export function sumPoints(points: readonly (number | null)[]): number {
  return round(sum(points.map((value) => value ?? 0)), 3);
}

/** By nearest rank: the smallest of the values that `percent` of them do not exceed. */
export function percentile(ascending: readonly number[], percent: number): number {
  return ascending[Math.ceil((ascending.length * percent) / 100) - 1] ?? Number.NaN;
}
