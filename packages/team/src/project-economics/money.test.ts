import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decimalsOf, LARGEST, toMajor, toMinor } from '../shared/money.ts';
import { percentUsed, reaches } from './budgets/thresholds.ts';

const minor = fc.integer({ min: -LARGEST.amount, max: LARGEST.amount });
const currency = fc.constantFrom('JPY', 'EUR', 'KWD');

it('reads every amount as it was written, in any currency', () => {
  fc.assert(
    fc.property(minor, currency, (units, code) => {
      const written = Number(`${units}e-${decimalsOf(code)}`);
      expect(toMinor(written, code, 'amount')).toBe(units);
      expect(toMajor(units, code)).toBe(written);
    }),
    { numRuns: 2_000, seed: 1 },
  );
});

it('forgives binary noise, and refuses a digit that the currency does not have', () => {
  expect(toMinor(0.1 + 0.2, 'EUR', 'amount')).toBe(30);
  expect(toMinor(1.005, 'KWD', 'amount')).toBe(1_005);
  expect(() => toMinor(1.005, 'EUR', 'amount')).toThrow('amount: EUR has 2 decimals');
  expect(() => toMinor(100.5, 'JPY', 'amount')).toThrow('amount: JPY has no decimals');
  expect(() => toMinor(1e300, 'EUR', 'amount')).toThrow('amount: must be at most');
});

it('reaches a threshold on the very unit', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e9 }),
      fc.integer({ min: 100, max: 10_000 }),
      (unit, hundredths) => {
        const [total, spent] = [unit * 10_000, unit * hundredths];
        expect(reaches({ spent, total }, hundredths / 100)).toBe(true);
        expect(reaches({ spent: spent - 1, total }, hundredths / 100)).toBe(false);
        expect(percentUsed({ spent: total - 1, total })).toBeLessThan(100);
      },
    ),
    { seed: 1 },
  );
});
