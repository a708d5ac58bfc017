import { expect, it } from 'vitest';
import { MOST_KEPT, PAGE_SIZE, withNewer, withOlder } from './event-log.ts';

const answer = (first, last) => ({
  head: last,
  hasMore: last - first + 1 === PAGE_SIZE,
  events: Array.from({ length: last - first + 1 }, (_, index) => ({ seq: first + index })),
});
const span = ({ events, hasOlder }) => [events[0].seq, events.at(-1).seq, events.length, hasOlder];

it('puts new events on top', () => {
  expect(span(withNewer(withNewer(undefined, answer(1, 3)), answer(4, 5)))).toEqual([5, 1, 5, false]);
});

it('starts afresh rather than leave a gap after a burst', () => {
  const log = withNewer(withNewer(undefined, answer(1, 3)), answer(1_001, 1_000 + PAGE_SIZE));
  expect(span(log)).toEqual([1_000 + PAGE_SIZE, 1_001, PAGE_SIZE, true]);
});

it('does not grow while it is left open', () => {
  let log;
  for (let first = 1; first < 10_000; first += 100) log = withNewer(log, answer(first, first + 99));
  expect(span(log)).toEqual([10_000, 10_001 - MOST_KEPT, MOST_KEPT, true]);
});

it('adds an older page only where it still fits', () => {
  const log = withNewer(undefined, answer(11, 10 + PAGE_SIZE));
  expect(span(withOlder(log, 11, answer(1, 10)))).toEqual([10 + PAGE_SIZE, 1, 10 + PAGE_SIZE, false]);
  expect(withOlder(log, 6, answer(1, 5))).toBe(log);
});
