import { expect, it } from 'vitest';
import { spendPoints } from './spend-points.ts';
import { readThresholds } from './thresholds.ts';

it.each([
  ['87,5', [87.5]],
  ['87,25%; 100%', [87.25, 100]],
  ['80, 87,5, 100', [80, 87.5, 100]],
  ['80,100', [80, 100]],
  ['50,87.5,100', [50, 87.5, 100]],
  ['', []],
])('reads the thresholds "%s"', (typed, percentages) => {
  expect(readThresholds(typed)).toEqual({ percentages });
});

it.each([
  ['80,90', 'one percentage or two'],
  ['80,87,5', 'Put a space'],
  ['0,8', 'Type percentages'],
  ['most', 'Type percentages'],
])('says what is wrong with the thresholds "%s"', (typed, fault) => {
  expect(readThresholds(typed).fault).toContain(fault);
});

it("charts time that is dated after the project's today", () => {
  const history = [{ date: '2026-03-03', totalSpent: 90 }];
  const points = spendPoints({
    history,
    asOf: '2026-03-02',
    totalSpent: 90,
    dailyBurnRate: 0,
    daysRemaining: null,
  });
  expect(points.flatMap(({ spent }) => spent ?? [])).toEqual([0, 90]);
});
