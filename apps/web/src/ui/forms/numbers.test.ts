import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readNumber, writeNumber } from './numbers.ts';

it.each([
  ['1,000.50', 1_000.5],
  ['1.000,50', 1_000.5],
  ['€ 1 000', 1_000],
  ['45,25', 45.25],
  ['45.25', 45.25],
  ['1.000.000', 1_000_000],
  ['12,34,567', 1_234_567],
  ['0,125', 0.125],
  ['−12.5', -12.5],
  ['2,5', 2.5],
  ["1'000", 1_000],
  ['2 5', undefined],
  ['1,2,3', undefined],
  ['abc', undefined],
  ['', undefined],
])('reads "%s" alike in every locale', (typed, amount) => {
  expect([readNumber(typed, 'en'), readNumber(typed, 'de')]).toEqual([amount, amount]);
});

it('lets the locale decide what 1,250 is', () => {
  expect([readNumber('1,250', 'en'), readNumber('1,250', 'de')]).toEqual([1_250, 1.25]);
});

it('reads back whatever it writes', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e13, max: 1e13 }),
      fc.constantFrom('en', 'de', 'fr', 'sv', 'hi'),
      (units, locale) => {
        expect(readNumber(writeNumber(units / 1_000, locale), locale)).toBe(units / 1_000);
      },
    ),
    { seed: 1 },
  );
});
