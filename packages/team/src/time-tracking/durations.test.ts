import { dayOf } from '@tutti/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { minutesOf, splitByDay } from './durations.ts';
import { Duration } from './schemas.ts';

it('gets every number of seconds back from its minutes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 86_400 }), (seconds) => {
      expect(Duration.parse(minutesOf(seconds))).toBe(seconds);
    }),
    { seed: 1 },
  );
});

it('cuts any run into days that lose no second, in any zone', () => {
  const zones = [
    'Europe/Berlin',
    'Pacific/Auckland',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
  ];
  const starts = fc.integer({ min: Date.UTC(2026, 0) / 1_000, max: Date.UTC(2027, 0) / 1_000 });
  fc.assert(
    fc.property(
      starts,
      fc.integer({ min: 1, max: 9 * 86_400 }),
      fc.constantFrom(...zones),
      (start, length, zone) => {
        const days = splitByDay(new Date(start * 1_000), new Date((start + length) * 1_000), zone);

        expect(days.reduce((sum, day) => sum + day.seconds, 0)).toBe(length);
        expect(new Set(days.map(({ date }) => date)).size).toBe(days.length);
        for (const { date, startedAt, endedAt } of days) {
          expect(dayOf(new Date(startedAt), zone)).toBe(date);
          expect(dayOf(new Date(Date.parse(endedAt) - 1), zone)).toBe(date);
        }
      },
    ),
    { seed: 1 },
  );
});
