import { expect, it } from 'vitest';
import { formatDollars } from './format.ts';

const digitsOf = (text) => text.replace(',', '.').replaceAll(/[^\d.]/g, '');

it.each([
  [0, '0.00'],
  [0.000_001, '0.000001'],
  [0.008_75, '0.00875'],
  [0.034_249, '0.0342'],
  [0.5, '0.50'],
  [12.345_6, '12.35'],
])('shows %d dollars as %s', (amount, shown) => {
  expect(digitsOf(formatDollars(amount))).toBe(shown);
});

it('shows every millionth of a dollar on a receipt', () => {
  expect(digitsOf(formatDollars(1.034_249, { exact: true }))).toBe('1.034249');
});
