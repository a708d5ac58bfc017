import { ToolError } from '@tutti/core';

// From ISO 4217. Intl's figures change between Node releases, which would rescale stored amounts.
const WITHOUT_DECIMALS = new Set(
  'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' '),
);
const WITH_THREE_DECIMALS = new Set('BHD IQD JOD KWD LYD OMR TND'.split(' '));

/** In minor units. Both keep every sum and product far inside what a double holds exactly. */
export const LARGEST = { amount: 1e13, hourlyRate: 1e10 };

/** A request to a model costs a fraction of a cent, so usage is kept in this many parts of a minor unit. */
export const PARTS = 10_000;

export function decimalsOf(currency: string): number {
  if (WITHOUT_DECIMALS.has(currency)) return 0;
  return WITH_THREE_DECIMALS.has(currency) ? 3 : 2;
}

/** Forgives the noise of binary fractions, as in 0.1 + 0.2, but never rounds away a real digit. */
export function toMinor(amount: number, currency: string, field: string, largest = LARGEST.amount): number {
  const decimals = decimalsOf(currency);
  const scaled = Number((amount * 10 ** decimals).toPrecision(15));
  if (Math.abs(scaled) > largest) {
    const limit = toMajor(largest, currency).toLocaleString('en');
    throw new ToolError('invalid_argument', `${field}: must be at most ${limit} ${currency}.`);
  }
  if (!Number.isInteger(scaled)) {
    throw new ToolError(
      'invalid_argument',
      `${field}: ${currency} has ${decimals || 'no'} decimals, and ${amount} has more. Round it.`,
    );
  }
  return scaled;
}

export function toMajor(minor: number, currency: string): number {
  return minor / 10 ** decimalsOf(currency);
}

/** An amount shared over points or days, to the nearest minor unit. Null with nothing to share it over. */
export function per(minor: number, count: number | null, currency: string): number | null {
  return count ? toMajor(Math.round(minor / count), currency) : null;
}

export const roundParts = (parts: number) => Math.round(parts / PARTS);

/** A running sum in minor units, with its usage not yet rounded, for adding to other sums. */
export function exactly({ amount, usageParts }: { amount: number; usageParts: number }): number {
  return amount - roundParts(usageParts) + usageParts / PARTS;
}

/** `amount` times `part` over `whole`, rounded half away from zero. The product can pass what a double holds exactly. */
export function share(amount: number, part: number, whole: number): number {
  const product = BigInt(Math.abs(amount)) * BigInt(Math.abs(part));
  const size = Number((2n * product + BigInt(Math.abs(whole))) / (2n * BigInt(Math.abs(whole))));
  return size * Math.sign(amount) * Math.sign(part) * Math.sign(whole) || 0;
}
