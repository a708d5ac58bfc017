import { expect, it } from 'vitest';
import { doubtAboutDay, doubtAboutPlan } from './doubts.ts';

it.each([
  ['2026-03-09', undefined, undefined],
  ['2026-06-01', 'over a month from now', undefined],
  ['2062-03-02', 'over a month from now', 'over a year from now'],
  ['2025-01-05', 'over a year ago', undefined],
])('doubts %s as what has happened with "%s", and as a plan with "%s"', (day, happened, planned) => {
  const doubts = [doubtAboutDay(day, '2026-03-02'), doubtAboutPlan(day, '2026-03-02')];
  expect(doubts.map((doubt) => doubt?.match(/over[^.]*/)?.[0])).toEqual([happened, planned]);
});
